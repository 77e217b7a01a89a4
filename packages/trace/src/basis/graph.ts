// `reference/claim-graph.json`. It only supplements the audit, so nothing wrong with it may stop one.
import { InputError, JsonDocument, type SourceText } from "@audit/core";
import { areComparable } from "@audit/figures";
import { parseMarkdown } from "@audit/markdown";
import * as z from "zod";
import type { Mention } from "../reading/statements.ts";
import { Source } from "../sources/source.ts";
import { agreesWith, type CanonicalFigure, linkOf } from "./canonical.ts";

const schema = z.object({
  claims: z.array(
    z.looseObject({
      id: z.string().optional(),
      text: z.string().optional(),
      figure_ids: z.array(z.string()).nullish(),
    }),
  ),
});

export type ClaimNode = z.infer<typeof schema>["claims"][number];

export interface Graph {
  path: string;
  /** `undefined` when the file is absent or corrupt. */
  json?: JsonDocument;
  nodes: ClaimNode[];
  corruption?: InputError;
}

/** `read` gives the text at a path, or `undefined` where there is no file. */
export function readGraph(path: string, read: (path: string) => SourceText | undefined): Graph {
  try {
    const source = read(path);
    if (!source) return { path, nodes: [] };
    const json = new JsonDocument(source);
    json.read(schema);
    // The parsed value, unlike the schema's copy, keeps the order of each node's keys.
    return { path, json, nodes: (json.value as { claims: ClaimNode[] }).claims };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { path, nodes: [], corruption: error };
  }
}

export interface Drift {
  canonical: CanonicalFigure;
  /** The value in the node's text. */
  expected: string;
}

/** The registered figures that a node refers to and no longer agrees with. Its old value is only in its text. */
export function driftOf({ text = "", figure_ids: ids }: ClaimNode, registry: readonly CanonicalFigure[]): Drift[] {
  const referred = registry.filter(({ id }) => ids?.includes(id));
  const mentions = referred.length > 0 ? new Source(parseMarkdown(text), "draft").mentions : [];
  return referred.flatMap((canonical) => {
    const named = mentions.filter(
      (one) => linkOf(one, canonical) || canonical.unit.some((term) => one.noun.includes(term)),
    );
    const isFree = (one: Mention): boolean =>
      Boolean(canonical.figure && areComparable(one.figure, canonical.figure)) &&
      !referred.some((other) => other !== canonical && agreesWith(one, other));
    const candidates = named.length > 0 ? named : mentions.filter(isFree);
    const [old] = candidates;
    return old && !candidates.some((one) => agreesWith(one, canonical)) ? { canonical, expected: old.figure.text } : [];
  });
}
