import { beforeAll, expect, test } from "vitest";
import { encodeText } from "../../../packages/core/src/index.ts";
import { report } from "../../../test/support/cli.ts";
import { everything, MEMORIES, repositoryOf, WORKFLOWS } from "../../../test/support/everything.ts";

const NAME = "jetée";
const as = (encoding, bom) => (text) => encodeText({ text, encoding, bom });
const decomposed = (text) => text.normalize("NFD");

async function findingsIn(folder, name = NAME, args = []) {
  const { findings } = await report(args, folder);
  const fileOf = (file) => file.normalize("NFC").replace(name.normalize("NFC"), "NAME");
  return findings
    .map(({ audit, rule, file, line, fix }) => `${audit} ${rule} ${fileOf(file)}:${line} ${fix?.safety ?? ""}`.trim())
    .sort();
}

let clean: string[];
beforeAll(async () => {
  clean = await findingsIn(repositoryOf(everything("quay")), "quay");
}, 60_000);

test("the clean files have findings in every workflow", () => {
  expect([...new Set(clean.map((finding) => finding.split(" ")[0]))]).toEqual(WORKFLOWS);
  expect(clean).toMatchInlineSnapshot(`
    [
      "claims number-drift research/drafts/01-fleet.md:5 safe",
      "claims number-drift research/drafts/01-fleet.md:7 safe",
      "context review-state-stale .claude/skills/tide-context/research/review-state.json:4 safe",
      "context stale-date .claude/skills/tide-context/references/tide-tables.md:9 unsafe",
      "instructions deleted-path CLAUDE.md:3",
      "instructions missing-import CLAUDE.md:7",
      "instructions missing-link-target docs/NAME.md:3",
      "instructions moved-path CLAUDE.md:3 safe",
      "instructions unmatched-glob .claude/rules/port.md:4",
      "memory dead-pointer .claude/agent-memory/pilot/MEMORY.md:2",
      "memory deleted-path .claude/agent-memory/pilot/project_NAME.md:7",
      "memory moved-path .claude/agent-memory/pilot/project_NAME.md:7",
      "plugin misspelt-key kit/agents/checker.md:4 safe",
      "plugin unknown-hook-event kit/hooks/hooks.json:3 unsafe",
      "skills missing-bundled-file kit/skills/notes/SKILL.md:7",
      "skills missing-description .claude/skills/tide-context/SKILL.md:1",
      "skills missing-link-target kit/skills/notes/SKILL.md:6",
      "skills misspelt-key kit/skills/notes/SKILL.md:3 unsafe",
    ]
  `);
});

test.each([
  ["UTF-8", (text) => text],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a lone CR", (text) => text.replaceAll("\n", "\r")],
  ["no final newline", (text) => text.trimEnd()],
  ["Windows-1252", as("windows-1252", false)],
  ["decomposed accents in the text", decomposed],
  [
    "other letter case in a note's keys",
    (text) => text.replaceAll("Credibility:", "CREDIBILITY:").replaceAll("[Source:", "[source:"),
  ],
  [
    "other letter case in a memory's keys",
    (text, path) =>
      path.startsWith(MEMORIES) ? text.replace(/^(name|description|type):/gm, (key) => key.toUpperCase()) : text,
  ],
])("%s gives the same findings", async (_name, save) => {
  expect(await findingsIn(repositoryOf(everything(NAME), save))).toEqual(clean);
});

test.each([
  ["a BOM", as("utf-8", true)],
  ["UTF-16 LE", as("utf-16le", true)],
  ["UTF-16 BE", as("utf-16be", true)],
])("%s gives the same findings, and says where the host minds", async (_name, save) => {
  const findings = await findingsIn(repositoryOf(everything(NAME), save));
  expect(findings.filter((finding) => !finding.includes("byte-order-mark"))).toEqual(clean);
});

test.each([
  ["decomposed accents in file names", decomposed(NAME), (text) => text.normalize("NFC")],
  ["decomposed accents everywhere", decomposed(NAME), decomposed],
  ["a name in another script", "桟橋", (text) => text],
  ["a space in a name", "old quay", (text) => text],
  ["backslashes in paths", "quay", (text) => text.replaceAll("/", "\\")],
])("%s gives the same findings", async (_name, name, inText) => {
  expect(await findingsIn(repositoryOf(everything(name, inText)), name)).toEqual(clean);
});

test.each([
  ["claims research/drafts/01-fleet.md --sources research/notes"],
  ["context .claude/skills/tide-context"],
  [`instructions docs/${NAME}.md`],
  [`memory --dir ${MEMORIES} --repo ./`],
  ["plugin ./kit --no-record"],
  ["skills kit/skills/notes"],
  ["kit/skills"],
])("audit %s takes backslashes and decomposed accents", async (line) => {
  const folder = repositoryOf(everything(NAME));
  const expected = await findingsIn(folder, NAME, line.split(" "));
  expect(expected).not.toEqual([]);
  expect(await findingsIn(folder, NAME, decomposed(line).replaceAll("/", "\\").split(" "))).toEqual(expected);
});
