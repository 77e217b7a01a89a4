import { InputError, type LeftOut, linkedFromOutside, notCheckedOut, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { isHostPlace } from "./host-places.ts";
import { onceEach, type SkillFile, skillIn } from "./skill-files.ts";

export interface HostLocations {
  workspace: Workspace;
  cwd: string;
  /** Claude Code's folder, usually `~/.claude`. */
  configDir?: string | undefined;
}

/** The personal skills, then the project's from `cwd` up to the top of its repository. */
export function installedSkills({ workspace, cwd, configDir }: HostLocations): {
  skills: SkillFile[];
  warnings: string[];
  leftOut: LeftOut[];
} {
  const real = (path: string): string => (workspace.kindOf(path) && workspace.files.realPath(path)) || path;
  const personal = configDir && paths.join(configDir, "skills");
  const top = workspace.repositoryOf(cwd) ?? cwd;
  const projectRoots = paths
    .ancestors(cwd)
    .filter((folder) => paths.isInside(top, folder) && !(personal && paths.isInside(real(personal), real(folder))))
    .map((folder) => paths.join(folder, ".claude/skills"))
    .filter((root) => !personal || real(root) !== real(personal));

  const skillsIn = (root: string, scope: "personal" | "project"): SkillFile[] => {
    if (workspace.kindOf(root) !== "folder") return [];
    const folders = workspace.files.list(root).map(({ name }) => paths.join(root, name));
    return folders
      .sort()
      .filter((folder) => holdsSkill(folder, workspace))
      .map((folder) => ({ ...skillIn(folder, workspace), scope }));
  };
  const own = personal ? skillsIn(personal, "personal") : [];
  const all = onceEach([...own, ...projectRoots.flatMap((root) => skillsIn(root, "project"))], workspace);

  // The user's own links are followed, but a project is not trusted to send the audit elsewhere.
  const leaving = all.filter(
    ({ scope, path }) => scope === "project" && !paths.isInside(real(top), real(path)) && real(path) !== path,
  );
  return {
    skills: all.filter((skill) => !leaving.includes(skill)),
    leftOut: [
      ...leaving.map(({ path }) => linkedFromOutside(paths.dirname(path))),
      ...projectRoots
        .flatMap((root) => workspace.notCheckedOut(root))
        .filter(isHostPlace)
        .map(notCheckedOut),
    ],
    warnings: leaving.map(
      ({ name, path }) =>
        `${name} is a link to outside the project, and was not audited. To audit it: audit skills ${paths.dirname(real(path))}`,
    ),
  };
}

/** A `SKILL.md` that cannot be reached counts, so that its failure is reported. */
function holdsSkill(folder: string, workspace: Workspace): boolean {
  try {
    return (
      workspace.files.stat(folder)?.isOutside ||
      (workspace.kindOf(folder) === "folder" && workspace.files.stat(paths.join(folder, "SKILL.md")) !== undefined)
    );
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Of these files, those that are in the last commit of their repository. */
export async function committedAmong(files: readonly string[], workspace: Workspace): Promise<Set<string>> {
  const committed = new Set<string>();
  const topOf = (file: string): string | undefined => workspace.repositoryOf(paths.dirname(file));
  for (const top of new Set(files.map(topOf))) {
    const history = top && (await workspace.history(top));
    if (!history || "unavailable" in history) continue;
    const own = files.filter((file) => topOf(file) === top);
    const found = await history.lookUp(
      own.map((file) => ({ commit: history.head ?? "", path: paths.display(top, file) })),
    );
    for (const [index, file] of own.entries())
      if (/^(?:file|symlink)$/.test(found[index]?.kind ?? "")) committed.add(file);
  }
  return committed;
}

/** The skills that git ignores, which someone else maintains. As in git, a tracked file is never ignored. */
export async function ignoredAmong(skills: readonly SkillFile[], workspace: Workspace): Promise<SkillFile[]> {
  const matching = skills.filter(({ path }) => workspace.isIgnored(path));
  const committed = await committedAmong(
    matching.map(({ path }) => path),
    workspace,
  );
  return matching.filter(({ path }) => !committed.has(path));
}
