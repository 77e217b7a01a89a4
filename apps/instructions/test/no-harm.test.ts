import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, placesOf, report } from "../../../test/support/cli.ts";
import { git, readText, tempFolder, tempRepository } from "../../../test/support/files.ts";

const CART = "export function totalPrice(prices: number[]) {\n  return prices.length;\n}\n";
const MOVE = [{ "src/cart.ts": CART }, { "src/cart.ts": null, "src/basket.ts": CART }];
const told = (text, before, ...later) => tempRepository([{ ...before, "CLAUDE.md": `${text}\n` }, ...later]);
const manifest = (zod) => ({ "package.json": JSON.stringify({ dependencies: { zod } }) });

test.each([
  [
    "changed-constant",
    "`MAX_TRIES = 3` must stay.",
    [{ "pay.py": "MAX_TRIES = 3\n" }, { "pay.py": "MAX_TRIES = 9\n" }],
  ],
  ["outdated-version", "We use zod 3.22.", [manifest("^3.22.0"), manifest("^4.1.0")]],
  ["drifted-count", "`src/` has 2 files.", [{ "src/a.ts": "a", "src/b.ts": "b" }, { "src/c.ts": "c" }]],
  ["moved-path", "```sh\ncp src/cart.ts src/basket.ts\n```", MOVE],
  ["moved-path", "Keep `src/cart.ts` and `src/basket.ts` in step.", MOVE],
])("%s is reported, and no safe fix rewrites %j", async (rule, text, history) => {
  const folder = told(text, ...history);
  expect((await report(["--fix", "--yes"], folder)).findings).toMatchObject([{ rule }]);
  expect(readText(folder, "CLAUDE.md")).toBe(`${text}\n`);
});

test("the new value of a secret is in no output", async () => {
  const setting = (value) => ({ "conf.py": `DB_PASSWORD = "${value}"\n` });
  const folder = told('We set `DB_PASSWORD = "sesame"`.', setting("sesame"), setting("tumbler"));
  const { stdout, stderr } = await cli(["--fix", "--unsafe", "--record", "--format", "json"], folder);
  expect(stdout).toContain("has another value now");
  expect(stdout + stderr + readText(folder, ".audit/ledger.json")).not.toContain("tumbler");
});

const CHECKOUTS = {
  shallow: (folder) => {
    const clone = tempFolder();
    git(clone, ["clone", "--quiet", "--depth", "1", `file://${folder}`, "."]);
    return clone;
  },
  "not in a git repository": (folder) => {
    rmSync(join(folder, ".git"), { recursive: true });
    return folder;
  },
  squash: (folder) => {
    git(folder, ["checkout", "--quiet", "--orphan", "squashed"]);
    git(folder, ["commit", "--quiet", "-m", "everything"]);
    return folder;
  },
};

test.each(Object.entries(CHECKOUTS))("a mention that leads to nothing is no pass: %s", async (cause, obtain) => {
  const outcomeOf = async (text) => (await report([], obtain(told(text, ...MOVE)))).check("stale-claims");
  expect(await outcomeOf("Totals are in `src/cart.ts`.")).toMatchObject({
    status: "warn",
    unchecked: [
      { reason: expect.stringContaining(cause), places: [{ file: "CLAUDE.md", line: 1, subject: "src/cart.ts" }] },
    ],
  });
  expect((await outcomeOf("Totals are in `src/basket.ts`.")).status).toBe("pass");
});

test("an id that is percent-encoded is an anchor", async () => {
  const text = "See [a](menu.md#caf%C3%A9), [b](menu.md#café) and\n[c](menu.md#th%C3%A9).";
  const folder = told(text, { "menu.md": '# Menu\n\n<a id="caf%C3%A9"></a>\nCoffee.\n' });
  expect(placesOf(await report([], folder))).toEqual(["dead-anchor CLAUDE.md:2"]);
});
