import { LIMITS } from "@audit/core";

/** Room for the deepest folder that is listed, under a project that lies as deep again. */
const MOST_NAMES = 2 * LIMITS.nesting;

/** Whether a path is too long or too deep to name anything. Looking it up would cost a step for each of its folders. */
export function isOutOfReach(path: string): boolean {
  if (path.length < 2 * MOST_NAMES) return false;
  return path.length > LIMITS.pathCharacters || path.split("/").length > MOST_NAMES;
}
