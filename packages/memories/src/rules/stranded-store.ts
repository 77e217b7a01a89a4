import { code, defineRule } from "@audit/core";
import type { StoreLocation } from "../location.ts";
import type { PossibleHome } from "../stores/store.ts";
import { committedStore } from "./examples.ts";

function helpFor(home: PossibleHome | undefined): string {
  if (!home) return "If the project moved, copy them to its new store. Name it with --repo to check their claims.";
  // Not through `code`, which would cut a long path short.
  if (home.folder) return `Copy them to \`${home.folder}\`.`;
  return "Start a session in the project, and copy them to the memory folder that `/memory` opens there.";
}

export const strandedStore = defineRule<StoreLocation>({
  id: "stranded-store",
  severity: "medium",
  confidence: "likely",
  why: "Memories are filed under the project's path. Once it is moved or renamed, its sessions start with none.",
  offWhen: "The project is on a disk that is not mounted.",
  example: {
    bad: committedStore(),
    good: committedStore(),
    needs: "a store under the memory root whose project has moved",
  },

  *check({ store: { cwd, possibleHomes }, path, home }) {
    if (!cwd || !possibleHomes) return;
    yield {
      at: path,
      subject: cwd,
      message: `These memories are for ${code(cwd)}, which no longer exists${home ? `; the project seems to be at ${code(home.project)} now` : ""}`,
      help: helpFor(home),
    };
  },
});
