import { rm } from "node:fs/promises";
import { digest, paths, printJson } from "@audit/core";
import { prepareStateFolder, readStateFile, STATE_FOLDER, writeAtomically } from "@audit/snapshot";

const VERSION = 1;
const FOLDER = "cache/review";

/** Answers that have been paid for. Losing one only costs asking again, so no failure here is an error. */
export interface AnswerCache {
  get(model: string, id: string): Promise<unknown>;
  set(model: string, id: string, answer: unknown): Promise<void>;
}

/** One file for each answer, in a project's `.audit/cache/review`. */
export function projectCache(root: string): AnswerCache {
  const nameOf = (model: string, id: string): string => `${digest(`${model} ${id}`).slice(0, 32)}.json`;
  return {
    async get(model, id) {
      try {
        const stored = JSON.parse(
          (await readStateFile(paths.join(root, STATE_FOLDER, FOLDER, nameOf(model, id))))?.text ?? "{}",
        );
        return stored.schemaVersion === VERSION ? stored.answer : undefined;
      } catch {
        return undefined;
      }
    },
    async set(model, id, answer) {
      try {
        const path = paths.join(await prepareStateFolder(root, FOLDER), nameOf(model, id));
        // Unlinked first, because an atomic write would follow a planted symlink.
        await rm(path, { force: true });
        await writeAtomically(path, printJson({ schemaVersion: VERSION, model, id, answer }), { mode: 0o600 });
      } catch {
        // The answer is still used in this run.
      }
    },
  };
}
