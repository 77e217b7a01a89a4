import { listOf } from "@audit/core";
import type { Command } from "commander";
import type { Host } from "./host.ts";

/** Each flag acts only beside one of these, as far as its command has them. */
const NEEDS: Record<string, readonly string[]> = {
  "--yes": ["--fix", "--apply"],
  "--unsafe": ["--yes"],
  "--model": ["--review", "--review-export", "--review-import", "--eval"],
  "--max-cost": ["--review", "--eval"],
  "--until": ["--defer"],
  "--reason": ["--drop", "--defer"],
};

/** Each flag leaves these with nothing to do. */
const OVERRULES: Record<string, readonly string[]> = {
  "--auto-approve": ["--triage"],
  "--list": ["--yes", "--force", "--keep"],
};

/** Warns of the flags that `command` takes but, in this combination, will not act on. */
export function warnOfIdleFlags(command: Command, { env, stderr }: Host): void {
  const values = command.optsWithGlobals();
  const has = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  const given = new Set(
    command.options.filter((option) => values[option.attributeName()] !== undefined).map(({ long }) => long),
  );
  if (has("--eval") && env.SKILL_ENGINE_RUN_EVAL) given.add("--eval");
  // Without --fix it is refused, which says enough.
  if (!given.has("--fix")) given.delete("--unsafe");

  const warn = (flag: string, when: string): void =>
    void stderr.write(`audit: warning: ${flag} does nothing ${when}.\n`);
  for (const [flag, partners] of Object.entries(NEEDS)) {
    const offered = partners.filter(has);
    if (given.has(flag) && offered.length > 0 && !offered.some((partner) => given.has(partner)))
      warn(flag, `without ${listOf(offered, "or")}`);
  }
  for (const [flag, overruled] of Object.entries(OVERRULES)) {
    if (given.has(flag)) for (const idle of overruled.filter((other) => given.has(other))) warn(idle, `with ${flag}`);
  }
}

/** The flags of bare `audit` parse before any command's name. They are held to what that command would take after it. */
export function refuseForeignFlags(command: Command): void {
  for (let outer = command.parent; outer; outer = outer.parent) {
    for (const option of outer.options) {
      const key = option.attributeName();
      const value = outer.getOptionValue(key);
      if (outer.getOptionValueSource(key) !== "cli" || option.negate !== (value === false)) continue;
      const own = command.options.find(({ long }) => long === option.long);
      if (!own) command.error(`${command.name()} does not take ${option.long}.`);
      if (own.argChoices && !own.argChoices.includes(value))
        command.error(`${command.name()} takes ${option.long} ${listOf(own.argChoices, "or")}.`);
    }
  }
}
