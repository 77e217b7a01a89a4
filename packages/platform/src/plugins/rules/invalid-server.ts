import { code, defineRule, type JsonPath, listOf } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { LSP_SERVER_KEYS, REMOTE_MCP_TYPES } from "../../facts/plugins.ts";
import { pluginExample } from "../example.ts";
import { fieldsOf, isMap } from "../json.ts";
import type { Server } from "../servers.ts";

type Fault = [path: JsonPath, problem: string, help: string];

const serving = (notes: object) => pluginExample({ ".mcp.json": JSON.stringify({ mcpServers: { notes } }) });
const url = "https://example.com/mcp";

export const invalidServer = defineRule<Server>({
  id: "invalid-server",
  severity: "high",
  confidence: "certain",
  why: "The MCP or language server does not start, so its tools are missing from every session.",
  offWhen: "The server is built at install time.",
  source: DOCS.mcp,
  example: { bad: serving({ url }), good: serving({ type: "http", url }) },

  *check(server) {
    const { protocol, json, at, name, scripts } = server;
    if (server.fields.disabled === true) return;
    const faults = [...(protocol === "mcp" ? mcpFaults(server) : lspFaults(server))];
    for (const { variable, written, status } of scripts) {
      if (variable && status === "missing")
        faults.push([["command"], `runs ${code(written)}, which does not exist`, "Add the file, or correct the path."]);
      if (!variable && status === "found" && !server.fields.cwd)
        faults.push([
          ["command"],
          `looks for ${code(written)} in the user's project`,
          "Start the path from `${CLAUDE_PLUGIN_ROOT}`.",
        ]);
    }
    for (const [path, problem, help] of faults) {
      yield {
        at: json.keyAt([...at, ...path]),
        subject: [name, ...path].join("."),
        message: `The server ${code(name)} ${problem}`,
        help,
      };
    }
  },
});

function* mcpFaults({ fields }: Server): Generator<Fault> {
  const { type, url, command } = fields;
  if (REMOTE_MCP_TYPES.includes(String(type))) {
    if (typeof url !== "string") yield [["url"], "has no `url`", "Add it."];
  } else if (type === undefined && url !== undefined && command === undefined) {
    yield [["url"], "has a `url` but no `type`", `Set \`type\` to ${listOf(REMOTE_MCP_TYPES.map(code), "or")}.`];
  } else if ((type ?? "stdio") === "stdio" && typeof command !== "string") {
    yield [["command"], "has no `command` string", "Give it a `command`, or a `type` and a `url`."];
  }
}

function* lspFaults({ fields }: Server): Generator<Fault> {
  const values = Object.values(fields);
  if (values.length > 0 && values.every((value) => typeof fieldsOf(value).command === "string")) {
    yield [[], "only wraps other servers, which stops the plugin from loading", "Move them up one level."];
    return;
  }
  if (typeof fields.command !== "string") yield [["command"], "has no `command` string", "Add it."];
  if (!isMap(fields.extensionToLanguage))
    yield [["extensionToLanguage"], "has no `extensionToLanguage` map", "Add it."];
  for (const extension of Object.keys(fieldsOf(fields.extensionToLanguage)).filter((key) => !key.startsWith(".")))
    yield [
      ["extensionToLanguage", extension],
      `has the extension ${code(extension)} without its dot`,
      `Write ${code(`.${extension}`)}.`,
    ];
  for (const key of Object.keys(fields).filter((key) => !LSP_SERVER_KEYS.includes(key)))
    yield [[key], `has the unknown key ${code(key)}, which stops the plugin from loading`, "Remove the key."];
}
