import { describeLeftOut, InputError, type LeftOut, notCheckedOut, paths, Refusal } from "@audit/core";
import { projectFilesUnder } from "@audit/platform";
import type { Workspace } from "@audit/repo";

export interface LocateOptions {
  workspace: Workspace;
  cwd: string;
  /** Claude Code's folder, usually `~/.claude`. Without it only the project is searched. */
  configDir?: string | undefined;
}

const SUFFIX = "-context";
const LEVELS = "~/.claude/skills/, ~/.claude/local/skills/, or .claude/skills/";

/** The folders that `audit context [name|path]` means. Throws a Refusal when that is none, or is not clear. */
export function locateContextualizers(nameOrPath: string | undefined, options: LocateOptions): string[] {
  if (!nameOrPath) return [onlyOne(installed(options))];

  const isPath = /^\.|\//.test(nameOrPath);
  const name = nameOrPath.endsWith(SUFFIX) ? nameOrPath : nameOrPath + SUFFIX;
  // The first level that has the name wins.
  const named = isPath ? undefined : installed(options).find((folder) => paths.basename(folder) === name);
  if (named) return [named];

  const path = paths.resolve(options.cwd, nameOrPath);
  if (isPath || options.workspace.kindOf(path) === "folder") return atPath(path, nameOrPath, options.workspace);
  throw new Refusal(
    `No contextualizer named ${name} under any of ${LEVELS}. Leave the name out to see the installed ones.`,
  );
}

/** The contextualizers under a path, or the one around it. An ordinary skill whose name ends in `-context` is not one. */
export function findContextualizers(path: string, workspace: Workspace): string[] {
  const files = workspace.kindOf(path) === "folder" ? projectFilesUnder(path, workspace).files : [];
  const under = files.filter((file) => file.endsWith(`${SUFFIX}/SKILL.md`)).map((file) => paths.dirname(file));
  const around = paths.ancestors(path).filter((folder) => folder.endsWith(SUFFIX));
  return [...new Set([...around, ...under])].filter((candidate) => hasEngineFiles(candidate, workspace));
}

/** The contextualizers under a path whose list of sources is not checked out. */
export function contextualizersLeftOut(path: string, workspace: Workspace): LeftOut[] {
  const sources = workspace.notCheckedOut(path).filter((file) => file.endsWith(`${SUFFIX}/research/source-paths.json`));
  return sources.map(notCheckedOut);
}

function hasEngineFiles(folder: string, workspace: Workspace): boolean {
  const has = (name: string): boolean => workspace.kindOf(paths.join(folder, name)) !== undefined;
  if (has("research/source-paths.json") || (has("verify.sh") && has("references"))) return true;
  try {
    const navigator = workspace.readText(paths.join(folder, "SKILL.md"));
    return /^## Catalog\b/m.test(navigator) && /^#+ (?:Context navigator|Cross-\w+ map)/im.test(navigator);
  } catch {
    return false;
  }
}

function installed({ workspace, cwd, configDir }: LocateOptions): string[] {
  const top = workspace.repositoryOf(cwd) ?? cwd;
  const project = paths
    .ancestors(cwd)
    .filter((folder) => paths.isInside(top, folder))
    .map((folder) => paths.join(folder, ".claude/skills"))
    .find((folder) => workspace.kindOf(folder) === "folder");
  const levels = [
    configDir && paths.join(configDir, "skills"),
    configDir && paths.join(configDir, "local/skills"),
    project,
  ];

  const byRealPath = new Map<string | undefined, string>();
  for (const level of levels) {
    if (!level || workspace.kindOf(level) !== "folder") continue;
    const names = workspace.files.list(level).map(({ name }) => name);
    for (const folder of names
      .filter((name) => name.endsWith(SUFFIX))
      .sort()
      .map((name) => paths.join(level, name))) {
      if (workspace.kindOf(folder) !== "folder") continue;
      const real = workspace.files.realPath(folder);
      if (!byRealPath.has(real)) byRealPath.set(real, folder);
    }
  }
  return [...byRealPath.values()];
}

function onlyOne(folders: string[]): string {
  const [first, second] = folders;
  if (!first)
    throw new Refusal(
      `No contextualizer found under any of ${LEVELS}. Run /skill-engine:engine-bootstrap first.\n` +
        "For one that is not installed, give its path: audit context .",
    );
  if (second)
    throw new Refusal(
      `Multiple contextualizers found; rerun naming one (audit context <name>):\n${folders.join("\n")}`,
    );
  return first;
}

function atPath(path: string, asWritten: string, workspace: Workspace): string[] {
  const kind = workspace.files.stat(path)?.kind;
  if (!kind) throw new InputError(asWritten, "no such file or folder");
  const folder = kind === "file" && paths.basename(path) === "SKILL.md" ? paths.dirname(path) : path;
  if (folder === path && kind !== "folder") throw new InputError(asWritten, "it is not a contextualizer's folder");

  const names = workspace.files.list(folder).map(({ name }) => name);
  const isNamed = folder.endsWith(SUFFIX) && (names.includes("references") || names.includes("research"));
  const found = names.includes("SKILL.md") || isNamed ? [folder] : findContextualizers(folder, workspace);
  if (found.length > 0) return found;
  const absent = describeLeftOut(contextualizersLeftOut(folder, workspace), folder);
  throw new InputError(asWritten, ["no contextualizer is in or under this folder", ...absent].join(". "));
}
