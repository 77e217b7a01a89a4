import { type ClaimNode, type ClaimTrace, driftOf, wordsOf } from "@audit/trace";
import type { ProjectDraft } from "../project/draft.ts";
import { isDirect, type SectionTier, sourcesOf } from "./tiers.ts";

/** The claim graph as this audit leaves it. */
export interface UpdatedGraph {
  nodes: ClaimNode[];
  ids: Map<ClaimTrace, string>;
}

const keyOf = ({ phase, section, text }: ClaimNode): string => JSON.stringify([String(phase), section, text]);

function slugOf(text: string): string {
  const words = text
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/[^\p{L}\d]/gu, ""));
  return words.filter(Boolean).slice(0, 5).join("-");
}

/** Writes the draft's traced claims over their old nodes, and sets or clears `drift_warning` on every node. */
export function updateGraph(draft: ProjectDraft, tiers: readonly SectionTier[]): UpdatedGraph {
  const { graph, canonical } = draft.basis;
  const { phase, source } = draft;
  const nodes = [...(graph?.nodes ?? [])];
  const places = new Map(nodes.map((node, index) => [keyOf(node), index]));
  let serial = nodes.reduce((highest, { id }) => Math.max(highest, Number(/^c(\d+)/.exec(id ?? "")?.[1] ?? 0)), 0);

  const ids = new Map<ClaimTrace, string>();
  const current = new Set<number>();
  for (const { section, tier, sourceCount, claims } of tiers) {
    for (const claim of claims.filter(({ status }) => status === "traced")) {
      const text = wordsOf(claim.statement);
      const key = keyOf({ phase, section, text });
      const index = places.get(key) ?? nodes.length;
      const id = nodes[index]?.id ?? `c${String(++serial).padStart(3, "0")}-${slugOf(text)}`;
      const linked = draft.linksOf(claim).flatMap((link) => (link.isSure ? link.canonical.id : []));
      const { checked_by: _, ...old } = nodes[index] ?? {};
      nodes[index] = {
        ...old,
        id,
        text,
        phase,
        section,
        confidence_tier: tier,
        source_files: sourcesOf(claim).map(({ name }) => name),
        figure_ids: [...new Set([...(nodes[index]?.figure_ids ?? []), ...linked])],
        evidence_directness: isDirect(claim) ? "Direct" : "Indirect",
        source_count: sourceCount,
        draft: source.name,
        ...(claim.isModelChecked && { checked_by: "model" }),
      };
      places.set(key, index);
      current.add(index);
      ids.set(claim, id);
    }
  }

  const withDrift = (node: ClaimNode): ClaimNode => {
    const { drift_warning: _, ...rest } = node;
    const [drift] = driftOf(node, canonical ?? []);
    if (!drift) return rest;
    return {
      ...node,
      drift_warning: {
        figure_id: drift.canonical.id,
        expected_value: drift.expected,
        canonical_value: drift.canonical.value,
      },
    };
  };
  // A reworded claim would otherwise leave its old node behind, and that node's drift could never be cleared.
  const kept = nodes.filter((node, index) => current.has(index) || node.draft !== source.name);
  return { nodes: canonical ? kept.map(withDrift) : kept, ids };
}
