import { defineRule } from "@audit/core";
import { formatPercent } from "@audit/permalink";
import type { EvalRun } from "../eval/run.ts";
import { CART_REFERENCE, shopContext } from "./examples.ts";
import { formatThreshold } from "./permalink-density.ts";

const withPolicy = (policy: string) =>
  shopContext({
    ...CART_REFERENCE,
    "SKILL.md": `# Shop\n\n${policy}\n`,
    "research/eval-prompts.json":
      '{ "prompts": [{ "id": "n01", "category": "needs_reference", "text": "How is tax added?" }] }\n',
  });

export const groundedRate = defineRule<EvalRun & { threshold: number }>({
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

  *check({ path, graded, grounded, allErrored, threshold }) {
    if (allErrored || grounded / graded.length >= threshold) return;
    yield {
      at: path,
      subject: "grounded rate",
      message: `grounded_rate ${formatPercent(grounded, graded.length)} (below ${formatThreshold(threshold)} threshold)`,
      help: "Review the failure markers; tighten the Claims policy block, add permalinks to the references, or revise the prompts.",
      evidence: graded.flatMap(({ prompt, marker }) =>
        marker ? [{ kind: "prompt", ref: prompt.id, note: marker }] : [],
      ),
    };
  },
});
