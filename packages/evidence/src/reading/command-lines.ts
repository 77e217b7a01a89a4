// The shell commands that a page gives, in fences and in code spans.
import { type Command, commandsOf } from "@audit/code";
import type { Statement } from "@audit/markdown";
import type { Page } from "../prover/page.ts";

const LONGEST_COMMAND = 1000;
const CONTINUED = /(?:.*\\(?:\r\n?|\n))*.*/y;

export interface CommandLine {
  statement: Statement;
  commands: Command[];
}

/** A line that ends in a backslash is read with those that follow it. */
export function commandLinesIn(statement: Statement): CommandLine[] {
  const { form, codeSpans, document, start, prose } = statement;
  if (form === "command" && /\\\s*$/.test(document.text.slice(Math.max(0, start - 20), start))) return [];
  CONTINUED.lastIndex = start;
  const joined = (): string =>
    (CONTINUED.exec(document.text)?.[0] ?? "").replace(/\\?[\r\n]/g, (end) => " ".repeat(end.length));
  const lines = form === "command" ? [{ value: prose.endsWith("\\") ? joined() : prose, start }] : codeSpans;
  return lines
    .filter(({ value }) => value.length <= LONGEST_COMMAND && /\S\s+\S/.test(value))
    .map((line) => ({ statement, commands: commandsOf(line.value, line.start) }));
}

const read = ({ statements }: Page): CommandLine[] => statements.flatMap(commandLinesIn);

export const commandLinesOf = (page: Page): CommandLine[] => page.once(read);
