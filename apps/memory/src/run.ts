import type { Discovery, MemoryStore, ProjectMemories } from "@audit/memories";

/** One `audit memory`, from finding its stores to its last write. */
export interface MemoryRun extends Discovery {
  /** Holds one folder of snapshots a day. `undefined` when there is no home to keep it in. */
  archive: string | undefined;
  /** Each store as it was last read. */
  projects: Map<MemoryStore, ProjectMemories>;
}
