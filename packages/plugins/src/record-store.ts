import { paths } from "@audit/core";
import { prepareStateFolder, STATE_FOLDER, type Store } from "@audit/snapshot";

/** The snapshots of what recording overwrites. They are kept apart, so that a bare `audit undo` still means the last fix. */
export function recordStoreOf(root: string): Store {
  const inside = "plugin/snapshots";
  return {
    folder: paths.join(root, STATE_FOLDER, inside),
    base: root,
    prepare: async () => void (await prepareStateFolder(root, inside)),
  };
}
