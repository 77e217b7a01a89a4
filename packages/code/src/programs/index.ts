import { withSyntax } from "../syntax/parse.ts";
import { uses } from "../words.ts";
import { argparse } from "./argparse.ts";
import { clap } from "./clap.ts";
import { click } from "./click.ts";
import { cobra } from "./cobra.ts";
import { commander } from "./commander.ts";
import type { Framework } from "./framework.ts";
import { shellCase } from "./shell-case.ts";
import { yargs } from "./yargs.ts";

const FRAMEWORKS = [argparse, click, commander, yargs, clap, cobra, shellCase];

export interface CommandLine {
  /** Flags with their dashes, and subcommands. */
  words: Set<string>;
  /** The file alone refuses every other flag. */
  isClosed: boolean;
}

/** A file that declares a flag or a subcommand holds one of these words. */
export const COMMAND_LINE_MARKS = FRAMEWORKS.flatMap(({ marks }) => marks);

const frameworksOf = (file: string, text: string): Framework[] =>
  FRAMEWORKS.filter(({ files, marks }) => files.test(file) && marks.some((mark) => uses(mark, text)));

/** The ways in which source code may spell a flag or a subcommand. */
export function spellingsOf(word: string): string[] {
  const parts = word.replace(/^--(?:no-)?/, "").split("-");
  const pascal = parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join("");
  return [...new Set([parts.join("-"), parts.join("_"), pascal, parts[0] + pascal.slice(parts[0]?.length)])];
}

/** What a file declares for its command line. `undefined` where it uses no library that is known. */
export async function readCommandLine(file: string, text: string): Promise<CommandLine | undefined> {
  const frameworks = frameworksOf(file, text);
  if (frameworks.length === 0) return undefined;
  return withSyntax(file, text, (root, language) => ({
    words: new Set(frameworks.flatMap((framework) => framework.words(root, language))),
    isClosed: !root.hasError && frameworks.every((framework) => framework.isClosed?.(text)),
  }));
}
