import { cached, digest, parseDate, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { listChanges } from "@audit/snapshot";

/**
 * What the archive remembers of the files that this tool wrote. A write resets a file's time, which would make its
 * remaining claims look new, so each manifest entry keeps the time at which the text was really written.
 */
export class WriteRecords {
  /** By real path, then by the digest of the content. */
  readonly #written = new Map<string, Map<string, Date>>();

  static async read(archive: string | undefined): Promise<WriteRecords> {
    const records = new WriteRecords();
    for (const { base, entries } of archive ? (await listChanges(archive)).changes : []) {
      for (const { source, before, after, written } of entries) {
        const date = typeof written === "string" ? parseDate(written) : undefined;
        if (!date) continue;
        const known = cached(records.#written, paths.resolve(base, source), () => new Map());
        for (const stamp of [before, after]) if (stamp) known.set(stamp.sha256, date);
      }
    }
    return records;
  }

  /** `edited`: the tool once wrote the file, and someone else has since. */
  lookUp(path: string, { files }: Workspace): Date | "edited" | undefined {
    const known = this.#written.size > 0 ? this.#written.get(files.realPath(path) ?? path) : undefined;
    return known && (known.get(digest(files.read(path))) ?? "edited");
  }
}
