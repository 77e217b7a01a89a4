// A model without tools sees only what it is sent, so each memory travels with the code that shares its rarest words.

import { isSourceFile } from "@audit/code";
import { cached, groupBy, noProgress, type Progress } from "@audit/core";
import { lineRange, type Passage } from "@audit/judge";
import type { Memory } from "../memory.ts";
import type { TrackedFiles } from "./tracked-files.ts";

const WINDOW_LINES = 25;
const WINDOWS_SHOWN = 6;
/** Longer windows are generated or minified code. */
const LONGEST_WINDOW = 4000;
/** A word in more windows than this points nowhere. */
const COMMON = 300;
const MAY_HOLD_SECRETS = /(?:^|\/)\.env|\.env$|secret|credential/i;
const FILLER = new Set("the and for are not with that thi from all any use has was when into its you".split(" "));

interface Window {
  file: string;
  first: number;
}

/** Words cut to a rough stem, so that "retries" meets `maxRetry`. */
function termsIn(text: string): Set<string> {
  const words = text.match(/\p{Lu}?\p{Ll}{2,40}|\p{Lu}{3,40}(?!\p{Ll})/gu) ?? [];
  const stems = words.map((word) => word.toLowerCase().replace(/(?<=.{3})(?:ies|ied|ing|e[ds]|[esy])$/, ""));
  return new Set(stems.filter((stem) => stem.length > 2 && !FILLER.has(stem)));
}

/** One pass over the repository serves every memory. */
export async function relatedCode(
  memories: readonly Memory[],
  tracked: TrackedFiles,
  progress: Progress = noProgress,
): Promise<Map<Memory, Passage[]>> {
  const wanted = new Map(memories.map((memory) => [memory, termsIn(`${memory.summary} ${memory.body}`)]));
  const windowsWith = new Map(
    [...wanted.values()].flatMap((terms) => Array.from(terms, (term) => [term, [] as Window[]])),
  );
  const files = (await tracked.list()).filter((file) => isSourceFile(file) && !MAY_HOLD_SECRETS.test(file));
  const task = progress("Finding related code", files.length);
  for (const file of files) {
    task.advance();
    const source = tracked.read(file);
    for (let first = 1; source && first <= source.lineCount; first += WINDOW_LINES) {
      const text = source.text.slice(source.line(first).start, source.line(first + WINDOW_LINES).start);
      if (text.length > LONGEST_WINDOW) continue;
      const window = { file, first };
      for (const term of termsIn(`${file} ${text}`))
        if ((windowsWith.get(term)?.push(window) ?? 0) > COMMON) windowsWith.delete(term);
    }
  }
  task.finish();

  const sources = new Map<string, Passage["source"] | undefined>();
  const passagesFor = (terms: ReadonlySet<string>): Passage[] =>
    [...groupBy(bestWindows(terms, windowsWith), ({ file }) => file)].flatMap(([file, windows]) => {
      const source = cached(sources, file, () => tracked.read(file));
      if (!source) return [];
      return {
        source,
        file,
        lines: windows.flatMap(({ first }) => lineRange(source, first, first + WINDOW_LINES - 1)),
      };
    });
  return new Map(Array.from(wanted, ([memory, terms]) => [memory, passagesFor(terms)]));
}

function bestWindows(terms: ReadonlySet<string>, windowsWith: ReadonlyMap<string, Window[]>): Window[] {
  const scores = new Map<Window, number>();
  for (const term of terms) {
    const windows = windowsWith.get(term) ?? [];
    for (const window of windows) scores.set(window, (scores.get(window) ?? 0) + Math.log(1 + COMMON / windows.length));
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, WINDOWS_SHOWN)
    .map(([window]) => window);
}
