import type { Report } from "@audit/core";
import { type Format, renderReport, type TerminalOptions } from "@audit/report";
import { listRules } from "@audit/suite";
import type { Host } from "./host.ts";
import { version } from "./version.ts";

export { FORMATS, type Format } from "@audit/report";

/** Gathers what the format shows besides the report, and nothing for a format that shows no more. */
export async function render(report: Report, format: Format, terminal: TerminalOptions, host: Host): Promise<string> {
  if (format !== "sarif" && format !== "html") return renderReport(report, format, terminal);
  const recorded =
    format === "html" ? await (await import("./recorded-runs.ts")).recordedRuns(report, host) : undefined;
  return renderReport(report, format, { version: version(), rules: await listRules(), history: recorded });
}
