import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { json, navigator, PIN, source, sources } from "../../../test/support/contextualizer.ts";
import { TODAY } from "../../../test/support/reports.ts";
import { agesOf, catalogOf, promptsOf, reviewStateOf, sourceUrlsOf } from "../src/index.ts";
import { open } from "./support.ts";

const SOURCES = "research/source-paths.json";

test("a reference that cannot be read is named, and the others are read", () => {
  const corpus = open({ "references/logo.md": Uint8Array.of(0, 1) });
  expect(corpus.unreadable.map(({ file }) => corpus.nameOf(file))).toEqual(["references/logo.md"]);
  expect(corpus.references).toHaveLength(2);
});

test("a catalog link may be percent-encoded", () => {
  const corpus = open({
    "SKILL.md": navigator().replace("tide-tables", "mar%C3%A9e%20haute"),
    "references/marée haute.md": "# Marée\n",
  });
  expect(catalogOf(corpus)[0].reference.text).toBe("# Marée\n");
});

test("the review state is held against the latest probe of a source in scope", () => {
  const list = sources(
    source(),
    source({ id: "newer" }, { last_checked: "2026-12-10" }),
    source({ id: "retired", archived: true }, { last_checked: "2026-12-20" }),
  );
  expect(reviewStateOf(open({ [SOURCES]: list }))).toMatchObject({
    state: "reviewed",
    latest: { source: { id: "newer" } },
  });
  expect(reviewStateOf(open({ [SOURCES]: null }))).toBeUndefined();
  expect(() => reviewStateOf(open({ [SOURCES]: "{ broken" }))).toThrow(/source-paths\.json.*not valid JSON/);
});

test("outside git, a reference is as old as its modification time", async () => {
  const corpus = open();
  for (const [index, day] of ["2026-06-25", "2026-06-26"].entries())
    utimesSync(corpus.references[index].path, new Date(day), new Date(day));
  expect(await agesOf(corpus, { clones: [], now: new Date(TODAY) })).toMatchObject([
    { months: 6, isOld: true, changed: { by: "mtime" }, doubt: { reason: expect.stringContaining("no clone") } },
    { months: 5, isOld: false, doubt: undefined },
  ]);
});

test("source URLs are those on a git host, and placeholders are marked", () => {
  const text = `${PIN}/a.ts ${PIN}/$FILE https://docs.example/x\n\n\`\`\`\nhttps://github.com/example/sample\n\`\`\`\n`;
  const urls = sourceUrlsOf(open({ "references/tide-tables.md": text, "references/tide-alerts.md": null }));
  expect(urls.map(({ url, isPlaceholder }) => [url, isPlaceholder])).toEqual([
    [`${PIN}/a.ts`, false],
    [`${PIN}/$FILE`, true],
  ]);
});

test("eval prompts are absent, read, or refused with the cause", () => {
  const withText = (text) =>
    open({ "research/eval-prompts.json": json({ prompts: [{ id: "a", category: "b", text }] }) });
  expect(promptsOf(open())).toBeUndefined();
  expect(promptsOf(withText("When is high water?"))).toMatchObject([{ id: "a", text: "When is high water?" }]);
  expect(() => promptsOf(withText(" "))).toThrow(/eval-prompts\.json.*it is blank/);
});
