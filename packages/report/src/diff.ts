import { maskSecrets } from "@audit/core";
import { structuredPatch } from "diff";
import { printable } from "./printable.ts";
import { type TerminalOptions, terminalOf } from "./terminal.ts";

/** One file before and after a change. A side is missing where the file does not exist. */
export interface FileDiff {
  path: string;
  /** Where a moved file ends up. */
  to?: string | undefined;
  before?: string | undefined;
  after?: string | undefined;
}

/** An empty range is named by the line before it. */
const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

/** Unified diffs for a person to approve, with secrets masked. */
export function renderDiff(files: readonly FileDiff[], options: TerminalOptions = {}): string {
  const { paint } = terminalOf(options);
  const colors: Record<string, (text: string) => string> = { "+": paint.green, "-": paint.red };
  const lines = files.flatMap(({ path, to = path, before, after }) => {
    const [old = "", current = ""] = [before, after].map((text) => maskSecrets(text ?? "").replace(/\r\n?/g, "\n"));
    const { hunks } = structuredPatch(path, to, old, current, undefined, undefined, { context: 2 });
    return [
      paint.bold(`--- ${before === undefined ? "/dev/null" : printable(path)}`),
      paint.bold(`+++ ${after === undefined ? "/dev/null" : printable(to)}`),
      ...hunks.flatMap((hunk) => [
        paint.cyan(`@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`),
        ...hunk.lines.map((line) => (colors[line[0] ?? ""] ?? String)(printable(line))),
      ]),
    ];
  });
  return lines.map((line) => `${line}\n`).join("");
}
