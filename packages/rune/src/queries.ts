import {
  type AuditResult,
  assembleReport,
  type InputError,
  paths,
  type Report,
  runChecks,
  type Section,
} from "@audit/core";
import type { FinishedRun, Job, JobSettings, Request } from "@audit/workflow";
import { memoryChecks } from "./memory/checks.ts";
import { auditHistory } from "./memory/history.ts";
import { phaseWarnings, type Reminder, suggestAudit } from "./memory/reminders.ts";
import type { MemoryRequest, Query } from "./request.ts";

interface Answer {
  section: Section;
  problems: InputError[];
  examined?: number;
}

const answerOf = (title: string, { text, problems }: Reminder): Answer => ({
  section: { title, lines: text ? text.trimEnd().split("\n") : [] },
  problems,
});

async function resultOf(
  { section, problems, examined = 0 }: Answer,
  path: string,
  settings: JobSettings,
): Promise<AuditResult> {
  const target = { root: settings.root, problems, judgments: [], effectiveness: undefined };
  const fileChecks = memoryChecks.filter(({ id }) => id === "memory-files");
  const { checks, findings } = await runChecks(fileChecks, target, { ...settings, audit: "plugin", path });
  return {
    audit: { audit: "plugin", target: paths.display(settings.root, path), examined, checks, sections: [section] },
    findings,
  };
}

export function queryJob(query: Query, project: string, { options }: Request<MemoryRequest>): Job {
  return {
    path: project,
    async run(settings) {
      const { workspace } = settings;
      if (query.kind === "history")
        return resultOf(await auditHistory({ ...settings, project, verbose: options.verbose }), project, settings);
      const reminder =
        query.kind === "inject" ? phaseWarnings(query.phase, project, workspace) : { text: "", problems: [] };
      return resultOf(answerOf("Warnings", reminder), project, settings);
    },
  };
}

/** A suggestion notes when it was made, and a job may not write. */
export async function finishQuery(report: Report, { request, settings }: FinishedRun<MemoryRequest>): Promise<Report> {
  const query = request.own.query;
  if (query?.kind !== "suggest") return report;
  const project = paths.resolve(report.root, report.audits[0]?.target ?? ".");
  const answer = answerOf("Suggestion", await suggestAudit({ ...query, ...settings, project }));
  return assembleReport(report.root, [await resultOf(answer, project, settings)]);
}
