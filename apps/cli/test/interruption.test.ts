import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { withLock } from "../../../packages/snapshot/src/index.ts";
import { pluginRepository } from "../../../test/support/audited-plugin.ts";
import { BIN } from "../../../test/support/cli.ts";
import { readText, tempFolder, tempRepository } from "../../../test/support/files.ts";

const PATIENCE = { timeout: 30_000 };

function start(args, cwd, env = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: tempFolder(), ...env },
  });
  const stderr = child.stderr.setEncoding("utf8").toArray();
  const ended = once(child, "exit").then(async ([code]) => ({ code, stderr: (await stderr).join("") }));
  return { child, ended };
}

/** An orphan that has ended may stay listed until it is reaped. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readText("/proc", `${pid}/stat`));
  } catch {
    return false;
  }
}

test.each([
  ["git", ["instructions"]],
  ["gh", ["instructions", "--online"]],
  ["claude", ["skills", ".", "--review-with", "claude"]],
])("Ctrl-C ends %s too", async (program, args) => {
  const slow = `#!/bin/sh\necho $$ > "$(dirname "$0")/started/$$"\nexec sleep 60\n`;
  const bin = tempFolder({ [program]: { text: slow, mode: 0o755 }, "started/.keep": "" });
  const folder = tempRepository([
    {
      "CLAUDE.md": "PR #12 is still open. See [it](gone.md).\n",
      "a/SKILL.md": "---\ndescription: Helps.\n---\n\nHelp.\n",
    },
  ]);
  const temporary = tempFolder();
  const { child, ended } = start(args, folder, { PATH: `${bin}:${process.env.PATH}`, TMPDIR: temporary });
  const started = () => readdirSync(join(bin, "started")).map(Number).filter(Boolean);
  await vi.waitFor(() => expect(started()).not.toEqual([]), PATIENCE);
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, stderr: expect.not.stringMatching(/Error|\n\s+at /) });
  await vi.waitFor(() => expect(started().filter(isRunning)).toEqual([]), PATIENCE);
  expect(readdirSync(temporary)).toEqual([]);
});

test("Ctrl-C leaves no lock", async () => {
  // The audit takes its own lock, writes its run folder, then waits for the one that this test holds.
  const folder = pluginRepository({ ".audit/.gitignore": "*\n" });
  await withLock(join(folder, ".audit"), async () => {
    const { child, ended } = start(["plugin", "--record"], folder);
    const has = (name) => existsSync(join(folder, ".audit", name));
    const stages = ["plugin/.lock.owner", "self-audit", "plugin/snapshots/.lock"];
    await vi.waitFor(() => expect(stages.map(has)).toEqual([true, true, false]), PATIENCE);
    child.kill("SIGINT");
    expect(await ended).toEqual({ code: 130, stderr: "" });
  });
  expect(readdirSync(join(folder, ".audit"), { recursive: true }).filter((name) => name.includes(".lock"))).toEqual([]);
});

test.each([[[]], [["--format", "json"]], [["explain"]], [["--help"]]])(
  "audit %j ends quietly when its reader goes away",
  async (args) => {
    const { child, ended } = start(args, tempFolder({ "CLAUDE.md": "# Port\n" }));
    child.stdout.destroy();
    expect(await ended).toEqual({ code: 0, stderr: "" });
  },
);
