import type { JsonDocument, Place } from "@audit/core";
import { type ForgeHost, hostOf, isForge, PUBLIC_FORGES } from "@audit/permalink";
import * as z from "zod";

const optionalText = z.string().nullish();

// Only what the checks read. The rest of the file's contract is verify.sh's to enforce.
const sourcesSchema = z.object({
  sources: z.array(
    z.object({
      id: z.string(),
      kind: z.string(),
      url: optionalText,
      status: optionalText,
      forge: optionalText,
      archived: z.boolean().nullish(),
      lifecycle: z
        .object({ state: optionalText, last_checked: optionalText, last_checked_sha: optionalText })
        .nullish(),
    }),
  ),
});

/** An entry of `research/source-paths.json`. In its text fields, null and "" both mean absent. */
export type Source = z.infer<typeof sourcesSchema>["sources"][number] & { lastCheckedAt(): Place };

export function readSources(file: JsonDocument | undefined): Source[] {
  return (file?.read(sourcesSchema).sources ?? []).map((source, index) => ({
    ...source,
    lastCheckedAt: () => (file as JsonDocument).at(["sources", index, "lifecycle", "last_checked"]),
  }));
}

export function isGit({ kind }: Source): boolean {
  return kind === "git-managed";
}

/** The git sources that a refresh would probe. */
export function isInScope(source: Source): boolean {
  const isWanted = source.status === "confirmed" || source.status === "proposed";
  return isGit(source) && isWanted && !source.archived && source.lifecycle?.state !== "removed";
}

/** The hosts whose permalinks count. With the sources unreadable, the public forges do, so that no other check fails for it. */
export function hostsOf(sources: readonly Source[] | undefined): readonly ForgeHost[] {
  if (!sources) return PUBLIC_FORGES;
  return sources.filter(isGit).flatMap(({ url, forge }) => {
    const host = hostOf(url ?? "");
    return host ? [{ host, forge: isForge(forge) ? forge : undefined }] : [];
  });
}
