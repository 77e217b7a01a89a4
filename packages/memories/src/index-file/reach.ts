// Which memories an agent can find, starting from the index.
import { paths } from "@audit/core";
import { foldName, type Memory } from "../memory.ts";
import { pointersIn } from "./pointers.ts";

/** A name without `.md`: in backticks, or so long that it cannot be ordinary words. */
const BARE_NAME = /`([^`\r\n]{1,200})`|(?<![\w./-])([a-z\d]+(?:_[a-z\d]+|-[a-z\d]+-[a-z\d]+)[\w-]*)/gi;
const WILDCARD = /`([\w-]{2,100})\*(?:\.md)?`/g;
const FOLDER = /(?<![\w./-])(?:\.\/)?((?:[\w.-]{1,100}\/){1,8})(?![\w.-])/g;
/** These are kept out of the index on purpose. */
const SET_ASIDE = /(?:^|\/)[._]*(?:archived?|archives|old|templates?)\/|(?:^|[/._-])template\.md$|(?:^|\/)README\.md$/i;

function* namedBy({ document }: Memory, memories: ReadonlySet<Memory>): Generator<Memory> {
  const pointers = pointersIn(
    document,
    Array.from(memories, ({ path }) => path),
  );
  const targets = new Set(pointers.map(({ target }) => target));
  const names = new Set([
    ...pointers.flatMap(({ target, label }) => (label ? [] : foldName(paths.basename(target)))),
    ...Array.from(document.text.matchAll(BARE_NAME), (match) => foldName(match[1] ?? match[2] ?? "")),
  ]);
  const own = paths.dirname(document.path);
  const folders = new Set(Array.from(document.text.matchAll(FOLDER), ([, path = ""]) => paths.resolve(own, path)));
  const prefixes = Array.from(document.text.matchAll(WILDCARD), ([, prefix = ""]) => foldName(prefix));
  for (const memory of memories) {
    const folder = paths.dirname(memory.path);
    const isInNamedFolder = folder !== own && (folders.has(folder) || targets.has(folder));
    const isNamed = [memory.name, paths.basename(memory.path)].some((name) => names.has(foldName(name)));
    const isInSeries = prefixes.some((prefix) => foldName(paths.basename(memory.path)).startsWith(prefix));
    if (targets.has(memory.path) || isNamed || isInSeries || isInNamedFolder) yield memory;
  }
}

/** The memories that neither the index names, nor any memory that it leads to. */
export function unreachable(index: Memory, memories: readonly Memory[]): Memory[] {
  const rest = new Set(memories);
  const reached = [index];
  for (const memory of reached) {
    if (rest.size === 0) break;
    for (const next of namedBy(memory, rest)) {
      rest.delete(next);
      reached.push(next);
    }
  }
  return [...rest].filter(({ path }) => !SET_ASIDE.test(paths.display(paths.dirname(index.path), path)));
}
