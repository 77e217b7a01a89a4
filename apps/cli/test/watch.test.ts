import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, cli } from "../../../test/support/cli.ts";
import { git, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";

test("--watch audits again after an edit, a commit and a broken config, until Ctrl-C", async () => {
  const folder = tempRepository([
    {
      "CLAUDE.md": "Totals are in `src/cart.ts`.\n",
      "src/cart.ts": "export const cartTotal = (prices) => prices.reduce((sum, price) => sum + price, 0);\n",
    },
  ]);
  const child = spawn(process.execPath, [BIN, "--watch"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: tempFolder() },
  });
  onTestFinished(() => child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  async function sees(text) {
    await vi.waitFor(() => expect(output.includes(text) && output.includes("Watching")).toBe(true), 30_000);
    output = "";
  }

  await sees("No findings.");
  git(folder, ["mv", "src/cart.ts", "src/basket.ts"]);
  await sees("moved-path");
  git(folder, ["commit", "-m", "rename"], { date: "2026-03-01T12:00:00Z" });
  await sees('"rename"');
  writeFiles(folder, { "audit.config.json": "{" });
  await sees("not valid JSON");
  writeFiles(folder, { "audit.config.json": "{}", "CLAUDE.md": "Totals are in `src/basket.ts`.\n" });
  await sees("No findings.");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});

test.each(["--fix", "--record", "--review", "--update-baseline"])("--watch refuses %s", async (flag) => {
  expect(await cli(["--watch", flag], tempFolder())).toMatchObject({
    exit: 2,
    stderr: `audit: --watch cannot be combined with ${flag}.\n`,
  });
});
