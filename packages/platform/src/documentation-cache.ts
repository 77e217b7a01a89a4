import { JsonDocument, type SourceText } from "@audit/core";
import * as z from "zod";

const cacheSchema = z.looseObject({
  schemaVersion: z.literal(1),
  fetchedAt: z.string(),
  refs: z.record(
    z.string(),
    z.looseObject({ url: z.string(), content: z.string(), ok: z.boolean(), fetchedAt: z.string().optional() }),
  ),
});

export type Cache = z.infer<typeof cacheSchema>;

export const readCache = (source: SourceText): Cache => new JsonDocument(source).readVersioned(cacheSchema, 1);
