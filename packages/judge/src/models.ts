import { Refusal } from "@audit/core";

const DEFAULT_TIER = "sonnet";

/** The newest model of each tier whose price is published, as of 2026-12-25. */
const TIERS: Readonly<Record<string, string>> = {
  haiku: "claude-haiku-5-5",
  sonnet: "claude-sonnet-5-5",
  opus: "claude-opus-5-5",
  fable: "claude-fable-5-2",
};

/** US dollars for a million tokens. Past `longPrompt` input tokens, both are five times as much. */
const PRICES: Readonly<Record<string, { input: number; output: number; longPrompt?: number }>> = {
  "claude-fable-5-2": { input: 8, output: 40 },
  "claude-opus-5-5": { input: 4, output: 20 },
  "claude-sonnet-5-5": { input: 2, output: 10 },
  "claude-haiku-5-5": { input: 0.1, output: 0.5, longPrompt: 100_000 },
  "claude-haiku-4-5": { input: 1, output: 5 },
};

export interface Usage {
  input: number;
  output: number;
}

/** The id for a tier or an id. Throws a Refusal for anything else. */
export function resolveModel(tierOrId: string = DEFAULT_TIER): string {
  if (Object.hasOwn(TIERS, tierOrId)) return TIERS[tierOrId] as string;
  if (/^(?:[a-z]+\.){0,2}claude-[\w.:@-]+$/.test(tierOrId)) return tierOrId;
  throw new Refusal(`Invalid --model value '${tierOrId}'. Valid values: sonnet, opus, haiku, fable, or a model's id.`);
}

/** From the fifth generation on, a model thinks without being asked to, and takes an `effort`. */
export function thinksByDefault(model: string): boolean {
  return Number(/claude-[a-z]+-(\d+)/.exec(model)?.[1]) >= 5;
}

/** In US dollars; `undefined` when the model's price is not known. */
export function costOf(model: string, { input, output }: Usage): number | undefined {
  const price = PRICES[model.replace(/-\d{8}$/, "")];
  const factor = input > (price?.longPrompt ?? Infinity) ? 5 : 1;
  return price && (factor * (input * price.input + output * price.output)) / 1e6;
}

/** As `costOf`, but a model of unknown price counts as the dearest, so that a budget still holds. */
export function costAtMost(model: string, usage: Usage): number {
  return costOf(model, usage) ?? Math.max(...Object.keys(PRICES).map((known) => costOf(known, usage) ?? 0));
}
