import { describe, expect, test } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { attempts, pipeline, verdict } from "../../../test/support/pipeline.ts";

const MEMORY = ".rune/echoes/meta-qa/MEMORY.md";

describe("inject", () => {
  const entry = (title, tags, layer = "inscribed", more = "") =>
    `### [2026-06-01] Pattern: ${title}\n- **layer**: ${layer}\n- **phase_tags**: ${tags}\n${more}\n`;
  const inject = (cwd, ...args) => cli(["plugin", "inject", "work", ...args], cwd);

  test("gives the first three established entries that name the phase as a whole word", async () => {
    const entries = [
      ...[entry("no", "work", "observations"), entry("no", "work", "traced"), entry("no", "work_qa, rework")],
      entry("no", "work", "etched", "- **status**: resolved\n"),
      ...[
        entry("one", "[work]"),
        entry("two", "mend, work", "etched"),
        entry("three", "work", "notes"),
        entry("four", "work"),
      ],
    ];
    const { stdout } = await inject(tempFolder({ [MEMORY]: entries.join("") }));
    expect(stdout.match(/^#.*/gm)).toEqual([
      "## Meta-QA Warnings (from self-audit)",
      ...["one", "two", "three"].map((title) => `### [2026-06-01] Pattern: ${title}`),
    ]);
  });

  test("stays within 2,000 characters", async () => {
    const { stdout } = await inject(tempFolder({ [MEMORY]: entry("long", "work", "etched", "word ".repeat(900)) }));
    expect(stdout).toHaveLength(2000);
  });

  test.each([
    ["no file", {}],
    ["a symbolic link", { "other.md": entry("a", "work"), [MEMORY]: { link: "../../../other.md" } }],
    ["a file of 512 KiB", { [MEMORY]: entry("a", "work").padEnd(512 * 1024, "\n") }],
    ["a binary file", { [MEMORY]: "\u0000\u0001" }],
  ])("is silent for %s", async (_name, files) => {
    expect(await inject(tempFolder(files))).toMatchObject({ exit: 0, stdout: "" });
  });

  test("passes on what three audits have found, as a hook's JSON", async () => {
    const cwd = tempFolder(pipeline({ files: attempts("work", 55, 57) }));
    for (let audits = 0; audits < 3; audits++) {
      expect((await inject(cwd)).stdout).toBe("");
      await cli(["plugin", "--mode", "runtime"], cwd);
    }
    const { stdout } = await cli(["plugin", "inject", "work", "--hook", "Stop"], tempFolder(), {
      env: { CLAUDE_PROJECT_DIR: cwd },
    });
    expect(JSON.parse(stdout).hookSpecificOutput).toEqual({
      hookEventName: "Stop",
      additionalContext: expect.stringContaining("from 55 to 57"),
    });
  });

  test("never exits with the code that blocks a hook", async () => {
    expect(await inject(tempFolder(), "nowhere")).toMatchObject({
      exit: 1,
      stderr: expect.stringContaining("nowhere"),
    });
    expect(await inject(tempFolder(), "--typo")).toMatchObject({ exit: 0, stderr: expect.stringContaining("--typo") });
  });
});

describe("suggest", () => {
  const scoring = (...scores) =>
    pipeline(...scores.map((score) => ({ files: { ...verdict("forge", 95), ...verdict("work", score) } })));
  const suggest = async (cwd, now, ...args) => (await cli(["plugin", "suggest", "--now", now, ...args], cwd)).stdout;

  test("speaks once in 24 hours", async () => {
    const cwd = tempFolder(scoring(60, 90, 69, 55));
    expect(await suggest(cwd, "2026-12-01T10:00")).toBe(
      "3 of the last 4 runs had a QA score under 70 (60, 69 and 55). Run `audit plugin --mode all` to see why.\n",
    );
    expect(await suggest(cwd, "2026-12-02T09:59")).toBe("");
    expect(JSON.parse(await suggest(cwd, "2026-12-02T10:00", "--hook")).systemMessage).toContain("--mode all");
  });

  test.each([
    ["two marginal runs", scoring(60, 60, 70)],
    ["marginal runs of long ago", scoring(60, 60, 60, 90, 90, 90)],
    ["a run under way", { ...scoring(60, 60, 60), ".rune/arc-phase-loop.local.md": "" }],
  ])("is silent for %s", async (_name, files) => {
    expect(await suggest(tempFolder(files), "2026-12-01")).toBe("");
  });

  test("takes other figures", async () => {
    const cwd = tempFolder(scoring(72, 74));
    const flags = ["--threshold", "2", "--below", "75", "--debounce-hours", "1"];
    expect(await suggest(cwd, "2026-12-01T10:00", ...flags)).toContain("under 75");
    expect(await suggest(cwd, "2026-12-01T11:00", ...flags)).toContain("under 75");
  });
});
