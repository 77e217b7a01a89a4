import { InputError, type Report } from "@audit/core";
import { type Format, type RecordedRuns, renderReport, type TerminalOptions } from "@audit/report";
import { history, listRules } from "@audit/suite";
import { type Host, surroundingsOf } from "./host.ts";
import { version } from "./version.ts";

export { FORMATS, type Format } from "@audit/report";

/** Gathers what the format shows besides the report, and nothing for a format that shows no more. */
export async function render(report: Report, format: Format, terminal: TerminalOptions, host: Host): Promise<string> {
  if (format !== "sarif" && format !== "html") return renderReport(report, format, terminal);
  const recorded = format === "html" ? await recordedRuns(report, host) : undefined;
  return renderReport(report, format, { version: version(), rules: await listRules(), history: recorded });
}

async function recordedRuns({ root }: Report, host: Host): Promise<RecordedRuns | undefined> {
  try {
    return await history({ ...surroundingsOf(host), cwd: root });
  } catch (error) {
    // The report's notes already name an unreadable ledger and the cause.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
