import { expect, test } from "vitest";
import { renderReport } from "../src/index.ts";
import { commandsIn } from "./readers.ts";
import { audit, checks, finding, reportOf, WHOLE_FILE } from "./reports.ts";

const annotations = async (report) => commandsIn(await renderReport(report, "github")).slice(0, -2);

test("an annotation has its place, rule, help and evidence, whatever the file is called", async () => {
  const file = "a, b: 100%0A.md";
  expect(await annotations(reportOf(finding({ file, evidence: [{ kind: "share", ref: "50%25" }] })))).toEqual([
    {
      ...{ name: "error", file, line: "3", col: "6", endColumn: "10", title: "high[dead-link]" },
      data: `\`b.md\` does not exist\nat: ${file}:3:6\nhelp: Add it.\nshare: 50%25`,
    },
  ]);
});

test("the worst come first, and a guess is only a notice", async () => {
  const findings = [
    { severity: "low" },
    { severity: "medium" },
    { confidence: "speculative" },
    { severity: "critical" },
  ];
  const found = await annotations(reportOf(...findings.map((fields) => finding(fields))));
  expect(found.map(({ name, title }) => `${name} ${title}`)).toEqual([
    "error critical[dead-link]",
    "notice high[dead-link] [speculative]",
    "warning medium[dead-link]",
    "notice low[dead-link]",
  ]);
});

test.each([
  ["several lines", { endLine: 5 }, { line: "3", endLine: "5" }],
  ["lines with their last ending", { endLine: 5, endColumn: 1 }, { line: "3", endLine: "4" }],
  ["a whole file", WHOLE_FILE, { line: "1" }],
])("a finding on %s has no columns", async (_name, fields, range) => {
  const [{ line, endLine, col, endColumn }] = await annotations(reportOf(finding(fields)));
  expect({ line, endLine, col, endColumn }).toEqual(range);
});

test("a crash and a failed gate are errors even without a finding", async () => {
  const grave = [
    { ...checks[0], gate: true },
    { ...checks[0], status: "error", summary: "crashed: no room" },
    checks[0],
  ];
  const found = await annotations({ ...reportOf(), audits: [{ ...audit, checks: grave }] });
  expect(found.map(({ name, data }) => `${name} ${data}`)).toEqual([
    "error Gate failed in audit skills. Links: 2 links",
    "error Check did not finish in audit skills. Links: crashed: no room",
  ]);
});

test("the log says how many annotations GitHub leaves out", async () => {
  const logOf = (length) => renderReport(reportOf(...Array.from({ length }, () => finding())), "github");
  expect(await logOf(13)).toContain("this log has 3 others");
  expect(await logOf(10)).not.toContain("this log has");
});
