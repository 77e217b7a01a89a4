// The flags and subcommands of a command, with the program that is given them.
import { type Command, scriptOf, type Word } from "@audit/code";
import { foldersOf, VARIABLE } from "../paths/pointer.ts";
import type { PathKey } from "../paths/resolver.ts";
import type { Mention } from "../prover/kind.ts";
import type { Page } from "../prover/page.ts";

export interface Argument {
  /** A flag with its dashes, or a subcommand. */
  word: string;
  /** As written. Empty where a build tool runs the project's own. */
  program: string;
  /** Where the program is given as a file. */
  script: PathKey | undefined;
}

const SCRIPT = new RegExp(String.raw`^(?:${VARIABLE})?([\w./-]+\.(?:py|sh|bash|[cm]?[jt]s))$`);
/** These run the program that is named next. */
const LAUNCHER = /^(?:(?:uv|poetry|pipenv|pdm) run|(?:pnpm|bundle) exec|npx|bunx|uvx) (?!-)/;
const ALWAYS_KNOWN = ["--help", "--version", "help"];

/** The program, and the words after it. */
function split(words: readonly Word[]): [string, readonly Word[]] | undefined {
  const opening = words
    .map(({ value }) => `${value} `)
    .slice(0, 3)
    .join("");
  if (opening.startsWith("cargo run ")) {
    const dashes = words.findIndex(({ value }) => value === "--");
    return dashes < 0 ? undefined : ["", words.slice(dashes + 1)];
  }
  if (opening.startsWith("go run .")) return ["", words.slice(3)];
  const own = words.slice(LAUNCHER.exec(opening)?.[0].trim().split(" ").length ?? 0);
  const program = scriptOf(own);
  return program && [program.value, own.slice(own.indexOf(program) + 1)];
}

export function argumentsOf({ words }: Command, page: Page): Mention<Argument>[] {
  const [program, rest] = split(words) ?? [];
  if (program === undefined || !rest) return [];
  const [, shell, braces, path] = SCRIPT.exec(program) ?? [];
  const variable = shell ?? braces;
  const starts = variable ? foldersOf(variable, page) : [page.bundle ?? page.folder, ...page.folders];
  const script = path ? { path, starts, isAnchored: variable !== undefined } : undefined;
  const end = rest.findIndex(({ value }) => value === "--");
  return (end < 0 ? rest : rest.slice(0, end)).flatMap(({ unquoted, start }, index) => {
    const word = (index === 0 ? /^(?:--)?[a-z][\w-]+(?==|$)/ : /^--[a-z][\w-]+(?==|$)/).exec(unquoted)?.[0];
    if (!word || ALWAYS_KNOWN.includes(word)) return [];
    return { start, end: start + word.length, key: { word, program, script }, force: "tentative" as const };
  });
}
