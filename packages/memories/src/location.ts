import { paths } from "@audit/core";
import { findClaims, locate } from "@audit/evidence";
import { WorkTree } from "@audit/repo";
import type { ProjectMemories } from "./project.ts";
import type { MemoryStore, PossibleHome } from "./stores/store.ts";

export interface StoreLocation {
  store: MemoryStore;
  /** The file to report on. */
  path: string;
  home: PossibleHome | undefined;
  /** Where the store really is, when a symbolic link leads out of the root. */
  linkedTo: string | undefined;
}

export function locationOf(project: ProjectMemories): StoreLocation {
  const { store, index, files } = project;
  const realFolder = project.realPathOf(store.folder);
  const isLinkedOut = store.writeRoot !== undefined && !paths.isInside(project.realPathOf(store.writeRoot), realFolder);
  return {
    store,
    path: (index ?? files[0])?.path ?? store.folder,
    home: store.possibleHomes && likelyHome(project),
    linkedTo: isLinkedOut ? realFolder : undefined,
  };
}

/** The project that a stranded store most likely belongs to now: by the files it names, its name, or its neighbourhood. */
function likelyHome({ store, files, options: { workspace } }: ProjectMemories): PossibleHome | undefined {
  const { cwd = "", possibleHomes = [] } = store;
  const named = files
    .flatMap(({ document }) => findClaims(document))
    .flatMap((claim) => (claim.kind === "path" && /^\w.*\/./.test(claim.subject) ? claim.subject : []));
  const scored = possibleHomes.map((home) => {
    const tree = WorkTree.at(home.project, workspace);
    const share = named.filter((path) => locate({ path, starts: [] }, tree).length > 0).length / (named.length || 1);
    const isNamesake = paths.basename(home.project) === paths.basename(cwd);
    const isNewNeighbour =
      paths.dirname(home.project) === paths.dirname(cwd) && !(home.folder && workspace.kindOf(home.folder));
    return {
      home,
      score:
        (share >= 0.5 ? 2 * share : 0) +
        Number(isNamesake) +
        0.5 * Number(isNewNeighbour && (share > 0 || named.length === 0)),
    };
  });
  const [best, second] = scored.sort((a, b) => b.score - a.score);
  return best && best.score > (second?.score ?? 0) ? best.home : undefined;
}
