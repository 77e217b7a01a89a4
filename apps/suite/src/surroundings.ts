import { resolve } from "node:path";
import { paths } from "@audit/core";
import { toPosix, Workspace } from "@audit/repo";
import type { Surroundings } from "./options.ts";

/** Surroundings as absolute, forward-slash paths. */
export interface Locations {
  cwd: string;
  home: string | undefined;
  /** Claude Code's folder. */
  configDir: string | undefined;
  /** The top of the repository that holds `cwd`, or `cwd` itself. */
  project: string;
}

export function locationsOf({ cwd, home, env = {} }: Surroundings, workspace: Workspace): Locations {
  const absolute = (path: string): string => toPosix(resolve(cwd, path));
  const here = absolute(".");
  const configDir = env.CLAUDE_CONFIG_DIR || (home && `${home}/.claude`);
  return {
    cwd: here,
    home: home ? absolute(home) : undefined,
    configDir: configDir ? absolute(configDir) : undefined,
    project: workspace.repositoryOf(here) ?? here,
  };
}

/** The folders whose symlinks are the user's own, as those into a dotfiles repository are. */
export function hostFoldersOf(surroundings: Surroundings): string[] {
  return [locationsOf(surroundings, new Workspace()).configDir ?? []].flat();
}

/** The folder that a report's paths start from, and that keeps the run's state: the project that was audited. */
export function rootFor(targets: readonly string[], { project, configDir }: Locations, workspace: Workspace): string {
  const own = targets.filter(
    (target) => paths.isInside(project, target) || !configDir || !paths.isInside(configDir, target),
  );
  const [first] = own;
  if (!first) return project;
  const repository = workspace.repositoryOf(first);
  if (repository && own.every((target) => paths.isInside(repository, target))) return repository;
  if (own.some((target) => paths.isInside(project, target))) return project;
  return repository ?? (workspace.kindOf(first) === "folder" ? first : paths.dirname(first));
}
