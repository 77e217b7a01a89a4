// Whether the index and the files of a store agree.
import { paths } from "@audit/core";
import { locate } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { WorkTree } from "@audit/repo";
import type { Memory } from "../memory.ts";
import type { ProjectMemories } from "../project.ts";
import type { MemoryStore } from "../stores/store.ts";
import type { Pointer } from "./pointers.ts";
import { unreachable } from "./reach.ts";

export interface IndexHealth {
  document: MarkdownDocument;
  memories: readonly Memory[];
  /** The pointers that lead nowhere. */
  dead: readonly Pointer[];
  /** The memories that no chain of pointers leads to. */
  unreached: readonly Memory[];
  wantsAdvice: boolean;
}

/** `undefined` for a store that has no index. */
export function indexHealthOf(project: ProjectMemories): IndexHealth | undefined {
  const { index, memories, pointers, store } = project;
  if (!index) return undefined;
  return {
    document: index.document,
    memories,
    dead: pointers.filter((pointer) => isDead(pointer, project) && !project.leadsToSibling(pointer.written)),
    unreached: unreachable(index, memories),
    wantsAdvice: !store.isFoundInPassing,
  };
}

/** What lies outside the repository that holds a store differs from machine to machine. */
const isInSight = (path: string, { folder, repository }: MemoryStore): boolean =>
  repository !== undefined && (paths.isInside(repository, path) || !paths.isInside(repository, folder));

function isDead(
  { label, entry, written, target }: Pointer,
  { store, index, options: { workspace } }: ProjectMemories,
): boolean {
  const fromTop = store.repository && paths.join(store.repository, written);
  if (workspace.kindOf(target) || (fromTop && isInSight(fromTop, store) && workspace.kindOf(fromTop))) return false;
  if ([target, fromTop].some((path) => path && workspace.isUnknowable(path))) return false;
  const isBeside = paths.dirname(target) === store.folder;
  if (label)
    return isBeside
      ? /\.md$/i.test(written)
      : !paths.isAbsolute(written) && isInSight(target, store) && !workspace.isIgnored(target);
  // A file that is only named may be anywhere, unless the entry sends the reader to it or it is named like a memory.
  const lead = entry ? index?.document.slice(entry) : "";
  const isSent =
    /^\W*see `[a-z][\w-]*\.md`/i.test(lead ?? "") && written !== written.toUpperCase().replace(/MD$/, "md");
  const isInRepository = (): boolean =>
    store.repository !== undefined &&
    locate({ path: written, starts: [], mayBeShortened: true }, WorkTree.at(store.repository, workspace)).length > 0;
  return (
    isBeside &&
    entry !== undefined &&
    !lead?.includes("[[") &&
    (isSent || /^(?:project|feedback|reference|user)_/.test(written)) &&
    !isInRepository()
  );
}
