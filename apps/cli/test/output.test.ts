import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, TODAY } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";

const SPOILT_IMPORT = "Read @docs/pricing.md, then start.\n";
const project = (more = {}) => tempFolder({ "CLAUDE.md": SPOILT_IMPORT, "docs/pricing.md": "# Prices\n", ...more });
const read = (folder, file) => readFileSync(`${folder}/${file}`, "utf8");

test.each([
  ["report.html", "html"],
  ["REPORT.HTM", "html"],
  ["report.json", "json"],
  ["report.sarif", "sarif"],
  ["report.sarif.json", "sarif"],
  ["report.md", "markdown"],
  ["report.log", "text"],
  ["json", "text"],
])("--output %s is written as %s", async (file, format) => {
  const folder = project();
  // The HTML page tells the second at which it was made.
  const printed = await cli(["--format", format, "--now", TODAY], folder);
  expect(await cli(["--output", file, "--now", TODAY], folder)).toMatchObject({
    exit: printed.exit,
    stdout: "",
    stderr: expect.stringContaining("1 finding in 1 file"),
  });
  expect(read(folder, file)).toBe(printed.stdout);
});

test("--format comes before the ending", async () => {
  const folder = project();
  await cli(["instructions", "--format", "json", "--output", "out.md"], folder);
  expect(JSON.parse(read(folder, "out.md")).findings).toHaveLength(1);
});

test("--output - is stdout", async () => {
  const folder = project();
  expect(await cli(["--output", "-"], folder)).toEqual(await cli([], folder));
  expect(existsSync(`${folder}/-`)).toBe(false);
});

test.each([
  ["--output", "no/out.txt", "no such file or folder"],
  ["--output", "docs", "it is a folder; name a file in it"],
  ["--output", "reports/", "it is a folder; name a file in it"],
  ["--output", "CLAUDE.md/out.txt", "part of its path is not a folder"],
  ["--review-export", "no/questions.json", "no such file or folder"],
])("%s %s is refused before anything is fixed", async (flag, file, cause) => {
  const folder = project();
  expect(await cli(["--fix", "--yes", flag, file], folder)).toEqual({
    exit: 2,
    stdout: "",
    stderr: `audit: ${file}: ${cause}\n`,
  });
  expect(read(folder, "CLAUDE.md")).toBe(SPOILT_IMPORT);
});

test("a run that fails leaves the earlier report whole, and no new file", async () => {
  const folder = project();
  await cli(["--output", "old.json"], folder);
  const earlier = read(folder, "old.json");
  for (const file of ["old.json", "new.json"]) expect((await cli(["nowhere", "--output", file], folder)).exit).toBe(2);
  expect([read(folder, "old.json"), existsSync(`${folder}/new.json`)]).toEqual([earlier, false]);
});

test("the text report says where its paths start, when that is not the current folder", async () => {
  const folder = project();
  const rootLine = async (args, cwd) => /^Paths start at .*/m.exec((await cli(args, cwd)).stdout)?.[0];
  expect(await rootLine([folder], tempFolder())).toBe(`Paths start at ${folder}`);
  expect(await rootLine([], folder)).toBeUndefined();
  expect(await rootLine([folder, "--skip", "imports"], tempFolder())).toBeUndefined();
});
