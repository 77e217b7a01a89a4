import { cached, ifReadable, paths } from "@audit/core";
import type { Files } from "./files.ts";

const composed = (name: string): string => name.normalize("NFC");

/** Tells whether the disk found an existing path only by passing over the letter case of its last name. */
export function caseTest(files: Files): (path: string) => boolean {
  const foldsCase = new Map<string, boolean>();
  const listed = new Map<string, Set<string>>();

  return (path) => {
    const [folder, name] = [paths.dirname(path), composed(paths.basename(path))];
    const other = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase();
    if (other === name || listed.get(folder)?.has(name)) return false;
    // One question for each folder spares a disk that minds case all the listings.
    const probe = paths.join(folder, other);
    const isFound = (): boolean => Boolean(ifReadable(() => files.peek?.(probe) ?? files.stat(probe)));
    if (!cached(foldsCase, folder, isFound)) return false;

    // Listed again for a name that it lacked, since the file may be new.
    const names = (ifReadable(() => files.list(folder)) ?? []).map((entry) => composed(entry.name));
    listed.set(folder, new Set(names));
    return !names.includes(name) && names.some((twin) => twin.toLowerCase() === name.toLowerCase());
  };
}
