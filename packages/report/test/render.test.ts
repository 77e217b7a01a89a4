import { expect, test } from "vitest";
import { renderDiff, renderJson, renderText } from "../src/index.ts";
import { audit, checks, finding, reportOf } from "./reports.ts";

test("a diagnostic, the checks and the summary", () => {
  expect(renderText(reportOf(finding()))).toBe(`high[dead-link]: \`b.md\` does not exist
 --> a.md:3:6
  |
3 | Read b.md first.
  |      ^^^^
help: Add it.

audit skills . (2 files)
  Check  Status  Findings  Notes
  Links  FAIL    1         2 links

1 finding in 1 file (1 high). Examined 2 files with 1 check.
`);
});

test("carets stay under the text past wide characters, tabs and a cut", () => {
  const lines = (excerpt, column) =>
    renderText(reportOf(finding({ excerpt, column, endColumn: column + 4 })), { width: 40 })
      .split("\n")
      .slice(3, 5);
  expect(lines("潮汐\tb.md", 4)).toEqual(["3 | 潮汐 b.md", "  |      ^^^^"]);
  const [text, carets] = lines(`${"x".repeat(90)} b.md ${"y".repeat(90)}`, 92);
  expect([text.length, text.indexOf("b.md")]).toEqual([40, carets.indexOf("^")]);
});

test("repeats are grouped, and verbose shows them all", () => {
  const report = reportOf(...Array.from({ length: 20 }, (_, n) => finding({ file: `${n}.md` })));
  expect(renderText(report)).toMatch(/high\[dead-link\]: 17 more in 17 files\n(?: {2}\d+\.md.*\n){10} {2}and 7 more/);
  expect(renderText(report, { verbose: true }).match(/^help:/gm)).toHaveLength(20);
});

test("colour is off unless asked for, and audited text cannot bring its own", () => {
  const report = reportOf(finding({ excerpt: "\u001b[2J\u009b\u202e", message: "a\nb\u001b]0;x", file: "\u001b.md" }));
  for (const text of [renderText(report), renderJson(report)]) {
    expect([text.includes("\u001b"), text.includes("\u009b")]).toEqual([false, false]);
  }
  expect(renderText(reportOf(finding()), { color: true })).toContain("\u001b[31m");
  expect(JSON.parse(renderJson(report))).toEqual(report);
});

test("a diff shows the change and hides secrets", () => {
  const key = `ghp_${"a1".repeat(12)}`;
  expect(
    renderDiff([
      { path: "a.md", before: `${key}\r\nold\r\n`, after: `${key}\r\nnew\r\n` },
      { path: "b.md", after: "b\n" },
    ]),
  ).toBe(
    `--- a.md\n+++ a.md\n@@ -1,2 +1,2 @@\n ghp_${"*".repeat(24)}\n-old\n+new\n--- /dev/null\n+++ b.md\n@@ -0,0 +1,1 @@\n+b\n`,
  );
});

test("a diff shows a line in which only a secret changed", () => {
  expect(renderDiff([{ path: "a", before: "a\nPASSWORD=pike\nb", after: "a\nPASSWORD=carp\nb" }])).toContain(
    " a\n-PASSWORD=****\n+PASSWORD=****\n b\n\\ No newline",
  );
});

test("several workflows get a line each, which still names a failed gate", () => {
  const gated = { ...audit, audit: "claims", checks: [{ ...checks[0], gate: true }] };
  const text = renderText({ ...reportOf(), audits: [audit, { ...audit, audit: "plugin" }, gated] });
  expect(text).toMatch(/plugin +\. +2 +1 fail\n +claims +\. +2 +1 fail; Links: 2 links\n/);
});

test("an audit's line counts its checks worst first", () => {
  const mixed = ["n/a", "pass", "warn", "pass", "fail"].map((status) => ({ ...checks[0], status }));
  const audits = ["skills", "plugin", "context"].map((name) => ({ ...audit, audit: name, checks: mixed }));
  expect(renderText({ ...reportOf(), audits })).toContain("1 fail, 1 warn, 2 pass, 1 n/a\n");
});
