import { defineCheck, InputError, notApplicable, paths, plural } from "@audit/core";
import { DEFAULT_THRESHOLD, formatPercent } from "@audit/permalink";
import * as z from "zod";
import type { Contextualizer } from "../contextualizer.ts";
import { estimateEval, type Graded, runEval } from "../eval/run.ts";
import { allErrored, type EvalResult, groundedIn, groundedRate } from "../rules/grounded-rate.ts";
import { formatThreshold } from "../rules/permalink-density.ts";

const filled = z.string().regex(/\S/, "it is blank");
const promptsSchema = z.object({ prompts: z.array(z.object({ id: filled, category: filled, text: filled })) });

function readPrompts(contextualizer: Contextualizer): z.infer<typeof promptsSchema>["prompts"] | undefined {
  const file = contextualizer.research("eval-prompts.json");
  try {
    return file?.read(promptsSchema).prompts;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.place ?? error.file, `schema invalid — ${error.reason}`);
  }
}

export const grounding = defineCheck({
  id: "grounded-rate",
  title: "Grounded-citation rate",
  gate: true,
  async gather(contextualizer: Contextualizer) {
    const { folder, references, options } = contextualizer;
    const prompts = readPrompts(contextualizer);
    if (!prompts) return notApplicable("no eval prompts defined (research/eval-prompts.json absent)");
    if (prompts.length === 0) return notApplicable("eval-prompts.json has 0 prompts");
    if (references.length === 0) return notApplicable("no references emitted yet");
    if (!options.eval) {
      return notApplicable(
        "opt-in required (set SKILL_ENGINE_RUN_EVAL=1 to include the citation-rate eval; ~$0.01–$0.05 per run)",
      );
    }

    const { apiKey, dryRun } = options.eval;
    if (dryRun)
      return notApplicable(
        `dry run: ${plural(prompts.length, "prompt")} would cost about $${estimateEval(contextualizer, prompts, options.eval).toFixed(2)}`,
      );
    if (!apiKey)
      return notApplicable("the eval needs ANTHROPIC_API_KEY", [
        { reason: "The eval has no API key", remedy: "Set ANTHROPIC_API_KEY.", places: [] },
      ]);
    const graded = await runEval(contextualizer, prompts, { ...options.eval, apiKey });
    if (graded.length < prompts.length)
      return notApplicable(
        `--max-cost was reached after ${graded.length} of ${plural(prompts.length, "prompt")}${costIn(graded)}`,
        [{ reason: "The eval stopped at its cost limit", remedy: "Raise --max-cost.", places: [] }],
      );
    contextualizer.graded = graded;
    return [
      {
        path: paths.join(folder, "research/eval-prompts.json"),
        graded,
        threshold: options.threshold ?? DEFAULT_THRESHOLD,
      },
    ];
  },
  rules: [groundedRate],
  conclude({ inputs }) {
    const result = inputs[0] as EvalResult;
    const { graded, threshold } = result;
    if (allErrored(result))
      return { status: "error", summary: `all prompts errored — runner failure (${graded[0]?.detail})` };
    const [grounded, total] = [groundedIn(result), graded.length];
    const passes = grounded / total >= threshold;
    const sum = (key: "cited" | "unseen"): number => graded.reduce((count, grade) => count + grade[key], 0);
    return {
      status: passes ? "pass" : "fail",
      summary: `${formatPercent(grounded, total)} (${grounded}/${total} prompts grounded) ${passes ? "≥" : "below "}${formatThreshold(threshold)} threshold${costIn(graded)}`,
      metrics: { grounded, total, threshold, cited: sum("cited"), unseen: sum("unseen") },
    };
  },
});

function costIn(graded: readonly Graded[]): string {
  const cost = graded.reduce((sum, grade) => sum + (grade.cost ?? Number.NaN), 0);
  return ` (cost: ${Number.isNaN(cost) ? "unknown" : `$${cost.toFixed(2)}`})`;
}
