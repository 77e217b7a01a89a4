import type { LineRange } from "./forges.ts";

/** Lines as a forge numbers them, without trailing white space. */
export function linesOf(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => line.trimEnd());
}

const MAX_CONTEXT = 20;

/**
 * Where a range of `before` is in `after`. `ambiguous`: the same lines are in several places. `changed`: some of them
 * survive. `gone`: none does.
 */
export function relocate(
  before: readonly string[],
  range: LineRange,
  after: readonly string[],
): LineRange | "ambiguous" | "changed" | "gone" {
  const from = range.first - 1;
  const cited = before.slice(from, range.last);
  let starts: number[] = [];
  for (let at = after.indexOf(cited[0] ?? ""); at >= 0; at = after.indexOf(cited[0] ?? "", at + 1)) {
    if (cited.every((line, index) => after[at + index] === line)) starts.push(at);
  }

  if (starts.length === 0) {
    const remaining = new Set(after.map((line) => line.trim()));
    const survives = cited.some((line) => /\w{3}/.test(line) && remaining.has(line.trim()));
    // One edited line leaves nothing to recognise, so it is never called gone.
    return survives || cited.length === 1 ? "changed" : "gone";
  }

  // A short range can recur; its neighbours tell the copies apart.
  for (let reach = 1; starts.length > 1 && reach <= MAX_CONTEXT; reach++) {
    for (const step of [-reach, cited.length - 1 + reach]) {
      const matching = starts.filter((start) => after[start + step] === before[from + step]);
      if (matching.length > 0) starts = matching;
    }
  }
  const start = starts.includes(from) ? from : starts.length === 1 ? starts[0] : undefined;
  return start === undefined ? "ambiguous" : { first: start + 1, last: start + cited.length };
}
