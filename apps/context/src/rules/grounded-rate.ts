import { defineRule } from "@audit/core";
import { formatPercent } from "@audit/permalink";
import type { Graded } from "../eval/run.ts";
import { CART_REFERENCE, shopContext } from "./examples.ts";
import { formatThreshold } from "./permalink-density.ts";

export interface EvalResult {
  /** Of `eval-prompts.json`. */
  path: string;
  graded: Graded[];
  threshold: number;
}

export const groundedIn = ({ graded }: EvalResult): number => graded.filter(({ marker }) => !marker).length;

/** Then the rate says nothing about the contextualizer. */
export const allErrored = ({ graded }: EvalResult): boolean => graded.every(({ detail }) => detail !== undefined);

const withPolicy = (policy: string) =>
  shopContext({
    ...CART_REFERENCE,
    "SKILL.md": `# Shop\n\n${policy}\n`,
    "research/eval-prompts.json":
      '{ "prompts": [{ "id": "n01", "category": "needs_reference", "text": "How is tax added?" }] }\n',
  });

export const groundedRate = defineRule<EvalResult>({
  id: "grounded-rate",
  aliases: ["check-8"],
  severity: "medium",
  confidence: "likely",
  why: "A model that uses the contextualizer answers without opening a reference, or without citing a permalink.",
  offWhen: "The prompts are not like what users ask.",
  example: {
    bad: withPolicy("Answer briefly."),
    good: withPolicy("Open a reference, and cite its permalink."),
    needs: "--eval",
  },

  *check(result) {
    const { path, graded, threshold } = result;
    if (allErrored(result) || groundedIn(result) / graded.length >= threshold) return;
    yield {
      at: path,
      subject: "grounded rate",
      message: `grounded_rate ${formatPercent(groundedIn(result), graded.length)} (below ${formatThreshold(threshold)} threshold)`,
      help: "Review the failure markers; tighten the Claims policy block, add permalinks to the references, or revise the prompts.",
      evidence: graded.flatMap(({ prompt, marker }) =>
        marker ? [{ kind: "prompt", ref: prompt.id, note: marker }] : [],
      ),
    };
  },
});
