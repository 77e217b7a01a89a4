import { code, defineRule } from "@audit/core";
import { hookExample } from "@audit/platform";
import { codeMatches } from "@audit/plugins";
import type { ClassifiedHook } from "./hook-class-mismatch.ts";

const PITFALLS = [
  {
    name: "status=",
    pattern: /(?<![^\s;])status=/,
    effect: "assigns to a variable that zsh keeps read-only",
    help: "Use another name.",
  },
  { name: "! [[", pattern: /! \[\[/, effect: "can start a history expansion in zsh", help: "Write `[[ ! … ]]`." },
  {
    name: "for … in *",
    pattern: /\bfor \w+ in (?:"[^"]*"|[^"';*(]){0,200}\*(?![^\s;]*\(N\))/,
    effect: "is fatal in zsh when the glob matches nothing",
    help: "Set `nullglob` first, or loop over `find`.",
  },
];

const running = (line: string) => hookExample({}, { "hooks/guard.sh": `${line}\n` });

export const zshPitfall = defineRule<ClassifiedHook>({
  id: "zsh-pitfall",
  aliases: ["HK-ZSH-01", "SA-HK-ZSH-01"],
  severity: "medium",
  confidence: "likely",
  profile: "rune",
  why: "Rune's scripts are meant to work under zsh too, the default shell on macOS.",
  offWhen: "The script is only ever run by bash.",
  example: { bad: running("status=1"), good: running("result=1") },

  *check({ document }) {
    const hasNullGlob = /null_?glob/i.test(document.text);
    for (const { name, pattern, effect, help } of PITFALLS) {
      const [first, ...others] = hasNullGlob && name.endsWith("*") ? [] : codeMatches(document, pattern);
      if (first)
        yield {
          at: first.at,
          subject: name,
          message: `${code(name)} ${effect}`,
          help,
          related: others.map(({ at }) => ({ at })),
        };
    }
  },
});
