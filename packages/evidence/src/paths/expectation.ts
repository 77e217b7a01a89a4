// Why a path that the repository never had may still be a fault.
import { paths } from "@audit/core";
import type { WorkTree } from "@audit/repo";
import type { Scope } from "../prover/kind.ts";
import { type PathWord, pathWordsOf } from "../reading/path-words.ts";
import { keyOf, locate, readingsOf } from "./resolver.ts";

const FEWEST_NEIGHBOURS = 4;
const SHARE_THAT_EXISTS = 0.8;

const isWithin = (short: readonly string[], long: readonly string[]): boolean =>
  long.reduce((matched, part) => matched + Number(part === short[matched]), 0) >= short.length;

/** The only file of that name, where its path starts the same way and has folders that were left out or put in. */
export function closeMatchOf(written: string, { paths: index }: WorkTree): string | undefined {
  const parts = paths.normalize(written).split("/");
  const [match, another] = index.endingWith(parts.at(-1) ?? "");
  if (!match || another || parts.length < 2 || !index.files.has(match) || !paths.extname(written)) return undefined;
  const real = match.split("/");
  return real[0] === parts[0] && (isWithin(parts, real) || isWithin(real, parts)) ? match : undefined;
}

/** The entries of the drawing, list or table that a path is an entry of. */
function entriesBeside(word: PathWord, { page }: Scope): PathWord[] {
  const listOf = ({ statement: { block, start }, treeTop, start: at }: PathWord): unknown => {
    if (treeTop !== undefined) return block;
    if (!/^[|\s*`]*$/.test(page.document.text.slice(start, at))) return undefined;
    if (block?.type === "table") return block;
    return block?.start === start && block.parent?.type === "listItem" ? block.parent.parent : undefined;
  };
  const list = listOf(word);
  return list ? pathWordsOf(page).filter((other) => other !== word && listOf(other) === list) : [];
}

/** Whether the folder above is there, and the text has its reader run the path or lists it among things that exist. */
export function isExpected(word: PathWord, scope: Scope): boolean {
  const { page, workTree } = scope;
  if (!page.isLoaded || !word.isPlain) return false;
  if (word.treeTop === undefined && closeMatchOf(word.path, workTree)) return true;
  const readings = readingsOf(keyOf(word, page), workTree.root);
  const hasFolder = readings.some(({ path }) => workTree.has(paths.dirname(path)));
  if (!hasFolder || (word.treeTop === undefined && !/\/./.test(paths.normalize(word.path)))) return false;
  if (word.isRun) return true;
  const others = entriesBeside(word, scope);
  const present = others.filter((other) => locate(keyOf(other, page), workTree).length > 0);
  return present.length >= Math.max(FEWEST_NEIGHBOURS, SHARE_THAT_EXISTS * others.length);
}

/** Whether a drawing gives its other entries in full, so that a path which only ends the same way is not this one. */
export function isInExactDrawing(word: PathWord, scope: Scope): boolean {
  const { page, workTree } = scope;
  const others = word.treeTop === undefined ? [] : entriesBeside(word, scope);
  const exact = others.filter((other) => locate({ ...keyOf(other, page), mayBeShortened: false }, workTree).length > 0);
  return exact.length >= Math.max(FEWEST_NEIGHBOURS, SHARE_THAT_EXISTS * others.length);
}
