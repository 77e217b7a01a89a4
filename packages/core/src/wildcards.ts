import { LIMITS } from "./limits.ts";

/** Whether a glob can be matched in good time. Each wildcard multiplies the ways in which a name can fail to match. */
export function isWithinGlobLimits(glob: string): boolean {
  const wildcards = (text: string): number => text.match(/\*+/g)?.length ?? 0;
  return (
    glob.length <= LIMITS.globCharacters &&
    wildcards(glob) <= 2 * LIMITS.globWildcards &&
    glob.split("/").every((name) => wildcards(name) <= LIMITS.globWildcards)
  );
}
