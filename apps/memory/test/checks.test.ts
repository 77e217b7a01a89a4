import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { commit, readText, tempRepository } from "../../../test/support/files.ts";
import { addProject, CODE, harbour, memoryText, REFACTOR } from "../../../test/support/memories.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";
import { memoryChecks } from "../src/checks.ts";

const audit = (files, ...flags) => {
  const { repo, home } = harbour(files);
  return report(["memory", ...flags], repo, { home });
};

// The other checks' rules are shared, and their examples are instruction files and skills.
testRuleExamples(
  memoryChecks.filter(({ id }) => ["preferences", "index", "wiki-links"].includes(id)),
  ["memory", "--dir", ".claude/memory"],
);

test("one finding covers the body, the description and the hook", async () => {
  const { findings } = await audit({
    "MEMORY.md": "- [Tides](tides.md) — see `src/tides.ts`\n",
    "tides.md": memoryText("Heights come from `src/tides.ts`.\n\nSo test `./src/tides.ts` well.", {
      description: "Heights are in src/tides.ts",
    }),
  });
  expect(findings).toMatchObject([
    { verdict: "STALE", line: 7, related: [{ line: 9 }, { line: 3 }, { line: 1 }], fix: { safety: "safe" } },
  ]);
});

test("the index's own facts are claims too", async () => {
  expect(placesOf(await audit({ "MEMORY.md": "# Notes\n\n- Run `npm run lint:all` often.\n" }))).toEqual([
    "removed-script MEMORY.md:3",
  ]);
});

test.each([
  ["a.md", "type: feedback\n", "missing-mechanism"],
  ["a.md", "description: Ask first: always\nmetadata: \n  node_type: memory\n  type: user\n", "missing-mechanism"],
  ["feedback_a.md", "name: a\n", "missing-mechanism"],
  ["feedback_a.md", "type: project\n", "deleted-path"],
])("%s with %j gives %s, hook included", async (file, front, rule) => {
  const { findings } = await audit({
    "MEMORY.md": `- [A](${file}) — \`src/berths.ts\`\n`,
    [file]: `---\n${front}---\nAsk before editing \`src/berths.ts\`.\n`,
  });
  expect(findings).toMatchObject([{ rule, related: [{ line: 1 }] }]);
  expect(findings[0].verdict).toBe(rule === "missing-mechanism" ? undefined : "STALE");
});

test("saving a memory again does not make it true", async () => {
  const late = { "a.md": memoryText("Berths are in `src/berths.ts`.", { more: "modified: 2026-06-01\n" }) };
  expect((await audit(late)).findings).toMatchObject([{ rule: "deleted-path", confidence: "likely" }]);
});

test("a newer memory overrules an older one without a repository", async () => {
  const { repo, home, root } = harbour({});
  addProject(root, "laptop", undefined, { "jobs.md": memoryText("Jobs start in `runQueue()`.") });
  addProject(root, "laptop", undefined, { "cleanup.md": memoryText("`runQueue()` was removed.") }, "2026-03-01");
  const { findings } = await report(["memory"], repo, { home });
  expect(findings).toMatchObject([
    { rule: "superseded-claim", verdict: "STALE", evidence: [{ kind: "memory", ref: "cleanup.md:7" }] },
  ]);
});

test("every form of pointer counts, and only those meant for a memory can be dead", async () => {
  const index =
    "- [a.md](./a.md)\n- Ask, and read [this](b%20b.md#top) too\n- See `c.md` for more\n- d.md has the rest\n- [[e]]\n- See `gone.md` too\n- Keep README.md short; [code](src/harbour.ts), [site](https://example.com/x.md)\n";
  const files = Object.fromEntries(["a", "b b", "c", "d", "e"].map((name) => [`${name}.md`, "A fact.\n"]));
  expect(placesOf(await audit({ ...files, "MEMORY.md": index }))).toEqual(["dead-pointer MEMORY.md:6"]);
});

