// What a fix may not do: before the write, and as seen after it.
import { paths } from "@audit/core";
import type { Memory } from "../memory.ts";
import type { ProjectMemories } from "../project.ts";
import type { MemoryStore } from "../stores/store.ts";
import type { FileChange } from "./compose.ts";

const INSTRUCTION_FILE = /\/(?:(?:CLAUDE(?:\.local)?|AGENTS|GEMINI)\.md$|\.claude\/rules\/)/;

/** The folders that writes stay inside. */
export const writeRootsOf = (stores: readonly MemoryStore[]): string[] => [
  ...new Set(stores.flatMap(({ writeRoot }) => writeRoot ?? [])),
];

/** Why a file that was read as a memory may not be written as one. A wide `--dir` takes in more than memories. */
export function whyReadOnly(
  file: string,
  stores: readonly MemoryStore[],
  archive: string | undefined,
): string | undefined {
  const readOnly = stores.find(({ folder, writeRoot }) => !writeRoot && paths.isInside(folder, file));
  if (readOnly) return `a repository chose ${readOnly.folder}; name it with --dir to write there`;
  if (archive && paths.isInside(archive, file)) return `${file} is a snapshot in the archive`;
  return INSTRUCTION_FILE.test(file) ? `${file} is no memory; audit instructions mends it` : undefined;
}

/** The files that some changes broke, each with the reason. `reread` are the stores as they are after the write. */
export function brokenBy(changes: readonly FileChange[], reread: readonly ProjectMemories[]): Map<string, string> {
  return new Map(
    changes.flatMap(({ action, memory, project }) => {
      const after = reread.find(({ store }) => store.folder === project.store.folder)?.memoryAt(memory.path);
      const damage = action !== "file-archived" && damageTo(memory, after);
      return damage ? [[memory.path, `it broke ${paths.basename(memory.path)}: ${damage}`]] : [];
    }),
  );
}

/** What an edit did to a memory's frontmatter that no fix may do. `after` is missing when it cannot be read. */
function damageTo(before: Memory, after: Memory | undefined): string | undefined {
  if (!after) return "it can no longer be read";
  const [was, is] = [before.frontmatter, after.frontmatter];
  if (before.document.frontmatter && !after.document.frontmatter) return "its frontmatter is gone";
  const fault = (!was.fault && is.fault) || (!was.strictFault && is.strictFault);
  if (fault) return `its frontmatter is no longer valid YAML (${fault.reason})`;
  const lost = [...was.fields.keys()].find((key) => !is.fields.has(key));
  if (lost) return `its frontmatter lost ${lost}`;
  const isRenamed = !was.fault && before.name !== after.name;
  return isRenamed || before.isPreference !== after.isPreference ? "its name or type changed" : undefined;
}
