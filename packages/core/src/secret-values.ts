// Where a value ends, and whether it is the secret itself or only stands for one.
import { isSecretName } from "./secret-names.ts";
import type { Span } from "./source-text.ts";

export interface Value extends Span {
  text: string;
  isQuoted: boolean;
}

// A value is judged by its start, so that a text of nothing but names is still read in linear time.
const JUDGED_LENGTH = 200;
const OPENING_QUOTE = /(?:`(?=["'])|[bfr](?=["']))?(\\?["'`])/y;
// In `ask("Password: ")` the quote closes a string.
const AFTER_A_STRING = /^(?:\s|[),;.:\]}]+(?:\s|$))/;
// A separator ends a word only before a space or the next `name=`, since a password may hold one.
const WORD = /(?:(?![,;)\]}.][,;:)\]}.]{0,3}(?:[\s"'`]|$)|[&;,][\w -]{1,30}=|<\/|\\["n])[^\s"'`]){1,200}(?:\.{3})?/y;
const REST_OF_WORD = /[^\s"'`]*/y;

const STAND_INS = [
  /^(?:\$[{(]|\$[A-Za-z_][\w:]*$|\$\d$|%\w+%|%s$|#?\{|<|\[|\()/, // a variable, a template or a blank to fill in
  /^your[\W_]|^(?:\w+[_-])?x{3,}$|^\W+$|\.{3}$|…$/i,
  /^(?:\.\.?|~|\/[a-z]+)\/|^[a-z]+:\/\//, // where the secret is kept
  /^[\w-]{0,11}\*{3,}$/, // masked already
  /^(?:true|false|null|nil|none|undefined)$/i,
];

/** The text that a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The quoted string or the word at an offset, without its quotes. Of a long one, only the start. */
export function valueAt(text: string, offset: number): Value | undefined {
  const [opening = "", quote] = matchAt(OPENING_QUOTE, text, offset) ?? [];
  const start = offset + opening.length;
  const value = quote ? upTo(quote, text.slice(start, start + JUDGED_LENGTH)) : matchAt(WORD, text, start)?.[0];
  return value ? { start, end: start + value.length, text: value, isQuoted: Boolean(quote) } : undefined;
}

function upTo(quote: string, text: string): string | undefined {
  if (AFTER_A_STRING.test(text)) return undefined;
  for (let index = 0; index < text.length; index++) {
    if (text.startsWith(quote, index)) return text.slice(0, index);
    if (text[index] === "\n" || text[index] === "\r") return text.slice(0, index);
    if (text[index] === "\\") index++;
  }
  return text;
}

/** All of a value, however long. */
export function wholeOf({ start, end }: Span, text: string): Span {
  return { start, end: end - start < JUDGED_LENGTH ? end : end + (matchAt(REST_OF_WORD, text, end)?.[0].length ?? 0) };
}

/** Whether a value names a secret, or keeps a place for one. */
export function isStandIn(value: string): boolean {
  return (
    STAND_INS.some((pattern) => pattern.test(value)) || (/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && isSecretName(value))
  );
}
