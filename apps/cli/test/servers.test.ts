import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { BIN } from "../../../test/support/cli.ts";
import { readText, tempFolder } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

test("an audit loads neither server: it runs with their code removed from the bundle", () => {
  const copy = tempFolder({ "package.json": '{ "type": "module", "version": "0.0.0" }' });
  cpSync(dirname(BIN), `${copy}/dist`, { recursive: true });
  for (const name of readdirSync(`${copy}/dist`).filter((file) => file.endsWith(".js")))
    if (/textDocument\/didOpen|tools\/call/.test(readText(copy, `dist/${name}`))) rmSync(`${copy}/dist/${name}`);

  const options = { cwd: tempFolder({ [SKILL]: skillText() }), env: { HOME: tempFolder() }, input: "" };
  const run = (...args) => spawnSync(process.execPath, [`${copy}/dist/audit.js`, ...args], options);
  expect([run().status, run("--help").status]).toEqual([0, 0]);
  for (const server of ["lsp", "mcp"]) expect(String(run(server).stderr)).toContain("Cannot find module");
});
