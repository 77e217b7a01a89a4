import { expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { commit, git, tempFolder, tempRepository } from "../../../test/support/files.ts";

test.each(["side", "merge"])("a name that the %s commit removed is traced to it", async (remover) => {
  const filler = "// More.\n".repeat(10);
  const cart = (first, last) => ({ "src/cart.ts": `${first}\n${filler}${last}\n` });
  const definition = "export function roundTotal() {}";
  const folder = tempRepository([{ "CLAUDE.md": "Call `roundTotal()` on every sum.\n", ...cart(definition, "// a") }]);
  git(folder, ["checkout", "--quiet", "-b", "side"]);
  commit(folder, cart(remover === "side" ? "" : `${definition} // b`, "// a"), "2026-02-01T12:00:00Z", "side");
  git(folder, ["checkout", "--quiet", "main"]);
  commit(folder, cart(definition, "// c"), "2026-03-01T12:00:00Z", "main");
  git(folder, ["merge", "--quiet", "--no-commit", "side"]);
  commit(folder, cart("", "// c"), "2026-04-01T12:00:00Z", "merge");
  const { findings } = await report([], folder);
  expect(findings).toMatchObject([{ evidence: [{ note: expect.stringContaining(`"${remover}"`) }] }]);
});

test("warns of a SARIF log that code scanning would refuse, and leaves it whole", async () => {
  const imports = Array.from({ length: 250 }, (_, n) => `@gone/${n}.md\n\n`).join("");
  const files = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`${n}/CLAUDE.md`, imports]));
  const run = (more) => cli(["--only", "missing-import", "--format", "sarif"], tempFolder({ ...files, ...more }));
  expect((await run({})).stderr).toBe("");
  const { stdout, stderr } = await run({ "CLAUDE.md": "@gone.md\n" });
  expect(stderr).toContain("has 25,001 results, and GitHub code scanning refuses more than 25,000");
  expect(JSON.parse(stdout).runs[0].results).toHaveLength(25_001);
}, 120_000);
