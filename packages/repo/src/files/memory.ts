import { cached, InputError, paths } from "@audit/core";
import type { Files, FolderEntry } from "./files.ts";

export type Content = string | Uint8Array;

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export interface MemoryFilesOptions {
  /** Shows through wherever the given files do not cover it, as the disk does behind an editor's unsaved buffers. */
  over?: Files;
  modified?: Date;
}

/** Files held in memory, by absolute path. */
export function memoryFiles(contents: Record<string, Content>, options: MemoryFilesOptions = {}): Files {
  const { over: below, modified = new Date(0) } = options;
  const files = new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)]));
  const folders = new Map<string, Map<string, FolderEntry>>();
  for (const file of files.keys()) {
    for (const path of paths.ancestors(file).slice(0, -1)) {
      const name = paths.basename(path);
      cached(folders, paths.dirname(path), () => new Map()).set(name, {
        name,
        kind: path === file ? "file" : "folder",
      });
    }
  }

  const result: Files = {
    peek(path) {
      const under = files.has(path) ? undefined : below?.peek?.(path);
      return under && "target" in under ? under : result.stat(path);
    },
    stat(path) {
      const under = below?.stat(path);
      const size = files.get(path)?.length;
      if (size !== undefined) return { kind: "file", size, mode: under?.mode ?? 0o644, modified };
      return under ?? (folders.has(path) ? { kind: "folder", size: 0, mode: 0o755, modified } : undefined);
    },
    list(folder) {
      const own = folders.get(folder);
      const under = below?.stat(folder) ? below.list(folder) : undefined;
      if (!own && !under) throw new InputError(folder, "no such file or folder");
      return [...(under ?? []).filter(({ name }) => !own?.has(name)), ...(own?.values() ?? [])];
    },
    read(path) {
      const bytes = files.get(path) ?? below?.read(path);
      if (!bytes) throw new InputError(path, folders.has(path) ? "it is a folder" : "no such file or folder");
      return bytes;
    },
    realPath: (path) => below?.realPath(path) ?? (files.has(path) || folders.has(path) ? path : undefined),
  };
  return result;
}
