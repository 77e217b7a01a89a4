import { code, defineRule } from "@audit/core";
import { driftOf } from "../basis/graph.ts";
import type { Draft } from "../draft.ts";
import { wordsOf } from "../reading/statements.ts";
import { CITE, ferryProject } from "./examples.ts";
import { subjectOf } from "./showing.ts";

const registering = (value: number) =>
  ferryProject(`Fuel use dropped by up to 8%. ${CITE}`, {
    "reference/canonical-figures.json": JSON.stringify({ figures: [{ id: "pier-count", value, unit: "piers" }] }),
    "reference/claim-graph.json": JSON.stringify({
      claims: [{ id: "c001-it-serves-6-piers", text: "It serves 6 piers.", figure_ids: ["pier-count"] }],
    }),
  });

export const driftDetected = defineRule<Draft>({
  id: "drift-detected",
  severity: "medium",
  confidence: "certain",
  why: "A canonical figure was revised after a claim that uses it had been audited.",
  offWhen: "Never: it is advisory for other documents, and part of the gate for this draft.",
  example: { bad: registering(7), good: registering(6) },

  *check({ basis: { graph, canonical: registry = [] }, trace }) {
    if (!graph?.json) return;
    const claims = new Map(trace.claims.map(({ statement }) => [wordsOf(statement), statement]));
    for (const [index, node] of graph.nodes.entries()) {
      for (const { canonical, expected } of driftOf(node, registry)) {
        const inGraph = graph.json.at(["claims", index, "text"]);
        const inDraft = claims.get(node.text ?? "")?.mentions.find((mention) => subjectOf(mention) === expected);
        yield {
          at: inDraft ?? inGraph,
          subject: `${node.id} ${canonical.id}`,
          severity: inDraft ? "medium" : "low",
          message: `Claim ${code(node.id ?? "")} says ${code(expected)}, but ${code(canonical.id)} is now ${code(canonical.value)}`,
          help: "Bring the claim in line with canonical-figures.json, and audit its document again.",
          evidence: [
            { kind: "claim", ref: node.id ?? "", note: node.text ?? "" },
            { kind: "registry", ref: canonical.id, note: canonical.value },
          ],
          related: [{ at: canonical.at }, ...(inDraft ? [{ at: inGraph }] : [])],
        };
      }
    }
  },
});
