import { type AuditResult, type CheckOutcome, JsonDocument, paths, SourceText } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";
import { objectionToWrite } from "@audit/research";
import * as z from "zod";

const eventSchema = z.looseObject({
  cwd: z.string().optional(),
  tool_input: z.looseObject({
    file_path: z.string().optional(),
    notebook_path: z.string().optional(),
    content: z.string().optional(),
  }),
});

export interface HookOptions {
  cwd: string;
  now: Date;
  workspace: Workspace;
}

/** Judges the write that a PreToolUse event announces. Its one check fails when the write must be blocked. */
export function auditWrite(event: string, options: HookOptions): AuditResult {
  const { cwd = options.cwd, tool_input: input } = new JsonDocument(new SourceText("the hook's input", event)).read(
    eventSchema,
  );
  const target = paths.resolve(toPosix(cwd), toPosix(input.file_path ?? input.notebook_path ?? "."));
  const objection = objectionToWrite(target, input.content, options);

  const summary = objection
    ? `Only audited drafts go into research/outputs/, and ${objection}. Edit the file in research/drafts/, then run: audit claims <draft> --promote`
    : "the write is allowed";
  const check: CheckOutcome = {
    id: "output-gate",
    title: "Write to outputs",
    status: objection ? "fail" : "pass",
    summary,
    findings: 0,
    gate: true,
  };
  return { audit: { audit: "claims", target, examined: 1, checks: [check], sections: [] }, findings: [] };
}
