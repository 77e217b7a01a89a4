// Times a cold default audit beside the skill linters that are on npm, in turn, on one large public collection.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { checkout } from "../ecosystem/checkout.ts";
import type { Repository } from "../ecosystem/data.ts";
import { BIN, generate, median, type Result, timeNode } from "../measure.ts";

const COLLECTION = "sickn33/antigravity-awesome-skills";
const ROUNDS = 7;
const PEERS = [
  {
    name: "skill-check@1.2.0",
    command: ["skill-check", "check", ".", "--no-security-scan", "--no-installs", "--no-open", "--format", "json"],
  },
  { name: "claude-code-lint@0.5.0", command: ["claudelint", "check-all", "--no-cache", "--format", "json"] },
];

export async function run(): Promise<Result[]> {
  const listed: Repository[] = JSON.parse(
    readFileSync(new URL("../ecosystem/repositories.json", import.meta.url), "utf8"),
  );
  const tree = checkout(listed.find(({ name }) => name === COLLECTION) as Repository, {
    cache: join(homedir(), ".cache/audit-ecosystem"),
    clones: process.env.AUDIT_CLONES,
  });
  const installed = generate();
  execFileSync("npm", ["install", "--prefix", installed, "--ignore-scripts", ...PEERS.map(({ name }) => name)]);

  const commands = [
    [BIN, "--format", "json"],
    ...PEERS.map(({ command: [program = "", ...args] }) => [join(installed, "node_modules/.bin", program), ...args]),
  ];
  const rounds = Array.from({ length: ROUNDS }, () => commands.map((command) => timeNode(command, tree)));
  const of = (tool: number, measure: "seconds" | "mebibytes"): number[] =>
    rounds.map((round) => round[tool]?.[measure] ?? 0);
  const figure = (tool: number): string =>
    `${median(of(tool, "seconds")).toFixed(2)} s, ${Math.round(median(of(tool, "mebibytes")))} MiB`;

  return [
    { what: `audit on ${COLLECTION}`, figure: figure(0), bar: "150 MiB", holds: median(of(0, "mebibytes")) < 150 },
    ...PEERS.map(({ name }, index) => {
      const theirs = of(index + 1, "seconds");
      const ratio = median(of(0, "seconds").map((seconds, round) => seconds / (theirs[round] ?? 0)));
      const what = `audit's time over that of ${name} (${figure(index + 1)})`;
      return { what, figure: `×${ratio.toFixed(2)}`, bar: "×1", holds: ratio <= 1 };
    }),
  ];
}
