import { paths } from "@audit/core";
import { findClaims } from "@audit/evidence";
import type { ProjectMemories } from "./project.ts";
import type { PossibleHome } from "./stores/store.ts";

/** The project that a stranded store most likely belongs to now: by the files it names, its name, or its neighbourhood. */
export function likelyHome({ store, files, options: { workspace } }: ProjectMemories): PossibleHome | undefined {
  const { cwd = "", possibleHomes = [] } = store;
  const named = files
    .flatMap(({ document }) => findClaims(document))
    .flatMap((claim) => (claim.kind === "path" && /^\w.*\/./.test(claim.subject) ? claim.subject : []));
  const scored = possibleHomes.map((home) => {
    const share = named.filter((path) => workspace.kindOf(paths.join(home.project, path))).length / (named.length || 1);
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
