import { expect, test } from "vitest";
import { renderReport } from "../src/index.ts";
import { sarifRun } from "./readers.ts";
import { audit, checks, edit, finding, place, reportOf, WHOLE_FILE } from "./reports.ts";

const runOf = async (report, options = {}) => sarifRun(await renderReport(report, "sarif", options));
const resultOf = async (fields) => (await runOf(reportOf(finding(fields)))).results[0];
const locationOf = async (fields) => (await resultOf(fields)).locations[0].physicalLocation;

test("the schema refuses what is not SARIF", async () => {
  const text = await renderReport(reportOf(finding()), "sarif");
  expect(() => sarifRun(text.replace('"level": "error"', '"level": "high"'))).toThrow("Invalid SARIF");
  expect(() => sarifRun(text.replace('"uri": "a.md"', '"uri": "a b.md"'))).toThrow("Invalid SARIF");
});

test("a result points at its rule, and has its fingerprint", async () => {
  const rule = {
    id: "dead-link",
    severity: "medium",
    confidence: "likely",
    why: "It misleads.",
    offWhen: "Never.",
    source: "https://example.com/a b",
  };
  const run = await runOf(reportOf(finding({ rule: "unlisted", severity: "low" }), finding()), {
    version: "1.2.3",
    rules: [rule],
  });
  const { rules, semanticVersion } = run.tool.driver;
  expect([semanticVersion, run.columnKind]).toEqual(["1.2.3", "utf16CodeUnits"]);
  expect(run.results.map(({ ruleId, ruleIndex, level }) => [ruleId, rules[ruleIndex].id, level])).toEqual([
    ["dead-link", "dead-link", "error"],
    ["unlisted", "unlisted", "note"],
  ]);
  expect(run.results[0].partialFingerprints).toEqual({ "auditFingerprint/v1": "f" });
  expect(rules[1]).toMatchObject({
    ...{ name: "DeadLink", fullDescription: { text: "It misleads." }, helpUri: "https://example.com/a%20b" },
    help: { text: "It misleads.\nTurn it off when: Never.\nFor examples, run `audit explain dead-link`." },
    ...{ defaultConfiguration: { level: "warning" }, properties: { precision: "high", tags: ["skills"] } },
  });
});

test.each([
  ["/my shop", "a b/#1?%.md", "file:///my%20shop/a%20b/%231%3F%25.md"],
  ["/", "c:d/é[1].md", "file:///c%3Ad/%C3%A9%5B1%5D.md"],
  ["/shop", "/else where/a.md", "file:///else%20where/a.md"],
  ["C:/my shop", "a.md", "file:///C:/my%20shop/a.md"],
  ["C:/shop", "D:/a.md", "file:///D:/a.md"],
  ["//server/share", "a.md", "file://server/share/a.md"],
  ["/shop", ".", "file:///shop/"],
])("under %s, %s is %s", async (root, file, expected) => {
  const run = await runOf({ ...reportOf(finding({ file })), root });
  const { uri, uriBaseId } = run.results[0].locations[0].physicalLocation.artifactLocation;
  expect(new URL(uri, run.originalUriBaseIds[uriBaseId]?.uri).href).toBe(expected);
});

test("a snippet is given only with the region that it covers", async () => {
  const region = { startLine: 3, startColumn: 6, endLine: 3, endColumn: 10 };
  const regions = async (fields) => ({ ...(await locationOf(fields)), artifactLocation: undefined });
  const snippet = { text: "Read b.md first." };
  expect(await regions({})).toEqual({ region, contextRegion: { ...region, startColumn: 1, endColumn: 17, snippet } });
  expect(await regions({ excerpt: "b.md", excerptColumn: 6 })).toEqual({
    region: { ...region, snippet: { text: "b.md" } },
  });
  expect(await regions({ endLine: 4 })).toEqual({ region: { ...region, endLine: 4 } });
  expect(await regions(WHOLE_FILE)).toEqual({ region: { startLine: 1 } });
});

test("related places are linked from the message, and may repeat", async () => {
  const { message, relatedLocations } = await resultOf({
    related: [place({ note: "the other side" }), place(), place()],
  });
  expect(message.text).toBe("`b.md` does not exist\nAdd it.\nAlso at [c.md:2](1), [c.md:2](2), [c.md:2](3).");
  expect(relatedLocations.map(({ id, message }) => [id, message?.text])).toEqual([
    [1, "the other side"],
    [2, undefined],
    [3, undefined],
  ]);
});

test("braces are doubled, and brackets are escaped only where they could make a link", async () => {
  const textOf = async (message) => (await resultOf({ message })).message.text.split("\n")[0];
  expect(await textOf("${ROOT}\\a[0]")).toBe("${{ROOT}}\\a[0]");
  expect(await textOf("\\[a](b)")).toBe("\\\\\\[a\\](b)");
});

test("a fix keeps its exact text, and is left out unless SARIF can say all of it", async () => {
  const fixed = (...edits) => resultOf({ fix: { safety: "unsafe", title: "Repoint it", edits } });
  const text = "##[a]\r\n\u202e{b}";
  const [fix] = (await fixed(edit({ text }), edit({ file: "c.md" }))).fixes;
  expect(fix.properties).toEqual({ safety: "unsafe" });
  expect(
    fix.artifactChanges.map(({ artifactLocation, replacements }) => [
      artifactLocation.uri,
      replacements[0].insertedContent.text,
    ]),
  ).toEqual([
    ["a.md", text],
    ["c.md", "c.md"],
  ]);
  for (const other of [{ kind: "move", file: "a.md", to: "b.md" }, edit({ dropBom: true })]) {
    const { fixes, message } = await fixed(edit(), other);
    expect([fixes, message.text.split("\n").at(-1)]).toEqual([undefined, "unsafe fix: Repoint it"]);
  }
});

test("a crashed check is a notification and an unsuccessful run; a failed gate is not unsuccessful", async () => {
  const invocationOf = async (check) => {
    const { invocations } = await runOf({
      ...reportOf(),
      audits: [{ ...audit, checks: [{ ...checks[0], ...check }] }],
    });
    const [{ level, message }] = invocations[0].toolExecutionNotifications;
    return [invocations[0].executionSuccessful, level, message.text];
  };
  expect(await invocationOf({ status: "error", summary: "no room" })).toEqual([
    false,
    "error",
    "Check did not finish in audit skills. Links: no room",
  ]);
  expect(await invocationOf({ gate: true })).toEqual([true, "warning", "Gate failed in audit skills. Links: 2 links"]);
});
