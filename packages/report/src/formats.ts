import type { Report } from "@audit/core";
import { renderJson } from "./json.ts";
import type { ReportOptions } from "./options.ts";

export const FORMATS = ["text", "json", "markdown", "sarif", "github", "html"] as const;
export type Format = (typeof FORMATS)[number];

type Renderer = (report: Report, options: ReportOptions) => string;

/** Loaded on demand, so that a run does not pay for the formats that it does not print. */
const RENDERERS: Record<Format, () => Promise<Renderer>> = {
  text: async () => (await import("./text.ts")).renderText,
  json: async () => renderJson,
  markdown: async () => (await import("./markdown/comment.ts")).renderMarkdown,
  sarif: async () => (await import("./sarif/log.ts")).renderSarif,
  github: async () => (await import("./github.ts")).renderAnnotations,
  html: async () => (await import("./html/page.ts")).renderHtml,
};

export async function renderReport(report: Report, format: Format, options: ReportOptions = {}): Promise<string> {
  return (await RENDERERS[format]())(report, options);
}
