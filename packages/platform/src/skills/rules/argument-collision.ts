import { code, defineRule, plural, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { mayGetArguments, positionsIn } from "../positions.ts";
import type { Skill } from "../skill.ts";

/** An unfilled position stays as it is, and `$50` would take fifty words of arguments to fill. */
const LIKELY_FILLED = 10;

export const argumentCollision = defineRule<Skill>({
  id: "argument-collision",
  severity: "medium",
  confidence: "certain",
  why: "The host replaces `$0`, `$1`… with the words of the arguments, even in fences. The model may pass arguments to any skill.",
  offWhen: "The skill is used only by hosts that substitute nothing.",
  source: DOCS.skills,
  example: { bad: skillExample("", "One stamp is $1.50."), good: skillExample("", "A seat costs \\$1.50.") },

  *check(skill) {
    const { document } = skill;
    const positions = skill.isForClaude ? positionsIn(skill) : [];
    const literal = positions.filter(({ meaning, index }) => meaning && index < LIKELY_FILLED);
    // Nothing rests on the figure of a sample price.
    const harmful = literal.find(({ meaning, isSample }) => meaning !== "a price" || !isSample);
    const first = harmful ?? literal[0];
    if (!first) return;
    const others = literal.filter((other) => other !== first);
    const written = document.slice(first);
    yield {
      at: document.at(first),
      subject: written,
      confidence: harmful && mayGetArguments(skill, positions) ? "certain" : "speculative",
      message: `${code(written)} is ${first.meaning} here, but the host overwrites it with word ${first.index + 1} of the arguments`,
      help: `Write ${code(`\\${written}`)}.`,
      related: others.map((other) => ({ at: document.at(other) })),
      fix: {
        safety: "safe",
        title: `Escape ${plural(literal.length, "dollar sign")}`,
        edits: literal.map(({ start }) => replace(document.at({ start, end: start + 1 }), "\\$")),
      },
    };
  },
});
