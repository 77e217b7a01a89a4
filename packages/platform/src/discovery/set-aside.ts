// Folders whose files no agent works from: what tests feed to a program, what is kept only for the record, and what is mended elsewhere.
import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";

/** Test data is broken on purpose. A skill's evaluation keeps its old versions and its outputs in a workspace. */
const TEST_DATA =
  /(?:^|\/)(?:(?:__|test[-_])?fixtures?(?:__)?|test[-_]?data|[^/]+-workspace\/(?:iteration-\d+|[^/]*snapshot[^/]*))\//;
const DATED_COPY = /(?:^|\/)(?:v-?)?20\d\d-?\d\d-?\d\d[\d_T.-]*\/(?:\.claude\/|SKILL\.md$)/;
/** Someone else's, and replaced at the next update. */
const VENDORED = /^(?:\.[\w-]+\/)?(?:external|upstream|vendor(?:ed)?|third[-_]party)\/[^/]+\//;
/** A whole project that is kept for study. */
const STUDIED = /^(?:references?|research|inspiration)\/[^/]+\/\.claude\//;
const ALWAYS_ASIDE = [TEST_DATA, DATED_COPY, VENDORED, STUDIED];
const SHELVED =
  /(?:^|\/)[._]*(?:(?:archived?|deprecated|disabled|old)[-_](?:skills|plugins)|(?:skills|plugins)[-_](?:archived?|backup|old|disabled)|archive[ds]?|attic|backups?|deprecated|disabled|te?mp|(?<=[._])legacy)(?=\/)/i;
/** The host loads these at any depth. */
const LOADED = /(?:^|\/)(?:commands|agents)\//;

/** Whether a file lies in such a folder, somewhere below `root`. */
export function isSetAside(file: string, root: string, workspace: Workspace): boolean {
  const inside = paths.display(root, file);
  if (ALWAYS_ASIDE.some((pattern) => pattern.test(inside))) return true;
  const shelf = SHELVED.exec(inside);
  if (!shelf || LOADED.test(inside.slice(0, shelf.index + 1))) return false;
  // A skill or a plugin may well be called `archive`.
  const folder = paths.join(root, inside.slice(0, shelf.index + shelf[0].length));
  return !["SKILL.md", ".claude-plugin"].some((mark) => workspace.kindOf(paths.join(folder, mark)));
}
