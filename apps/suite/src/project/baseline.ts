import {
  compareText,
  type Edit,
  type Finding,
  JsonDocument,
  paths,
  printJson,
  replace,
  type SourceText,
} from "@audit/core";
import * as z from "zod";

export const BASELINE_FILE = "audit.baseline.json";
const BASELINE_VERSION = 1;

// Only the fingerprint is matched. The rest is for the reader of a diff, and says which runs may prune the entry.
const entrySchema = z.looseObject({
  file: z.string(),
  rule: z.string(),
  subject: z.string(),
  audit: z.string(),
  check: z.string(),
  origin: z.enum(["rule", "model"]).optional(),
  fingerprint: z.string(),
});
const baselineSchema = z.looseObject({ schemaVersion: z.literal(BASELINE_VERSION), findings: z.array(entrySchema) });

export type BaselineEntry = z.infer<typeof entrySchema>;

/** The findings that a project has accepted for now. */
export class Baseline {
  readonly #path: string;
  readonly #source: SourceText | undefined;
  readonly #stored: z.infer<typeof baselineSchema>;
  readonly #accepted: Set<string>;

  /** Throws an InputError for a damaged file. */
  constructor(root: string, source: SourceText | undefined) {
    this.#path = paths.join(root, BASELINE_FILE);
    this.#source = source;
    this.#stored = source
      ? new JsonDocument(source).readVersioned(baselineSchema, BASELINE_VERSION)
      : { schemaVersion: BASELINE_VERSION, findings: [] };
    this.#accepted = new Set(this.entries.map(({ fingerprint }) => fingerprint));
  }

  get entries(): readonly BaselineEntry[] {
    return this.#stored.findings;
  }

  has({ fingerprint }: Finding): boolean {
    return this.#accepted.has(fingerprint);
  }

  /** The edit that adds some findings and takes some entries out. */
  editFor(added: readonly Finding[], removed: readonly BaselineEntry[]): Edit {
    const gone = new Set(removed);
    const findings = [
      ...this.entries.filter((entry) => !gone.has(entry)),
      ...added.map(({ file, rule, subject, audit, check, origin, fingerprint }) => ({
        ...{ file, rule, subject, audit, check },
        ...(origin === "model" && { origin }),
        fingerprint,
      })),
    ].sort(
      (a, b) => compareText(a.file, b.file) || compareText(a.rule, b.rule) || compareText(a.fingerprint, b.fingerprint),
    );
    const text = printJson({ ...this.#stored, findings });
    const source = this.#source;
    if (!source) return { kind: "create", file: this.#path, text };
    return replace(source.at({ start: 0, end: source.text.length }), text.replaceAll("\n", source.newline));
  }
}
