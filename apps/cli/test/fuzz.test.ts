// Each parser gets text made of the pieces that it looks for. It must not throw, and no position may leave the text.
import fc from "fast-check";
import { expect, test } from "vitest";
import { projectWith } from "../../../bench/awkward-text.ts";
import { PARSERS } from "../../../bench/parsers.ts";
import { SourceText } from "../../../packages/core/src/index.ts";
import { memoryFiles } from "../../../packages/repo/src/index.ts";
import { runs } from "../../../test/support/files.ts";
import { audit } from "../../suite/src/index.ts";

const COMMON = [
  ..." \t\n\n\r[]()<>{}`*_~\\/\"'#|:;,.-+=@$%&!?a1é😀\u0301\u2028\ud800",
  "\r\n",
  "\n\n",
  "    ",
  "```",
  "__proto__",
  "constructor",
];
const PERMALINK = `https://github.com/a/b/blob/${"c4".repeat(20)}/`;
const PIECES = {
  markdown: [
    "# ",
    "- ",
    "1. ",
    "> ",
    "](",
    "![",
    "[a]",
    "[a]: ",
    "[^a]: ",
    "<a ",
    "<!--",
    "-->",
    "|-|",
    "---",
    "===",
    "&amp;",
    "http://a",
  ],
  frontmatter: [
    "\nname: ",
    "\ntools: ",
    "\nhooks:\n  ",
    "\n  - ",
    ": ",
    " #",
    "&a ",
    "*a",
    "<<: ",
    "!!set ",
    "? ",
    "|\n ",
    "toString: 1",
    "Bash(a *)",
  ],
  mentions: [
    "subagent_type: ",
    "Skill(",
    "Load skills: ",
    "`/a`",
    "/tide:a",
    "` agent",
    "| Agent |\n|-|\n| a",
    "src/a.ts",
    ":12",
    "line 3",
    "`a()`",
    "npm run a",
    "v1.2",
    "PR #4",
    "├── ",
    "3 files",
  ],
  quantities: [
    "0",
    "12",
    "2026",
    ",000",
    " to ",
    "–",
    "up to ",
    "€",
    " million",
    " per cent",
    "one ",
    "half ",
    "twenty-",
    " point ",
    "Q3 ",
    "March ",
    " km",
    "Phase ",
    "not ",
  ],
  citations: [
    "[Source: ",
    "(Source: ",
    "**Source:** ",
    "SRC-1",
    "a.md",
    "[^a]",
    "](a.md)",
    " 12%",
    ". The ",
    "| a |\n|-|\n| ",
    "Figure: ",
    "１２",
    "&nbsp;",
  ],
  permalinks: [PERMALINK, "https://", "a.ts", "#L1", "-L9", "%20", "%", "?plain=1", "<br>"],
  "shell words": ["sh ", "&&", "2>&1", "a=", "$(", "${CLAUDE_PLUGIN_ROOT}/", "a.sh"],
  "suppression comments": [
    "<!-- ",
    " -->",
    "audit-disable",
    "audit-enable",
    "-next-line",
    "-line",
    "-file",
    " a-rule",
    " -- ",
    "# ",
    "// ",
    "---\n",
  ],
};

const textOf = (pieces) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...COMMON)), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));

/** Every object with a `start` and an `end`, at any depth of a result. */
function* spansIn(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || value instanceof SourceText || seen.has(value)) return;
  seen.add(value);
  if (typeof value.start === "number") yield value;
  for (const inner of value instanceof Map ? value.values() : Object.values(value)) yield* spansIn(inner, seen);
}

test.each(Object.keys(PARSERS))(
  "fuzz: %s",
  (name) => {
    let spans = 0;
    const property = fc.property(textOf(PIECES[name]), (written) => {
      const { text, found } = PARSERS[name](written);
      for (const { start, end } of spansIn(found)) {
        spans++;
        if (!(start >= 0 && start <= end && end <= text.length))
          throw new Error(`${start} to ${end} of ${text.length}`);
      }
    });
    fc.assert(property, runs(1000));
    expect(spans).toBeGreaterThan(100);
  },
  0,
);

test("fuzz: every rule of every workflow", async () => {
  const anything = textOf(Object.values(PIECES).flat());
  const property = fc.asyncProperty(anything, anything, async (prose, value) => {
    const contents = Object.entries(projectWith(prose, value)).map(([path, text]) => [`/tide/${path}`, text]);
    const texts = new Map(contents.map(([path, text]) => [path, new SourceText(path, text)]));
    const files = memoryFiles(Object.fromEntries(contents));
    const { audits, findings } = await audit({
      cwd: "/tide",
      files,
      verbose: true,
      profiles: ["strict", "portable", "rune"],
    });
    expect(new Set(audits.map((one) => one.audit)).size).toBeGreaterThanOrEqual(6);
    expect(audits.flatMap(({ checks }) => checks).filter(({ status }) => status === "error")).toEqual([]);
    for (const place of findings.flatMap((finding) => [finding, ...finding.related])) {
      const source = texts.get(`/tide/${place.file}`);
      if (!source) continue;
      const [start, end] = [
        source.line(place.line).start + place.column - 1,
        source.line(place.endLine).start + place.endColumn - 1,
      ];
      expect(place.column >= 1 && start <= end && end <= source.text.length, JSON.stringify(place)).toBe(true);
    }
  });
  await fc.assert(property, { numRuns: Math.ceil(runs(1000).numRuns / 40) });
}, 0);
