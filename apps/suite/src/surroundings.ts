import { paths } from "@audit/core";
import { Workspace } from "@audit/repo";
import { type Locations, locationsOf, type Surroundings } from "@audit/workflow";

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
