import { parseMarkdown } from "@audit/markdown";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runs } from "../../../test/support/files.ts";
import { LoadedFrontmatter } from "../src/index.ts";

const load = (yaml) => new LoadedFrontmatter(parseMarkdown(`---\n${yaml}\n---\n`));
const valuesOf = ({ fields }) => Object.fromEntries([...fields].map(([key, { value }]) => [key, value]));

const value = fc.constantFrom(
  ...[
    "|\n  a\n\n    b: c\n  # d",
    "|-\n  a \n  b",
    ">-\n  a\n  b\n",
    ">\n  a\n\n  b",
    "|\n    a\n  b",
    "|\n  a  ",
    "[]",
    "007",
    ...[
      "1.0.0",
      "2.0",
      "01.50",
      "1.2.3-rc.1",
      "1.2.3: a",
      "1.",
      "[a, b c]",
      "[a,]",
      "[a, 1, true]",
      "[null]",
      "[a, -]",
    ],
    "\n  - 1\n  - a: b",
  ],
  ...[
    "plain text",
    "café (x)",
    "a: b",
    "a #b",
    "a#b",
    "'q'",
    '"q"',
    '"a\\"b"',
    "true",
    "yes",
    "12",
    "null",
    "",
    "[a]",
    "[a] [b]",
  ],
  ...[
    "{a: 1}",
    ">\n  folded\n  text",
    "\n  - a\n  - b c",
    "\n- a\n- true",
    "\n  - a\n - b",
    "\n  k: v",
    "one\n  two",
    ...["2d maps", "1e3", "0x1", "0o7", "<a> b", "<<", "one\n  - two", "one\n  #two", "one:\n  two", "one\n\n  two"],
    ...['"one\n  two "', "'one\n   two'", '"a"\n  "b"', "true\n  true", "\n  one\n  two", "\n  one\n two", "\n  12"],
    ...["\n  k: v\n  j: 'w'", "\n  k: v\n   j: w", "\n  true: v", "\n  k: a: b", "\n  k: v\n    w", "\n  k:\n    j: w"],
    ...["{{name}}", "!tag a", "a\u0092b", "2026-01-02", "1_000", "~"],
    "&x y",
    "*x",
    "`c`",
    "end:",
  ],
);
const yaml = fc
  .array(value, { minLength: 1, maxLength: 3 })
  .map((values) => values.map((text, n) => `key${n}: ${text}`).join("\n"));

test("whatever a strict parser accepts is read as it reads it, and a fault lies inside the frontmatter", () => {
  const property = fc.property(yaml, (text) => {
    const frontmatter = load(text);
    const { fault, strictFault } = frontmatter;
    if (strictFault) expect(() => parse(text, { logLevel: "error" })).toThrow();
    else expect(valuesOf(frontmatter)).toEqual(parse(`${text}\n`, { logLevel: "error" }));
    if (fault) expect(fault.at.start >= 4 && fault.at.end <= text.length + 5).toBe(true);
  });
  fc.assert(property, runs(500));
});

test.each([
  ["description: Files bills. Use when: told", { description: "Files bills. Use when: told" }],
  ["argument-hint: [a] [b]\nmodel: opus", { "argument-hint": "[a] [b]", model: "opus" }],
  ["description: `x` does it\ntext: >\n  folded", { description: "`x` does it", text: "folded\n" }],
  ['description: "goes on\nat the margin"', { description: "goes on at the margin" }],
])("recovers %j as the host does", (text, values) => {
  expect([valuesOf(load(text)), load(text).fault]).toEqual([values, undefined]);
});

test("a value that goes on at the margin is a fault to strict parsers", () => {
  expect(load('description: "goes on\nat the margin"').strictFault.reason).toBe('Missing closing "quote');
});

test("a fault is placed past what was recovered, and loses every field", () => {
  const { document, fault, fields, entries } = load("description: a: b\ntools:\n  - Read\n - Grep");
  expect([document.position(fault.at.start).line, fields.size, entries.length]).toEqual([5, 0, 2]);
});

test("lists are split outside parentheses, with their places", () => {
  const frontmatter = load("a: Read, Bash(git add *) Grep\nb:\n  - Bash(x, y)\nflag: ON");
  const items = [...frontmatter.items("a"), ...frontmatter.items("b")];
  expect(items.map(({ span }) => frontmatter.document.slice(span))).toEqual([
    "Read",
    "Bash(git add *)",
    "Grep",
    "Bash(x, y)",
  ]);
  expect(frontmatter.boolean("flag")).toBe(true);
});
