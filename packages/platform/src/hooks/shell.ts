// Enough of `sh` to tell which files a hook runs, and whether their paths survive a space.
import type { Span } from "@audit/core";

export interface Word extends Span {
  /** Without its quotes. Variables are left as written. */
  value: string;
  /** The part of it that lies outside quotes. */
  unquoted: string;
}

const SUBSTITUTION = String.raw`\$\([^()]*\)`;
/** The quotes of a `$(…)` are its own, and do not end the string around it. */
const IN_DOUBLE_QUOTES = String.raw`(?:${SUBSTITUTION}|(?!${SUBSTITUTION})[^"\\]|\\.)*`;
const TOKEN = new RegExp(
  String.raw`#[^\n]*|\d?(?:>>?|<)&?|&>|[;&|()\n]|(?:"${IN_DOUBLE_QUOTES}"|'[^']*'|\\.|[^\s;&|()<>"'\\])+`,
  "gs",
);
const PART = new RegExp(String.raw`"(${IN_DOUBLE_QUOTES})"|'([^']*)'|\\(.)|([^"'\\]+)`, "gs");

function wordAt(raw: string, start: number): Word {
  const parts = [...raw.matchAll(PART)];
  return {
    start,
    end: start + raw.length,
    value: parts.map(([, double, single, escaped, bare]) => double ?? single ?? escaped ?? bare).join(""),
    unquoted: parts.map((part) => part[4] ?? "").join(""),
  };
}

/** The words of each simple command, without redirections, leading assignments and keywords. */
export function commandsOf(line: string): Word[][] {
  const commands: Word[][] = [[]];
  /** For each open bracket, the command that goes on after it: only a `$(…)` has one. */
  const interrupted: (Word[] | undefined)[] = [];
  let words = commands[0] as Word[];
  let isRedirected = false;
  for (const { 0: raw, index } of line.matchAll(TOKEN)) {
    const isPrefix = words.length === 0 && /^(?:\w+=|(?:exec|env|nohup|time|if|then|else|do|[{!])$)/.test(raw);
    const isOperator = /^(?:\d?[<>]|&>)/.test(raw);
    if (raw === "(") interrupted.push(line[index - 1] === "$" ? words : undefined);
    if (/^[;&|()\n]$/.test(raw)) {
      const resumed = raw === ")" ? interrupted.pop() : undefined;
      words = resumed ?? [];
      if (!resumed) commands.push(words);
    } else if (!isOperator && !isRedirected && !isPrefix && !raw.startsWith("#")) words.push(wordAt(raw, index));
    isRedirected = isOperator;
  }
  return commands.filter((words) => words.length > 0);
}
