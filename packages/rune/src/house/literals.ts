// Reads the constants that Rune writes as JavaScript in Markdown, and as shell. Nothing is ever run.
import type { Place, SourceText } from "@audit/core";

export interface Named {
  name: string;
  at: Place;
}

export interface CaseArm {
  names: Named[];
  /** What the arm echoes. */
  value: string;
  at: Place;
}

/** The text between an opening and a closing pattern, with comments blanked so that offsets hold. */
function bodyOf(source: SourceText, opening: RegExp, closing: RegExp): { text: string; offset: number } | undefined {
  const match = opening.exec(source.text);
  if (!match) return undefined;
  const offset = match.index + match[0].length;
  const rest = source.text.slice(offset).replace(/(?<=^|\s)(?:\/\/|#).*/gm, (comment) => " ".repeat(comment.length));
  const end = rest.search(closing);
  return end < 0 ? undefined : { text: rest.slice(0, end), offset };
}

function placeOf(source: SourceText, start: number, text: string): Place {
  return source.at({ start, end: start + text.length });
}

/** The words of `const NAME = [ … ]`, or of a shell's `NAME=( … )`. */
export function listIn(source: SourceText, name: string): Named[] | undefined {
  const body = bodyOf(source, new RegExp(`^(?:const ${name} ?= ?(?:new Set\\()?\\[|${name}=\\()`, "m"), /[\])]/);
  return (
    body &&
    [...body.text.matchAll(/\w+/g)].map(({ 0: word, index }) => ({
      name: word,
      at: placeOf(source, body.offset + index, word),
    }))
  );
}

/** The properties of `const NAME = { … }`. Of `override ?? 900_000` the value is the default. */
export function mapIn(source: SourceText, name: string): (Named & { value: string })[] | undefined {
  const body = bodyOf(source, new RegExp(`^const ${name} ?= ?\\{`, "m"), /\}/);
  return (
    body &&
    [...body.text.matchAll(/(?<![\w.])(\w+)["']?:([^,\r\n]+)/g)].map(({ 1: key = "", 2: value = "", index }) => ({
      name: key,
      value: (value.split("??").at(-1) ?? "").trim().replace(/^["']|["']$/g, ""),
      at: placeOf(source, body.offset + index, key),
    }))
  );
}

/** The arms of the `case` in a shell function. */
export function armsIn(source: SourceText, name: string): CaseArm[] | undefined {
  const body = bodyOf(source, new RegExp(`^${name}\\(\\) ?\\{`, "m"), /^\}/m);
  if (!body) return undefined;
  const locals = new Map([...body.text.matchAll(/\blocal (\w+)="([^"\r\n]*)"/g)].map(([, key, value]) => [key, value]));
  return [...body.text.matchAll(/^[ \t]*([\w|]+)\)\s*echo "([^"]*)"/dgm)].map(
    ({ 1: labels = "", 2: value = "", indices }) => ({
      names: [...labels.matchAll(/\w+/g)].map(({ 0: word, index }) => ({
        name: word,
        at: placeOf(source, body.offset + (indices?.[1]?.[0] ?? 0) + index, word),
      })),
      value: value.replace(/\$\{?(\w+)\}?/g, (whole, key) => locals.get(key) ?? whole),
      at: placeOf(source, body.offset + (indices?.[2]?.[0] ?? 0), value),
    }),
  );
}
