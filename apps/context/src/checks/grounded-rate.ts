import { defineCheck, InputError, notApplicable, plural } from "@audit/core";
import * as z from "zod";
import type { Contextualizer } from "../contextualizer.ts";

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

/** Validates the prompts and says why the eval does not apply. Running it takes a model. */
export const groundedRate = defineCheck({
  id: "grounded-rate",
  title: "Grounded-citation rate",
  gate: true,
  gather(contextualizer: Contextualizer) {
    const prompts = readPrompts(contextualizer);
    if (!prompts) return notApplicable("no eval prompts defined (research/eval-prompts.json absent)");
    if (prompts.length === 0) return notApplicable("eval-prompts.json has 0 prompts");
    if (contextualizer.references.length === 0) return notApplicable("no references emitted yet");
    return prompts;
  },
  rules: [],
  conclude: ({ inputs }) => ({
    status: "n/a",
    summary: `opt-in required (${plural(inputs.length, "prompt")} defined; this version does not call a model to run them)`,
  }),
});
