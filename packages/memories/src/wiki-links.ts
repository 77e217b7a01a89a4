import { nearMiss, type Place, paths } from "@audit/core";
import { foldName } from "./memory.ts";
import type { ProjectMemories } from "./project.ts";

const WIKI_LINK = /\[\[(\p{L}[^[\]|#,\r\n]{0,200})(?:[|#][^[\]\r\n]{0,200})?\]\]/gu;

export interface WikiLink {
  at: Place;
  name: string;
  isMatched: boolean;
  /** The memory that the name is probably a slip for. */
  similar: string | undefined;
  wantsAdvice: boolean;
}

/** Each `[[name]]` outside code. It may give a memory's name or its file's. */
export function wikiLinksOf({ files, store }: ProjectMemories): WikiLink[] {
  const names = new Set(files.flatMap(({ name, path }) => [name, paths.basename(path)].map(foldName)));
  return files.flatMap(({ document }) =>
    Array.from(document.text.matchAll(WIKI_LINK)).flatMap(({ 0: whole, 1: name = "", index: start }): WikiLink[] => {
      const isCode =
        document.blockAt(start)?.type === "code" ||
        document.codeSpans.some((span) => span.start < start && start < span.end);
      if (isCode) return [];
      const isMatched = names.has(foldName(name));
      const similar = isMatched ? undefined : nearMiss(name, names);
      const at = document.at({ start, end: start + whole.length });
      return [{ at, name, isMatched, similar, wantsAdvice: !store.isFoundInPassing }];
    }),
  );
}
