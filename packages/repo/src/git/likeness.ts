// Whether two texts are the same file. Licence headers and imports are alike in files that have nothing else in common.

const PROSE = /\.(?:md[cx]?|markdown|rst|txt)$/i;
const COMMENT_OR_IMPORT =
  /^(?:\/[/*]|\*|#(?![[a-z])|<!--|--\s|"""|'''|(?:import|from|package|using|use)\s|export (?:type )?[*{]|["']use )/;

/** The lines that are particular to a file. */
export function substanceOf(path: string, text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line && (PROSE.test(path) || !COMMENT_OR_IMPORT.test(line)));
}

export function countWords(lines: readonly string[]): number {
  return new Set(lines.join(" ").match(/\w+|[\u0080-\uffff]/g)).size;
}

/** The lines that both have, and the share of the longer text that they make up. */
export function overlapOf(left: readonly string[], right: readonly string[]): { lines: string[]; share: number } {
  const unused = new Map<string, number>();
  for (const line of left) unused.set(line, (unused.get(line) ?? 0) + 1);
  const lines = right.filter((line) => {
    const count = unused.get(line) ?? 0;
    unused.set(line, count - 1);
    return count > 0;
  });
  return { lines, share: lines.join("").length / Math.max(1, left.join("").length, right.join("").length) };
}
