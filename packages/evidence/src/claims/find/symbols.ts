import type { Mention, Statement } from "../claim.ts";
import { isFileName } from "./paths.ts";

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const SYMBOL = new RegExp(
  String.raw`^(?:new |await |[@$<.]|\$\{)?(${NAME}(?:(?:\.|::|#|->)${NAME})*)(?:<[^()]*>)?(\(.*\)|!)?(?: ?\/?>|\})?;?$`,
  "s",
);
const ASSIGNMENT = /^(?:(?:export|const|let|static|final) )*([A-Z][A-Z\d_]{2,}) ?[=:] ?(\S.*?);?$/d;
const PLAIN_SYMBOL =
  /(?<![\w./@$#-])(?:[A-Za-z_]\w{2,80}\(\)|(?:[A-Za-z][a-z\d]{1,30}(?:[A-Z][a-z\d]{1,30}){1,8}|[A-Z][A-Z\d]{0,30}(?:_[A-Z\d]{1,30}){1,8})(?![\w/-]|\.\w))/g;
const VALUE_IN_WORDS =
  /^[`*]{1,3} ?(?:=|is(?: set to)?|defaults to|\((?:default:? |= ?)?) ?`?(-?\d[\d_]*(?:\.\d+)?)`?(?=[,;)]|\.?(?:\s|$))/d;

/** A plain lower-case word could be anything; a hump, an underscore or a call marks a name from code. */
const isDistinctive = (name: string): boolean =>
  name.length > 3 && /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|^[A-Z]\w*[a-z]/.test(name);

export const isLiteral = (value: string): boolean =>
  /^(?:-?\d[\d_]*(?:\.\d+)?|true|false|True|False|"[^"]*"|'[^']*')$/.test(value);

/** The symbol, variable or constant that a code span is. */
export function symbolsIn(statement: Statement, value: string, start: number): Mention[] {
  const end = start + value.length;
  const assigned = ASSIGNMENT.exec(value);
  if (assigned?.[1] && assigned[2]) {
    const [from = 0, to = 0] = assigned.indices?.[2] ?? [];
    // Without spaces it sets an environment variable, and says nothing of a value in the code.
    if (!isLiteral(assigned[2]) || !value.includes(" ")) return [{ kind: "symbol", names: [assigned[1]], start, end }];
    return [
      {
        kind: "constant",
        name: assigned[1],
        value: assigned[2],
        digits: { start: start + from, end: start + to },
        start,
        end,
      },
    ];
  }

  const [, qualified, call] = SYMBOL.exec(value) ?? [];
  if (!qualified || (!call && isFileName(qualified))) return [];
  const parts = qualified.split(/\.|::|#|->/);
  const names = parts.filter((name, index) =>
    index === parts.length - 1
      ? isDistinctive(name) || (Boolean(call) && name.length > 2)
      : /^[A-Z]/.test(name) && isDistinctive(name),
  );
  if (names.length === 0) return [];

  const stated = /^[A-Z][A-Z\d_]+$/.test(value)
    ? VALUE_IN_WORDS.exec(statement.document.text.slice(end, Math.min(statement.end, end + 50)))
    : null;
  if (!stated?.[1]) return [{ kind: "symbol", names, start, end }];
  const [from = 0, to = 0] = stated.indices?.[1] ?? [];
  return [
    { kind: "constant", name: value, value: stated[1], digits: { start: end + from, end: end + to }, start, end },
  ];
}

/** Names from code that are written without backticks. */
export function* plainSymbolsIn({ prose, start }: Statement): Generator<Mention> {
  for (const { 0: word, index } of prose.matchAll(PLAIN_SYMBOL)) {
    const span = { start: start + index, end: start + index + word.length };
    yield { kind: "symbol", names: [word.replace("()", "")], ...span, isTentative: true };
  }
}
