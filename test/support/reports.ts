import { reportSchema } from "../../packages/core/src/index.ts";

export const TODAY = "2026-12-25";

/** A JSON report, checked against its schema, with `check(id)` added. */
export function checkedReport(json) {
  const parsed = reportSchema.parse(JSON.parse(json));
  const check = (id) => parsed.audits.flatMap(({ checks }) => checks).find((outcome) => outcome.id === id);
  return { ...parsed, check };
}

/** `rule file:line` for each finding. */
export const placesOf = ({ findings }) =>
  findings.map(({ rule, file, line }) => `${rule} ${file.split("/").at(-1)}:${line}`);
