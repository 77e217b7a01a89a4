import { delimiter, isAbsolute } from "node:path";

/** A PATH without the entries that depend on the current folder, through which a repository could supply `git`. */
export function withoutRelativeEntries(searchPath = ""): string {
  return searchPath.split(delimiter).filter(isAbsolute).join(delimiter);
}
