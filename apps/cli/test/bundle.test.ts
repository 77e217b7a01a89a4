import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, spawnCli } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";

const ARGS = ["instructions", "--format", "json", "--now", "2026-12-25"];

test("a copy of the bundle needs nothing else", () => {
  const project = tempFolder({ "CLAUDE.md": "Follow [the steps](docs/steps.md).\n" });
  const copy = tempFolder();
  cpSync(join(dirname(BIN), "../package.json"), join(copy, "package.json"));
  cpSync(dirname(BIN), join(copy, "dist"), { recursive: true });

  const options = { cwd: project, env: { PATH: process.env.PATH, HOME: tempFolder() }, encoding: "utf8" };
  const { findings } = JSON.parse(spawnSync(process.execPath, [join(copy, "dist/audit.js"), ...ARGS], options).stdout);
  expect(findings).toMatchObject([{ rule: "missing-link-target" }]);
  expect(findings).toEqual(JSON.parse(spawnCli(ARGS, project).stdout).findings);
});
