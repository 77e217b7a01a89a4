import { audit } from "@audit/suite";
import * as z from "zod";
import { findingsPage } from "../findings.ts";
import { offsetSchema, reply } from "../replies.ts";
import { READ_ONLY, type Toolbox, targetOf, targetSchema } from "./tool.ts";

export function addAuditPath(toolbox: Toolbox): void {
  toolbox.server.registerTool(
    "audit_path",
    {
      description:
        "Audit the skills, agents, hooks, plugins, instruction files, memories, contextualizers and research drafts at a path. Returns findings with their evidence, worst first, and under `unchecked` whatever could not be judged: with that, no findings is not a pass. Use it after editing such a file, or before relying on one.",
      inputSchema: z.object({ ...targetSchema, offset: offsetSchema }),
      annotations: READ_ONLY,
    },
    (input) =>
      reply(async () => {
        const { options, file } = targetOf(input, toolbox);
        return findingsPage(await audit(options), input.offset, file);
      }),
  );
}
