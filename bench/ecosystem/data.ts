import { readFileSync } from "node:fs";
import { z } from "zod";
import { severitySchema } from "../../packages/core/src/index.ts";

const repositorySchema = z.strictObject({
  name: z.string().regex(/^\w[\w-]*\/[\w.-]+$/, "expected owner/name"),
  commit: z.string().regex(/^[0-9a-f]{40}$/, "expected a full commit id"),
  /** `tuned` once anyone has changed a rule with its findings in view. */
  set: z.enum(["tuned", "held-out"]),
  /** `code` is an ordinary project with an instruction file; `collection` ships skills or plugins. */
  kind: z.enum(["code", "collection"]).optional(),
  /** Where to clone it from, if not GitHub. */
  url: z.url({ protocol: /^(https|file)$/ }).optional(),
});

const labelSchema = z.strictObject({
  repository: z.string(),
  fingerprint: z.string(),
  rule: z.string(),
  severity: severitySchema,
  file: z.string(),
  line: z.int().positive(),
  label: z.enum(["real", "style", "false"]),
  reason: z.string().min(1).max(300),
});

const listSchema = z
  .array(repositorySchema)
  .refine((list) => isUnique(list.map(({ name }) => name.toLowerCase())), "a repository is listed twice");

const labelsSchema = z.object({
  labelling: z.literal("model-labelled"),
  labels: z
    .array(labelSchema)
    .min(1)
    .refine((labels) => isUnique(labels.map(keyOf)), "a finding is labelled twice"),
});

export type Repository = z.infer<typeof repositorySchema>;
export type Label = z.infer<typeof labelSchema>;

/** Identifies a finding across repositories and builds. */
export function keyOf({ repository, fingerprint }: { repository: string; fingerprint: string }): string {
  return `${repository} ${fingerprint}`;
}

function isUnique(values: string[]): boolean {
  return new Set(values).size === values.length;
}

function readJson<Data>(path: string, schema: z.ZodType<Data>): Data {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    throw new Error(`${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`);
  }
}

export const readRepositories = (path: string): Repository[] => readJson(path, listSchema);

export const readLabels = (path: string): Label[] => readJson(path, labelsSchema).labels;
