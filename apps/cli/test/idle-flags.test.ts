import { expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { contextualizer, STALE } from "../../../test/support/contextualizer.ts";
import { tempFolder } from "../../../test/support/files.ts";

const project = () =>
  tempFolder({
    ...contextualizer(STALE),
    "CLAUDE.md": "Read @docs/gone.md first.\n",
    ".claude-plugin/plugin.json": '{ "name": "kit" }',
  });
const warningsOf = ({ stderr }) => stderr.match(/(?<=^audit: warning: ).*/gm) ?? [];

test.each([
  ["--yes", "--yes does nothing without --fix."],
  ["--yes instructions", "--yes does nothing without --fix."],
  ["plugin --yes", "--yes does nothing without --fix or --apply."],
  ["--fix --unsafe", "--unsafe does nothing without --yes."],
  ["--model haiku", "--model does nothing without --review, --review-export or --review-import."],
  ["context --max-cost 0", "--max-cost does nothing without --review or --eval."],
  ["skills --triage --auto-approve", "--triage does nothing with --auto-approve."],
  ["history --until 2027-01-01", "--until does nothing without --defer."],
  ["history --reason old", "--reason does nothing without --drop or --defer."],
  ["undo --list --force", "--force does nothing with --list."],
])("audit %s warns", async (line, warning) => {
  expect(warningsOf(await cli(line.split(" "), project()))).toEqual([warning]);
});

test.each([
  "--fix --yes --unsafe",
  "--fix instructions --yes",
  "--review-export questions.json --model haiku",
  "context --eval --dry-run --model haiku --max-cost 1",
  "plugin --apply --yes --dry-run",
  "init --yes",
  "--no-config --no-baseline instructions",
  "--format json history",
])("audit %s does not warn", async (line) => {
  const result = await cli(line.split(" "), project());
  expect([warningsOf(result), result.exit === 2]).toEqual([[], false]);
});

test("the variable that turns the eval on gives --model something to do", async () => {
  const env = { SKILL_ENGINE_RUN_EVAL: "1" };
  expect(warningsOf(await cli(["context", "--dry-run", "--model", "haiku"], project(), { env }))).toEqual([]);
});

test("a warning changes neither the report nor the exit code", async () => {
  const folder = project();
  const { exit, stdout } = await cli([], folder);
  expect(await cli(["--yes"], folder)).toMatchObject({ exit, stdout });
});

test.each([
  ["--output out.txt history", 2, "history does not take --output."],
  ["--no-config explain", 2, "explain does not take --no-config."],
  ["--format sarif explain", 2, "explain takes --format text or json."],
  ["undo --list latest", 2, "--list shows every change; leave out latest."],
  ["--fix hook", 1, "hook does not take --fix."],
  ["plugin --apply suggest", 1, "suggest does not take --apply."],
])("audit %s is refused", async (line, exit, message) => {
  expect(await cli(line.split(" "), project())).toEqual({ exit, stdout: "", stderr: `audit: ${message}\n` });
});

test("--dry-run before a command that would write regardless stops it", async () => {
  const folder = project();
  const [{ fingerprint }] = (await report(["instructions", "--record"], folder)).findings;
  expect((await cli(["--dry-run", "history", "--drop", fingerprint], folder)).exit).toBe(2);
  expect((await report(["instructions"], folder)).findings).toHaveLength(1);
});
