import { existsSync } from "node:fs";
import { relative } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { findProgram, runGit, Workspace } from "../src/index.ts";

const program = (text = "") => ({ text: `#!/bin/sh\n${text}\n`, mode: 0o755 });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a program is the first executable file in an absolute folder of the PATH", () => {
  const top = tempFolder({ "near/tool": program(), "text/tool": "", "folder/tool/a": "", "bin/tool": program() });
  const near = relative(process.cwd(), `${top}/near`);
  expect(findProgram("tool", { PATH: `:${near}:${top}/text:${top}/folder:${top}/bin` })).toBe(`${top}/bin/tool`);
  expect(findProgram("tool", { PATH: near })).toBeUndefined();
  expect(findProgram("sh", {})).toBeUndefined();
});

test("on Windows it is an .exe on the Path", () => {
  const folder = tempFolder({ tool: program(), "tool.exe": program() });
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  expect(findProgram("tool", { Path: folder })).toBe(`${folder}/tool.exe`);
});

test("git is started by its full path, whatever that holds", async () => {
  const folder = `${tempFolder({ "Program Files (x86)/José/git": program('echo "$0"') })}/Program Files (x86)/José`;
  expect(await runGit(tempFolder(), ["version"], { env: { PATH: folder } })).toBe(`${folder}/git\n`);
});

test("a repository cannot supply git", async () => {
  const folder = writeFiles(tempRepository([{ a: "" }]), { git: program(": > ran") });
  vi.stubEnv("PATH", `.::${process.env.PATH}`);
  expect((await (await new Workspace().history(folder)).log()).commits).toHaveLength(1);
  expect(existsSync(`${folder}/ran`)).toBe(false);
});
