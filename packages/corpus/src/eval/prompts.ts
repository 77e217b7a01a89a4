import { InputError } from "@audit/core";
import * as z from "zod";
import type { Contextualizer } from "../contextualizer.ts";

const filled = z.string().regex(/\S/, "it is blank");
const schema = z.object({ prompts: z.array(z.object({ id: filled, category: filled, text: filled })) });

export interface Prompt {
  id: string;
  text: string;
}

/** The prompts of `research/eval-prompts.json`. `undefined` without the file; an InputError for a malformed one. */
export function promptsOf(contextualizer: Contextualizer): Prompt[] | undefined {
  const file = contextualizer.research("eval-prompts.json");
  try {
    return file?.read(schema).prompts;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.place ?? error.file, `schema invalid — ${error.reason}`);
  }
}
