export const MODEL_ALIASES = ["inherit", "default", "best", "fable", "opus", "sonnet", "haiku", "opusplan"];

/** The tiers that cost most, and least. */
export const PREMIUM_TIERS = ["opus", "fable", "best"];
export const LIGHT_TIERS = ["haiku"];

/** Ids without their `claude-` prefix, and the day on which each stops answering. Cloud partners keep their own dates. */
const RETIREMENTS: readonly [id: RegExp, date: string][] = [
  [/^opus-4-5(?:-20251101)?$/, "2027-01-22"],
  [/^mythos-preview$/, "2026-12"],
  [/^sonnet-4-5(?:-20250929)?$/, "2026-11-30"],
  [/^opus-4-1(?:-20250805)?$/, "2026-08-05"],
  [/^(?:opus|sonnet)-4(?:-0|-20250514)$/, "2026-06-15"],
  [/^3-haiku-20240307$/, "2026-04-20"],
  [/^(?:3-7-sonnet|3-5-haiku)(?:-\d{8}|-latest)?$/, "2026-02-19"],
  [/^3-opus(?:-20240229|-latest)?$/, "2026-01-05"],
  [/^(?:3-5-sonnet|3-sonnet|instant)(?:-|$)|^[12](?:\.|$)/, "2025"],
];

/** The day, month or year by which a model id is retired, if that is announced. */
export function retirementOf(id: string): string | undefined {
  const name = /^claude-([^[]+)/.exec(id)?.[1] ?? "";
  return RETIREMENTS.find(([pattern]) => pattern.test(name))?.[1];
}
