import { execFileSync } from "node:child_process";
import { generate, type Result, timeCli } from "./measure.ts";

/** Four times the text takes sixteen times as long where time is quadratic. */
const MAX_GROWTH = 8;

export function growthResult(what: string, growth: number, detail = ""): Result {
  const figure = `×${growth.toFixed(1)}${detail}`;
  return { what: `${what}, on four times the text`, figure, bar: `×${MAX_GROWTH}`, holds: growth <= MAX_GROWTH };
}

/** Times every rule on a repository of these files. */
export function audit(files: Record<string, string>): ReturnType<typeof timeCli> {
  const folder = generate(Object.entries(files));
  const git = (command: string): unknown => execFileSync("git", command.split(" "), { cwd: folder });
  git("init --quiet");
  git("-c user.name=bench -c user.email=bench@example.com commit --quiet --allow-empty -m start");
  return timeCli(["--verbose", "--profile", "strict,portable,rune"], folder);
}
