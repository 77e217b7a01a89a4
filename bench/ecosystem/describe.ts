import { readFileSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { decodeText, maskSecrets } from "../../packages/core/src/index.ts";
import type { Found } from "./survey.ts";

const WIDTH = 300;

/** Third-party text must not reach the terminal as escape sequences. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "?");

export function headline({ repository, file, line, rule, message }: Found): string {
  return printable(`${repository} ${file}:${line} [${rule}] ${message}`);
}

function linesAround(root: string, file: string, line: number, reach: number): string[] {
  let text: string;
  try {
    const path = realpathSync(resolve(root, file));
    if (!path.startsWith(realpathSync(root) + sep)) return [];
    text = decodeText(readFileSync(path))?.text ?? "";
  } catch {
    // A finding may be about a folder, or a file that cannot be read.
    return [];
  }
  const first = Math.max(1, line - reach);
  return text
    .split(/\r\n?|\n/)
    .slice(first - 1, line + reach)
    .map((content, index) => {
      const mark = first + index === line ? ">" : " ";
      return `  ${mark} ${first + index} | ${maskSecrets(content).slice(0, mark === ">" ? 4 * WIDTH : WIDTH)}`;
    });
}

/** A finding with its surroundings, evidence and related places: enough to judge it. */
export function describe(finding: Found, reach: number): string {
  const { root, file, line, severity, fingerprint, help, evidence, related } = finding;
  return printable(
    [
      headline(finding),
      `  ${severity}, ${fingerprint}, in ${root}`,
      ...linesAround(root, file, line, reach),
      `  help: ${help}`,
      ...evidence.map(({ kind, ref, note }) => `  evidence: ${kind} ${ref} ${note ?? ""}`),
      ...related.slice(0, 3).map((place) => `  related: ${place.file}:${place.line} ${place.excerpt ?? ""}`),
      "",
    ].join("\n"),
  );
}
