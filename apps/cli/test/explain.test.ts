import { expect, test } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";

const explain = (...args) => cli(["explain", ...args], tempFolder());

test("a rule is explained by its id or alias, with both examples and its options", async () => {
  const { stdout, exit } = await explain("stale-date");
  expect(exit).toBe(0);
  expect(stdout).toMatch(/^## stale-date\n.*`maxAgeDays`.*\*\*Reported\*\*.*2024-02-01.*\*\*Not reported\*\*.*v2\.3/s);
  expect((await explain("CHECK-1")).stdout).toBe(stdout);
});

test("without a name, every rule is listed once", async () => {
  const ids = JSON.parse((await explain("--format", "json")).stdout).rules.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["moved-path", "number-drift", "malformed-file", "unused-suppression"]));
  expect(new Set(ids).size).toBe(ids.length);
  expect((await explain()).stdout).toMatch(/oversized-skill +low +--profile strict +skills/);
});

test("a misspelt name gets a suggestion", async () => {
  expect(await explain("moved-paht")).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("Did you mean moved-path?"),
  });
});
