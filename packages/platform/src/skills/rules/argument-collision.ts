import { code, defineRule, type Fix, plural, replace } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { safeUnless } from "../../safety.ts";
import { portableFormOf } from "../literal-forms.ts";
import { asksForArguments, declaresArguments, type Position, positionsIn } from "../positions.ts";
import type { Skill } from "../skill.ts";

/** An unfilled position stays as it is, and `$50` would take fifty words of arguments to fill. */
const LIKELY_FILLED = 10;
/** What the model passes unasked is a few words. */
const FILLED_UNASKED = 4;

/** Whether a step that the agent runs, or a figure that it relies on, is likely to be spoilt. */
function isHarmful(position: Position, skill: Skill, isAsked: boolean): boolean {
  const { meaning, index, isQuoted, isInComment } = position;
  // Nothing rests on the figure of a sample price.
  if (isInComment || (meaning === "a price" && (isQuoted || !speaksOfNow(skill.document, position)))) return false;
  if (isAsked) return true;
  const { kind, frontmatter } = skill;
  const isTask =
    kind === "skill" &&
    !frontmatter.boolean("disable-model-invocation") &&
    frontmatter.boolean("user-invocable") !== false;
  // A whole function or query in a skill that takes no arguments is there to teach, and is not run as written.
  return isTask && index < FILLED_UNASKED && (meaning === "a price" || meaning === "an awk field");
}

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
    const positions = positionsIn(skill);
    const literal = positions.filter(({ meaning, index }) => meaning && index < LIKELY_FILLED);
    const isAsked = literal.length > 0 && asksForArguments(skill, positions);
    const harmful = literal.find((position) => isHarmful(position, skill, isAsked));
    const first = harmful ?? literal[0];
    if (!first) return;
    const others = literal.filter((other) => other !== first);
    const written = document.slice(first);
    const portable = portableFormOf(first, document);
    yield {
      at: document.at(first),
      subject: written,
      // Nobody invokes a `_snippet`.
      confidence: harmful && !skill.name.startsWith("_") ? "certain" : "speculative",
      message: `${code(written)} is ${first.meaning} here, but the host overwrites it with word ${first.index + 1} of the arguments, if there is one`,
      help: portable
        ? `Write ${code(portable)}.`
        : `Reword it, or write ${code(`\\${written}`)} if only Claude Code reads this.`,
      related: others.map((other) => ({ at: document.at(other) })),
      // An edit hashes its file, which a speculative finding that is never shown need not pay for.
      get fix(): Fix {
        return rewriting(literal, positions, skill);
      },
    };
  },
});

function rewriting(literal: readonly Position[], all: readonly Position[], skill: Skill): Fix {
  const { document } = skill;
  const forms = literal.map((position) => portableFormOf(position, document));
  let warning: string | undefined;
  if (forms.includes(undefined))
    warning =
      "Only Claude Code removes the backslash. Check that no other host reads this, and that no argument is meant.";
  else if (mayTakePositions(all, skill)) warning = "The skill takes arguments. Check that none of these is one.";
  return {
    ...safeUnless(warning),
    title: `Protect ${plural(literal.length, "dollar sign")} from the arguments`,
    edits: literal.map((position, index) => replace(document.at(position), forms[index] ?? `\\$${position.index}`)),
  };
}

/** It uses a position as an argument somewhere, or declares arguments that nothing else in it takes. */
function mayTakePositions(positions: readonly Position[], skill: Skill): boolean {
  return (
    positions.some(({ meaning, index }) => !meaning && index < LIKELY_FILLED) ||
    (declaresArguments(skill) && !skill.document.text.includes("$ARGUMENTS"))
  );
}
