import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, spawnCli } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";

const ARGS = ["instructions", "--format", "json", "--now", "2026-12-25"];
const isBytecode = (path) => path.includes("bytecode-");

function spoil(dist) {
  for (const name of readdirSync(dist, { recursive: true }).filter((path) => path.endsWith(".bin")))
    writeFileSync(join(dist, name), "not bytecode");
}

test.each([
  ["without its bytecode", (path) => !isBytecode(path), () => {}],
  ["with bytecode that V8 refuses", () => true, spoil],
])("the bundle gives the same findings %s", (_name, filter, change) => {
  const project = tempFolder({ "CLAUDE.md": "Follow [the steps](docs/steps.md).\n" });
  const copy = tempFolder();
  cpSync(join(dirname(BIN), "../package.json"), join(copy, "package.json"));
  cpSync(dirname(BIN), join(copy, "dist"), { recursive: true, filter });
  change(join(copy, "dist"));

  const options = { cwd: project, env: { PATH: process.env.PATH, HOME: tempFolder() }, encoding: "utf8" };
  const { findings } = JSON.parse(spawnSync(process.execPath, [join(copy, "dist/audit.js"), ...ARGS], options).stdout);
  expect(findings).toMatchObject([{ rule: "missing-link-target" }]);
  expect(findings).toEqual(JSON.parse(spawnCli(ARGS, project).stdout).findings);
});
