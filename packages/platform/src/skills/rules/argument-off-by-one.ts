import { defineRule, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { positionsIn } from "../positions.ts";
import type { Skill } from "../skill.ts";

const OPENING = 4000;

export const argumentOffByOne = defineRule<Skill>({
  id: "argument-off-by-one",
  severity: "medium",
  confidence: "likely",
  why: "Positions count from 0. A skill that starts at `$1` skips its first argument, and leaves its last placeholder unfilled.",
  offWhen: "The first argument is meant to be passed over.",
  source: DOCS.skills,
  example: {
    bad: skillExample('argument-hint: "[file]"', "Open $1."),
    good: skillExample('argument-hint: "[file]"', "Open $0."),
  },

  *check(skill) {
    const { document, frontmatter } = skill;
    const positions = positionsIn(skill);
    const used = positions.filter(({ meaning, index }) => !meaning && index < 10);
    const indexes = used.map(({ index }) => index);
    const first = used.find(({ index }) => index === 1);
    if (!first || indexes.includes(0) || document.text.includes("$ARGUMENTS[0]")) return;

    // Its author knows how positions count, or is speaking of another kind of placeholder.
    const around = document.slice(document.blockAt(first.start) ?? first);
    if (/\b(?:(?:0|zero)-(?:based|indexed)|parameteri[sz]ed|prepared statement|capture group)/i.test(around)) return;

    const hasPrices = positions.some(({ meaning }) => meaning === "a price");
    // Deep in the prose, a first `$1` is a price or a query's parameter.
    if (!first.isInCode && first.start > OPENING) return;

    const hint = frontmatter.fields.get("argument-hint")?.firstLine ?? "";
    const slots =
      frontmatter.items("arguments").length || (hint.match(/\[[^\]]{0,200}\]|<[^>]{0,200}>|[^\s"'[<]+/g)?.length ?? 0);
    const readsAll = document.text.includes("$ARGUMENTS");
    // With nothing declared, `$1` in code or deep in a long text is as likely to be about something else.
    const isPlainUse =
      !readsAll &&
      !hasPrices &&
      used.some(({ isInCode, index, start }) => !isInCode && index === 1 && start < OPENING) &&
      Math.max(...indexes) <= new Set(indexes).size;
    if (slots > 0 ? Math.max(...indexes) < slots && readsAll : !isPlainUse) return;

    yield {
      at: document.at(first),
      subject: "$1",
      message: `\`$1\` is the second argument, ${readsAll ? "not" : "and nothing reads"} the first`,
      help: "Count from `$0`.",
      related: used.filter((other) => other !== first).map((other) => ({ at: document.at(other) })),
      fix: {
        safety: "unsafe",
        warning: "Check that the text counts its arguments from 1, and that no host which does so reads it.",
        title: "Count the positions from 0",
        edits: used.map((position) => replace(document.at(position), `$${position.index - 1}`)),
      },
    };
  },
});
