import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, readText, treeOf } from "../../../test/support/files.ts";
import { addProject, harbour, memoryText } from "../../../test/support/memories.ts";
import { scriptedPrompter } from "../../../test/support/prompter.ts";
import { audit } from "../../suite/src/index.ts";

const all = (choices) => choices.map(({ value }) => value);
const preference = (body) => memoryText(body, { type: "feedback" });

/** Runs an interactive fix with these answers, and returns the questions that were asked. */
async function review({ repo, home }, ...answers) {
  const prompter = scriptedPrompter(...answers);
  await audit({ workflow: "memory", cwd: repo, home, prompter, fix: {}, now: new Date("2026-12-25") });
  return prompter.asked;
}

test("stale claims come in rounds of ten, and untouched rounds change nothing", async () => {
  const place = harbour(
    Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`${n}.md`, "One. See `src/berths.ts`.\n"])),
  );
  const before = treeOf(place.home);
  expect(await review(place, [], true, [])).toEqual([
    expect.stringContaining("(1–10 of 12)"),
    "Continue with the other 2?",
    expect.stringContaining("(11–12 of 12)"),
  ]);
  expect(treeOf(place.home)).toEqual(before);
});

test.each([
  ["both", all, true, "One. See `src/water/tides.ts`.\n"],
  ["remove", (choices) => [choices[1].value], true, "One.\n"],
  ["both, unconfirmed,", all, false, "One. See `src/tides.ts`.\n"],
])("correct is listed before remove, and checking %s decides it", async (_name, check, confirmed, text) => {
  const place = harbour({ "a.md": "One. See `src/tides.ts`.\n" });
  const answer = (choices) => {
    expect(choices.map(({ label }) => label.split(" ")[0])).toEqual(["correct", "remove"]);
    return check(choices);
  };
  expect(await review(place, answer, confirmed)).toHaveLength(2);
  expect(readText(place.folder, "a.md")).toBe(text);
});

test("one decision drops every copy of a preference, and no look-alike", async () => {
  const rule = "Always run the whole test suite before you open a pull request.";
  const place = harbour({
    "MEMORY.md": "- [Tests](tests.md)\n",
    "tests.md": preference(`${rule}\n\n**Why:** CI is slow.`),
  });
  const other = addProject(place.root, "other", undefined, {
    "copy.md": preference(rule.replace("Always", "Please always")),
    "never.md": preference(rule.replace("Always", "Never")),
  });
  const drop = (choices) => {
    expect(choices).toHaveLength(2);
    return all(choices.filter(({ label }) => label.includes("2 copies")));
  };
  await review(place, all, drop, false, true);
  expect([readdirSync(place.folder), readText(place.folder, "MEMORY.md"), readdirSync(other)]).toEqual([
    ["MEMORY.md"],
    "",
    ["never.md"],
  ]);
  expect(readText(other, "never.md")).not.toContain("lastReviewed");
});

test.each([
  ["---\ntype: user\n---\nBe brief.\n", "---\ntype: user\nmetadata:\n  lastReviewed: 2026-12-25\n---\nBe brief.\n"],
  [
    "---\r\nmetadata: \r\n    type: user\r\nname: a: b\r\n---\r\n",
    "---\r\nmetadata: \r\n    type: user\r\n    lastReviewed: 2026-12-25\r\nname: a: b\r\n---\r\n",
  ],
  ["---\nmetadata: { type: user }\n---\n", "---\nmetadata: { lastReviewed: 2026-12-25, type: user }\n---\n"],
  ["---\nmetadata:\n  lastReviewed: 2025-01-01\n---\n", "---\nmetadata:\n  lastReviewed: 2026-12-25\n---\n"],
  ["Be brief.\n", "---\nmetadata:\n  lastReviewed: 2026-12-25\n---\n\nBe brief.\n"],
])("stamps %j, and then skips it", async (text, stamped) => {
  const place = harbour({ "feedback_a.md": text });
  expect((await review(place, [], true, true))[1]).toMatch(/Stamp lastReviewed on the 1 file .*\nfeedback_a.md/);
  expect(readText(place.folder, "feedback_a.md")).toBe(stamped);
  expect(await review(place)).toEqual([]);
});

test("a review comes back when the file changes or its mechanism goes", async () => {
  const place = harbour({
    "a.md": preference("Be brief."),
    "b.md": preference("Always call `openGate()` first."),
    "c.md": preference("Use metres."),
  });
  await review(place, [], true, true);
  appendFileSync(join(place.folder, "a.md"), "Very brief.\n");
  commit(place.repo, { "src/harbour.ts": "" }, "2026-03-01T00:00Z");
  let labels = [];
  const look = (choices) => {
    labels = choices.map(({ label }) => label);
    return [];
  };
  await review(place, look, false);
  expect(labels).toEqual([expect.not.stringContaining("⚠"), expect.stringContaining("⚠ mechanism gone: `openGate`")]);
});

test("the usefulness pass opens with the corpus line, and archives only what is checked", async () => {
  const place = harbour({
    "done.md": "Phase 1 DONE. Phase 2 DONE.\n",
    "open.md": "Phase 1 DONE. Phase 2 DONE. TODO: phase 3.\n",
  });
  expect((await review(place, all, true))[0]).toMatch(/^Corpus: 2 memories/);
  expect(readdirSync(place.folder)).toEqual(["open.md"]);
});
