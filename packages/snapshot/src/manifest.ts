// `<store>/<day>/manifest.json`. Users keep these, so a later version must go on reading this one.
import { evidenceSchema, JsonDocument, paths, printJson } from "@audit/core";
import * as z from "zod";
import { writeAtomically } from "./disk.ts";
import { readStateFile } from "./state-file.ts";

const VERSION = 1;

const stamp = z.object({ sha256: z.string(), mode: z.int() }).nullable();

const entrySchema = z.looseObject({
  change: z.string(),
  at: z.string(),
  command: z.string(),
  /** From the manifest's `base`, or absolute when outside it. */
  source: z.string(),
  action: z.string(),
  reason: z.string(),
  evidence: z.array(evidenceSchema),
  /** From the manifest's folder; null for a file that did not exist. */
  snapshot: z.string().nullable(),
  before: stamp,
  after: stamp,
  createdFolders: z.array(z.string()).optional(),
  undoes: z.string().optional(),
  outcome: z.enum(["pending", "applied", "refused"]),
  error: z.string().optional(),
});

const manifestSchema = z.looseObject({
  schemaVersion: z.literal(VERSION),
  /** From the manifest's folder, so that a project can be moved together with its store. */
  base: z.string(),
  entries: z.array(entrySchema),
});

export type ManifestEntry = z.infer<typeof entrySchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export function newManifest(folder: string, base: string): Manifest {
  return { schemaVersion: VERSION, base: paths.relative(folder, base), entries: [] };
}

/** `undefined` when the folder has none. Throws an InputError for one that is damaged, foreign or newer. */
export async function readManifest(folder: string): Promise<Manifest | undefined> {
  const source = await readStateFile(paths.join(folder, "manifest.json"));
  return source && new JsonDocument(source, { isOwn: true }).readVersioned(manifestSchema, VERSION);
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  // It quotes the files that it describes, so it is as private as their snapshots.
  return writeAtomically(paths.join(folder, "manifest.json"), printJson(manifest), { mode: 0o600 });
}
