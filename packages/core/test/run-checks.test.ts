import { expect, test } from "vitest";
import {
  assembleReport,
  defineCheck,
  defineRule,
  exitCodeOf,
  InputError,
  notApplicable,
  replace,
  reportSchema,
  runChecks,
  SourceText,
} from "../src/index.ts";

const rule = (id, check, more = {}) =>
  defineRule({
    id,
    severity: "high",
    confidence: "certain",
    why: "-",
    offWhen: "-",
    example: { bad: [], good: [] },
    check,
    ...more,
  });

function* findTodos(source) {
  for (const { index } of source.text.matchAll(/TODO/g)) {
    const at = source.at({ start: index, end: index + 4 });
    yield {
      at,
      subject: "TODO",
      message: "left in",
      help: "Remove it.",
      fix: { safety: "safe", title: "Remove", edits: [replace(at, "")] },
    };
  }
}

const todo = rule("todo", findTodos, { aliases: ["T1"] });
const check = (id, rules, gather = (sources) => sources) =>
  defineCheck({ id, title: id, gather, rules, conclude: () => ({ summary: "done" }) });

async function run(checks, files, options = {}) {
  const sources = Object.entries(files).map(([name, text]) => new SourceText(`/shop/${name}`, text));
  const { checks: outcomes, findings } = await runChecks(checks, sources, {
    audit: "test",
    path: "/shop",
    root: "/shop",
    ...options,
  });
  const result = {
    audit: { audit: "test", target: ".", examined: sources.length, checks: outcomes, sections: [] },
    findings,
  };
  return {
    ...reportSchema.parse(assembleReport("/shop", [result, result])),
    rows: outcomes.map(({ status, summary }) => `${status}: ${summary}`),
  };
}

test("findings come in a stable order, once each, with paths from the root", async () => {
  const { findings } = await run([check("a", [todo]), check("b", [todo])], {
    "b.md": "TODO",
    "a.md": "x\r\n TODO TODO",
  });
  expect(findings.map(({ file, line, column, endColumn }) => [file, line, column, endColumn])).toEqual([
    ["a.md", 2, 2, 6],
    ["a.md", 2, 7, 11],
    ["b.md", 1, 1, 5],
  ]);
  expect(findings[0]).toMatchObject({ excerpt: " TODO TODO", fix: { edits: [{ file: "a.md", start: 4, end: 8 }] } });
  expect(new Set(findings.map(({ fingerprint }) => fingerprint)).size).toBe(3);
});

test("a fingerprint survives moved lines", async () => {
  const prints = async (text) =>
    (await run([check("a", [todo])], { "a.md": text })).findings.map(({ fingerprint }) => fingerprint);
  expect(await prints("\n\nnow TODO\n\nTODO")).toEqual(await prints("TODO\nTODO"));
});

test("a crash costs one row, and everything else is still reported", async () => {
  const fragile = rule("fragile", function* (source) {
    if (source.path.endsWith("a.md")) throw new TypeError("boom\n    at somewhere");
    yield* findTodos(source);
  });
  const throwing = (error) => () => Promise.reject(error);
  const checks = [
    check("rule", [fragile, todo]),
    check("gather", [todo], throwing(new Error("no luck"))),
    check("input", [todo], throwing(new InputError("/shop/x.json", "not valid JSON"))),
    check("none", [todo], () => notApplicable("nothing here")),
    check("fine", []),
  ];
  const report = await run(checks, { "a.md": "TODO", "b.md": "TODO" });
  expect(report.rows).toEqual([
    "error: fragile crashed on a.md: boom",
    "error: crashed: no luck",
    "fail: x.json: not valid JSON",
    "n/a: nothing here",
    "pass: done",
  ]);
  expect(report.findings.map(({ rule, file }) => `${rule} ${file}`)).toEqual([
    "todo a.md",
    "fragile b.md",
    "todo b.md",
    "malformed-file x.json",
  ]);
  expect(exitCodeOf(report, "none")).toBe(2);
});

test.each([
  [{}, ["fail: done", "n/a: needs --profile strict"]],
  [{ profiles: ["strict"] }, ["fail: done", "warn: done"]],
  [{ only: ["t1"] }, ["fail: done", "n/a: not selected by --only"]],
  [{ only: ["taste"] }, ["n/a: not selected by --only", "warn: done"]],
  [{ skip: ["todo", "style"] }, ["n/a: skipped by --skip", "n/a: skipped by --skip"]],
])("selection %j", async (selection, rows) => {
  const checks = [
    check("notes", [todo]),
    check("style", [rule("taste", findTodos, { severity: "low", profile: "strict" })]),
  ];
  expect((await run(checks, { "a.md": "TODO" }, selection)).rows).toEqual(rows);
});

test("a speculative finding shows only when asked for, and fails nothing", async () => {
  const checks = [check("a", [rule("hunch", findTodos, { confidence: "speculative" })])];
  expect((await run(checks, { "a.md": "TODO" })).findings).toEqual([]);
  const verbose = await run(checks, { "a.md": "TODO" }, { verbose: true });
  expect([verbose.findings.length, verbose.rows, exitCodeOf(verbose, "low")]).toEqual([1, ["pass: done"], 0]);
});

test("the exit code follows the threshold", async () => {
  const report = await run([check("a", [rule("mild", findTodos, { severity: "medium" })])], { "a.md": "TODO" });
  expect([undefined, "medium", "low", "none"].map((failOn) => exitCodeOf(report, failOn))).toEqual([0, 1, 1, 0]);
});

test("a secret is masked even where a long line is cut through it", async () => {
  const secret = `ghp_${"Zq7".repeat(30)}`;
  const { findings } = await run([check("a", [todo])], { "a.md": `${"word ".repeat(80)}${secret} TODO` });
  const [{ excerpt, excerptColumn, column }] = findings;
  expect(excerpt).toMatch(/^\*+ TODO$/);
  expect(excerpt.slice(column - excerptColumn)).toBe("TODO");
});

test("a check that left something unchecked is no pass, and lists the places", async () => {
  const partial = (rules) =>
    defineCheck({
      ...check("partial", rules),
      conclude: ({ inputs: [source] }) => ({
        summary: "done",
        unchecked: [
          {
            reason: "No history",
            remedy: "Fetch it.",
            places: [{ at: source.at({ start: 4, end: 8 }), subject: "TODO" }, { at: "/shop/b.pdf" }],
          },
        ],
      }),
    });
  const outcomeWith = async (rules) => {
    const sources = [new SourceText("/shop/a.md", "One\nTODO\n")];
    return (await runChecks([partial(rules)], sources, { audit: "test", path: "/shop", root: "/shop" })).checks[0];
  };
  expect(await outcomeWith([])).toMatchObject({
    status: "warn",
    unchecked: [{ reason: "No history", places: [{ file: "a.md", line: 2, subject: "TODO" }, { file: "b.pdf" }] }],
  });
  expect((await outcomeWith([todo])).status).toBe("fail");
});
