import { type AuditResult, type CheckOutcome, digest, InputError, JsonDocument, paths, SourceText } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";
import * as z from "zod";
import { lastRowOf } from "./promote/gate-log.ts";

const WINDOW_SECONDS = 120;
const OUTPUTS = /^(.*\/research)\/outputs\/(?!\.gate-policy\.md$)./i;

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

/** With the symbolic links resolved in as much of the path as exists. */
function realPathOf(path: string, { files }: Workspace): string {
  for (const folder of paths.ancestors(path)) {
    const real = files.realPath(folder);
    if (real) return paths.join(real, paths.relative(folder, path));
  }
  return path;
}

function objectionTo(
  target: string,
  folder: string,
  content: string | undefined,
  { now, workspace }: HookOptions,
): string | undefined {
  const log = workspace.readIfPresent(paths.join(folder, "audits/gate-log.md"));
  const row = log && lastRowOf(log);
  if (!row) return "the gate log records no audit";
  if (row.result !== "pass") return `the last audit's result is "${row.result}"`;
  if (realPathOf(paths.resolve(paths.dirname(folder), row.file), workspace) !== realPathOf(target, workspace))
    return `the last pass is for ${row.file}`;
  const age = (now.getTime() - (row.at?.getTime() ?? Number.NaN)) / 1000;
  if (!(age >= 0 && age <= WINDOW_SECONDS)) return `the last pass is not from the past ${WINDOW_SECONDS} seconds`;
  const isAudited = !row.hash || (content !== undefined && digest(content.replace(/^\ufeff/, "")) === row.hash);
  return isAudited ? undefined : "this is not the text that passed the audit";
}

/** Judges the write that a PreToolUse event announces. Its one check fails when the write must be blocked. */
export function auditWrite(event: string, options: HookOptions): AuditResult {
  const { cwd = options.cwd, tool_input: input } = new JsonDocument(new SourceText("the hook's input", event)).read(
    eventSchema,
  );
  const target = paths.resolve(toPosix(cwd), toPosix(input.file_path ?? input.notebook_path ?? "."));
  let objection: string | undefined;
  const folder = (OUTPUTS.exec(target) ?? OUTPUTS.exec(realPathOf(target, options.workspace)))?.[1];
  try {
    objection = folder && objectionTo(target, folder, input.content, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    objection = error.message;
  }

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
