import { code, defineRule, truncate } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { inlineCommandsOf } from "../inline-shell.ts";
import type { Skill } from "../skill.ts";

export const accidentalInlineShell = defineRule<Skill>({
  id: "accidental-inline-shell",
  severity: "medium",
  confidence: "likely",
  why: "The loader scans text, not Markdown: it can take what lies between a code span ending in `!` and the next span for a command.",
  offWhen: "The skill loads without complaint on the releases that you support.",
  source: DOCS.skills,
  example: {
    bad: skillExample("", "Escape `? !` with `quote`."),
    good: skillExample("", "Escape `! ?` with `quote`."),
  },

  *check(skill) {
    const { document } = skill;
    const accidents = inlineCommandsOf(skill).filter(({ isAccident }) => isAccident);
    const [first, ...others] = accidents.toSorted((a, b) => Number(b.standsAlone) - Number(a.standsAlone));
    if (!first) return;
    yield {
      at: document.at(first),
      subject: first.command.trim(),
      // The documentation now asks for white space before the `!`, but reports of the old behaviour go on.
      severity: first.standsAlone ? "high" : "low",
      confidence: first.standsAlone ? "likely" : "speculative",
      message: `A code span ends in \`!\`, so the loader ${first.standsAlone ? "runs" : "may run"} ${code(truncate(first.command, 60))} as a command`,
      help: "Reword it so that no `!` comes right before a backtick.",
      related: others.map((other) => ({ at: document.at(other) })),
    };
  },
});
