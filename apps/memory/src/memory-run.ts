import type { ProjectMemories } from "./project.ts";
import type { Discovery } from "./stores/discover.ts";
import type { MemoryStore } from "./stores/store.ts";

/** One `audit memory`, from finding its stores to its last write. */
export interface MemoryRun extends Discovery {
  /** Holds one folder of snapshots a day. `undefined` when there is no home to keep it in. */
  archive: string | undefined;
  /** Each store as it was last read. */
  projects: Map<MemoryStore, ProjectMemories>;
}
