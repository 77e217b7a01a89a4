import { execFileSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, cli, report, spawnCli } from "../../../test/support/cli.ts";
import { contextualizer, FOLDER, STALE } from "../../../test/support/contextualizer.ts";
import { isRoot, tempFolder, writeFiles } from "../../../test/support/files.ts";

const project = () => tempFolder({ ...contextualizer(STALE), loop: { link: "loop" }, "empty/.keep": "" });

test.each([
  [["--colour"], "unknown option '--colour'"],
  [["context", "--treshold", "1"], "unknown option '--treshold' (Did you mean --threshold?)"],
  [["--format", "xml"], "Allowed choices are text, json"],
  [["--now", "2026-02-30"], "Expected a date"],
  [["--profile", "loose"], "Allowed choices are strict"],
  [["--unsafe"], "--unsafe needs --fix"],
  [["context", "--threshold", "120%"], "Expected a share"],
  [["context", "--only", "stale-dates"], "Did you mean stale-date?"],
  [["nowhere"], "nowhere: no such file or folder"],
  [["contxt"], "Did you mean audit context?"],
  [["fix"], "Did you mean audit --fix?"],
  [["version"], "Did you mean audit --version?"],
  [["loop"], "loop: its symbolic links form a loop"],
  [["context", "./empty"], "./empty: no contextualizer is in or under this folder"],
  [["undo"], "Nothing to undo"],
  [["undo", "2026-01-01-abcdef"], 'No change matches "2026-01-01-abcdef"'],
])("audit %j is refused in one line", async (args, message) => {
  const { exit, stdout, stderr } = await cli(args, project());
  expect([exit, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

test("a folder with nothing to audit says so", async () => {
  expect((await cli([], tempFolder())).stdout).toContain("Found nothing to audit under the current folder.");
  expect(await cli(["empty"], project())).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("Found nothing to audit under empty."),
  });
});

test("--fail-on sets the exit code, and --only leaves a row for what it skips", async () => {
  expect((await report(["context"], project())).exit).toBe(0);
  const result = await report(["context", "--fail-on", "medium", "--only", "check-1"], project());
  expect(result).toMatchObject({ exit: 1, findings: [{ rule: "stale-date" }] });
  expect(result.check("review-state-stale")).toMatchObject({ status: "n/a", summary: "not selected by --only" });
});

test("colour needs a terminal or FORCE_COLOR, and yields to NO_COLOR", async () => {
  const isColoured = async (env) => (await cli(["context"], project(), { env })).stdout.includes("\u001b[");
  expect(await Promise.all([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured))).toEqual([
    false,
    true,
    false,
  ]);
});

describe("the bundled program", () => {
  test("prints its version and audits", () => {
    expect(spawnCli(["--version"], project()).stdout).toMatch(/^\d+\.\d+\.\d+/);
    expect(spawnCli(["context", "--fix", "--yes"], project())).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 fix applied."),
    });
  });

  test("ends quietly when its reader goes away", () => {
    const script = `"${process.execPath}" "${BIN}" context 2>stderr | true; cat stderr`;
    expect(execFileSync("sh", ["-c", script], { cwd: project(), encoding: "utf8" })).toBe("");
  });

  test("names a file that it may not read", () => {
    const folder = project();
    chmodSync(`${folder}/${FOLDER}/references/tide-alerts.md`, 0);
    // Root reads everything, so as root the program runs as nobody, from a copy that nobody can reach.
    cpSync(dirname(BIN), `${folder}/bin/dist`, { recursive: true });
    writeFiles(folder, { "bin/package.json": '{ "type": "module", "version": "0.0.0" }' });
    for (const path of [dirname(folder), folder]) chmodSync(path, 0o755);
    const options = { cwd: folder, env: { HOME: folder }, encoding: "utf8", ...(isRoot && { uid: 65534, gid: 65534 }) };
    expect(execFileSync(process.execPath, ["bin/dist/audit.js", "context"], options)).toContain(
      "`tide-alerts.md`: permission denied",
    );
  });
});
