import { code, defineRule, groupBy } from "@audit/core";
import { agentExample, DOCS } from "@audit/platform";
import { citeCommit } from "@audit/repo";
import type { ServerMentions } from "../sources/server-mentions.ts";

/** The host gives this prefix to the servers of the user's account. */
const CONNECTOR = /^claude_ai_/;

const using = agentExample("tools: mcp__plugin_kit_notes__add");

export const missingMcpServer = defineRule<ServerMentions>({
  id: "missing-mcp-server",
  aliases: ["AGT-008", "SA-AGT-008"],
  severity: "medium",
  confidence: "certain",
  why: "The server's tools are not there, so the steps that use them fail or are skipped.",
  offWhen: "Each user sets the server up separately.",
  source: DOCS.mcp,
  example: { bad: using, good: [...using, { ".mcp.json": '{ "notes": { "command": "notes-server" } }\n' }] },

  *check({ document, undeclared }) {
    const proven = undeclared.filter(({ name, isOwn, removedIn }) => isOwn || (removedIn && !CONNECTOR.test(name)));
    for (const [{ name, span, isOwn, removedIn: commit }, ...others] of groupBy(
      proven,
      (server) => server.name,
    ).values()) {
      yield {
        at: document.at(span),
        subject: name,
        // The user may run a server of that name themselves.
        ...(!isOwn && { confidence: "likely" }),
        message: `The MCP server ${code(name)} ${commit ? "was removed from `.mcp.json`" : "is not declared by this plugin"}`,
        help: "Declare the server, or remove what relies on it.",
        evidence: commit ? [citeCommit(commit)] : [],
        related: others.map((other) => ({ at: document.at(other.span) })),
      };
    }
  },
});