test.each([
  ["lines", "- A fact.\n".repeat(203), /cut at 200 lines: 3 entries/, [201, 202, 203]],
  ["bytes", `- ${"é".repeat(4000)}\n`.repeat(5), /cut at 25 KB: 2 entries/, [4, 5]],
  ["nearness", "- A fact.\n".repeat(200), /close to its limits/, [200]],
])("the limit in %s names each entry that is lost", async (_name, index, message, lines) => {
  const {
    findings: [finding],
  } = await audit({ "MEMORY.md": index });
  expect(finding.message).toMatch(message);
  expect([finding, ...finding.related].map(({ line }) => line)).toEqual(lines);
});

test("wiki links match a stem or a name, and a dangling one gets no fix", async () => {
  const { findings } = await audit({
    "tide_tables.md": memoryText("See [[tide-tables]], [[note]], `[[ -f x ]]` and [[moorings]]."),
  });
  expect(findings).toMatchObject([{ rule: "dangling-wiki-link", subject: "moorings", severity: "low" }]);
  expect(findings[0].fix).toBeUndefined();
});

test("a cut description and an unreadable file are both reported", async () => {
  const result = await audit({ "a.md": memoryText("A fact.", { description: "Follow-up to PR #12" }), "b.md": "\0" });
  expect(placesOf(result)).toEqual(["truncated-value a.md:3", "unreadable-file b.md:1"]);
});

test("the usefulness pass measures the corpus, and offers nothing for open work", async () => {
  const { audits, notes } = await audit({
    "MEMORY.md": "- journal.md living.md note.md snapshot.md\n",
    "journal.md": "Phase 1 DONE. Phase 2 DONE.\n",
    "living.md": "Phase 1 DONE. Phase 2 DONE. Phase 3 is pending.\n",
    "note.md": "Pilots board at the buoy.\n",
    "snapshot.md": "As of May: 412 tests, 31 suites, 88% covered.\n",
  });
  const corpus = "Corpus: 4 memories, 35 words, ~11 tokens loaded every session, ~37 more on demand.";
  expect(notes).toContain(corpus);
  expect(audits[0].sections.find(({ title }) => title === "Usefulness").lines).toEqual([
    corpus,
    "Archetypes: 1 JOURNAL, 1 LIVING, 1 NOTE, 1 SNAPSHOT.",
    expect.stringMatching(/^JOURNAL journal.md .*shrink/),
    expect.stringMatching(/^SNAPSHOT snapshot.md .*recomputes/),
  ]);
});

test.each([
  ["moved-path", "The gate is in `src/harbour.ts`.", "Heights come from `src/tides.ts`."],
  ["missing-link-target", "See [the gate](../../src/harbour.ts).", "See [the chart](chart.png)."],
])("a comment that hides no %s is reported, and one that hides it is not", async (rule, sound, stale) => {
  const commented = (text) => `<!-- audit-disable-next-line ${rule} -->\n${text}\n`;
  const memories = { ".claude/memory/a.md": commented(sound), ".claude/memory/b.md": commented(stale) };
  const repo = tempRepository([{ ...CODE, ...memories }, REFACTOR]);
  for (const args of [[], ["memory", "--dir", ".claude/memory"]])
    expect(placesOf(await report(args, repo))).toEqual(["unused-suppression a.md:1"]);
});

test("a comment is not called unused while the project's code is unknown", async () => {
  const { repo, home, root } = harbour({});
  addProject(root, "laptop", undefined, {
    "a.md": "<!-- audit-disable-next-line moved-path -->\nHeights come from `src/tides.ts`.\n",
  });
  const { audits, findings } = await report(["memory"], repo, { home });
  expect([audits[0].examined, findings]).toEqual([1, []]);
});

test("the bundled example", async () => {
  const example = fileURLToPath(new URL("../../../examples/ferry-memories", import.meta.url));
  const files = Object.fromEntries(readdirSync(example).map((name) => [name, readText(example, name)]));
  const folder = tempRepository([]);
  commit(folder, files, "2026-06-01T00:00Z");
  expect(placesOf(await report(["memory", "--dir", "."], folder))).toEqual([
    "dead-pointer MEMORY.md:3",
    "superseded-claim boarding.md:9",
    "truncated-value manifest-cleanup.md:3",
  ]);
});
