import type { Report } from "@audit/core";
import { renderJson, renderText, type TerminalOptions } from "@audit/report";
import type { Host } from "./host.ts";

export const FORMATS = ["text", "json"] as const;
export type Format = (typeof FORMATS)[number];

export async function render(report: Report, format: Format, terminal: TerminalOptions, _host: Host): Promise<string> {
  return format === "json" ? renderJson(report) : renderText(report, terminal);
}
