// Folders whose files no agent works from: what tests feed to a program, what is kept only for the record, and what is mended elsewhere.
import { type LeftOut, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";

/** For each reason, a pattern whose match ends with the folder that is the cause. */
export type AsideFolders = readonly (readonly [reason: string, folder: RegExp])[];

export const TEST_DATA = "kept as test data";
export const VENDORED = "kept as a copy of another project";
export const TEMPLATE = "kept as a template";
export const SHELVED = "kept as an old copy";

const SHELF =
  /(?:^|\/)[._]*(?:(?:archived?|deprecated|disabled|old)[-_](?:skills|plugins)|(?:skills|plugins)[-_](?:archived?|backup|old|disabled)|archive[ds]?|attic|backups?|deprecated|disabled|te?mp|(?<=[._])legacy)\//i;

const FOLDERS: AsideFolders = [
  // Test data is broken on purpose. A skill's evaluation keeps its old versions and its outputs in a workspace.
  [
    TEST_DATA,
    /(?:^|\/)(?:(?:__|test[-_])?fixtures?(?:__)?|test[-_]?data|[^/]+-workspace\/(?:iteration-\d+|[^/]*snapshot[^/]*))\//,
  ],
  [SHELVED, /(?:^|\/)(?:v-?)?20\d\d-?\d\d-?\d\d[\d_T.-]*\/(?=\.claude\/|SKILL\.md$)/],
  [VENDORED, /^(?:\.[\w-]+\/)?(?:external|upstream|vendor(?:ed)?|third[-_]party)\/(?=[^/]+\/)/],
  [VENDORED, /^(?:references?|research|inspiration)\/[^/]+\/(?=\.claude\/)/],
];

/** A host loads these at any depth, whatever their folders are called. */
const AT_ANY_DEPTH = /(?:^|\/)\.(?:claude|cursor|github)\/(?:rules|agents|commands|instructions)\//;
const OF_A_PLUGIN = /(?:^|\/)(?:commands|agents)\//;
/** A host finds its folder anywhere in a project. */
const HOST_FOLDER_BELOW = /(?:^|\/)\.(?:claude|agents)\/(?:skills|agents|commands|settings)/;

/** Why a file is left out, if it lies in one of some folders below `root` and no host loads it all the same. */
export function asideIn(folders: AsideFolders, file: string, root: string, workspace: Workspace): LeftOut | undefined {
  const inside = paths.display(root, file);
  for (const [reason, pattern] of folders) {
    for (const { index, 0: match } of pattern.test(inside)
      ? inside.matchAll(new RegExp(pattern, `${pattern.flags}g`))
      : []) {
      const folder = paths.join(root, inside.slice(0, index + match.length - 1));
      const above = `${paths.dirname(folder)}/`;
      const isSkill = above.endsWith("/skills/") && workspace.kindOf(paths.join(folder, "SKILL.md"));
      // Of what lies above `root`, only the host's own folder counts: the user asked for the rest.
      const near = above.slice(paths.dirname(paths.dirname(root)).length);
      if (!isSkill && !AT_ANY_DEPTH.test(near)) return { path: file, reason, folder };
    }
  }
  return undefined;
}

/** Why a file of a skill or a plugin is left out, if it is. */
export function setAside(file: string, root: string, workspace: Workspace): LeftOut | undefined {
  const aside = asideIn(FOLDERS, file, root, workspace);
  if (aside) return aside;
  const shelved = asideIn([[SHELVED, SHELF]], file, root, workspace);
  if (!shelved?.folder) return undefined;
  const { folder } = shelved;
  const isLoaded = OF_A_PLUGIN.test(paths.display(root, folder)) || HOST_FOLDER_BELOW.test(file.slice(folder.length));
  // A skill or a plugin may well be called `archive`.
  const isNamedSo = ["SKILL.md", ".claude-plugin"].some((mark) => workspace.kindOf(paths.join(folder, mark)));
  return isLoaded || isNamedSo ? undefined : shelved;
}
