import type { Check } from "@audit/core";
import { staticChecks } from "@audit/plugins";
import { pipelineChecks } from "@audit/runs";
import { runeRules } from "./house/sources.ts";
import { memoryChecks } from "./memory/checks.ts";

/** Every check that a plugin audit can run: on its files with Rune's rules added, on its runs, and on its past. */
export const checksWithRune = (): Check<never>[] => [
  ...staticChecks(runeRules().sources),
  ...pipelineChecks,
  ...memoryChecks,
];
