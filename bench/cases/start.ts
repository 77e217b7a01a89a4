import { BIN, generate, median, type Result, timeNode } from "../measure.ts";

export async function run(): Promise<Result[]> {
  const empty = generate();
  const rounds = Array.from({ length: 21 }, () =>
    [
      ["-e", "0"],
      [BIN, "--version"],
    ].map((command) => timeNode(command, empty).seconds),
  );
  const [node = 0, audit = 0] = [0, 1].map((index) => median(rounds.map((round) => round[index] ?? 0)));
  const figure = `${Math.round(audit * 1000)} ms against ${Math.round(node * 1000)} ms`;
  return [{ what: "audit --version against node -e 0", figure, bar: "×2", holds: audit < 2 * node }];
}
