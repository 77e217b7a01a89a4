import { printJson, type Report } from "@audit/core";

export function renderJson(report: Report): string {
  // JSON.stringify leaves the C1 controls as they are, and a terminal would act on them.
  return printJson(report).replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
