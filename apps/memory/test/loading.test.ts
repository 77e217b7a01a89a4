import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN } from "../../../test/support/cli.ts";
import { readJson, tempFolder } from "../../../test/support/files.ts";

const LIST_LOADED = `process.on("exit", () =>
  require("node:fs").writeFileSync(__dirname + "/loaded.json", JSON.stringify(Object.keys(require.cache))));`;

test.each([
  [".claude/rules/a.md", false],
  [".claude/memory/a.md", true],
  [".claude/agent-memory/scout/a.md", true],
  [".claude/agent-memory-local/scout/a.md", true],
])("a bare audit of a folder with %s loads the memory rules: %s", (file, isLoaded) => {
  const home = tempFolder({ "list.cjs": LIST_LOADED });
  const options = { cwd: tempFolder({ [file]: "A fact.\n" }), env: { PATH: process.env.PATH, HOME: home } };
  expect(spawnSync(process.execPath, ["--require", join(home, "list.cjs"), BIN], options).status).toBe(0);
  const loaded = readJson(home, "loaded.json").map((path) => readFileSync(path, "utf8"));
  expect(loaded.some((code) => code.includes("dead-pointer"))).toBe(isLoaded);
});
