// The two JSON files of a research folder.
import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { type Basis, type Graph, readCanonicalFigures, readGraph } from "@audit/trace";

/** `undefined` when the project has no registry. Throws an InputError for one that is corrupt. */
export function canonicalFiguresIn(folder: string, workspace: Workspace): Basis["canonical"] {
  const source = workspace.readIfPresent(paths.join(folder, "reference/canonical-figures.json"));
  return source && readCanonicalFigures(source);
}

export function graphIn(folder: string, workspace: Workspace): Graph {
  return readGraph(paths.join(folder, "reference/claim-graph.json"), (path) => workspace.readIfPresent(path));
}
