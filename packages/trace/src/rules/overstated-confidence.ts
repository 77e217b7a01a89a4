import { code, defineRule, listOf, plural, type Span } from "@audit/core";
import type { Standards } from "../basis/standards.ts";
import type { Draft } from "../draft.ts";
import { countsSources } from "../matching/scope.ts";
import type { Source } from "../sources/source.ts";
import type { ClaimTrace } from "../trace.ts";
import { CITE, drafts } from "./examples.ts";
import { sideBySide } from "./showing.ts";

const AGREEMENT = /\b(?:confirm|agree|converge|corroborat|support|consisten|consensus|backed)/i;
const DENIED = /\b(?:not|never|until|unless|if)\b(?:\s+\w+){0,3}\s+$/i;
const REPORTS_AGREEMENT =
  /\b(?:multiple|several|all|every|across|most|both|many)\b[^.]{0,30}\b(?:sources?|studies|agenc\w+)\b|\b(?:consensus|converg\w+|consistent(?:ly)?)\b/i;

/** The wording that claims several sources, and how many it takes. */
function boastOf({ statement, figures }: ClaimTrace, { wordings }: Standards): (Span & { needs: number }) | undefined {
  for (const { pattern, needs } of wordings) {
    const found = pattern.exec(statement.text);
    if (!found || DENIED.test(statement.text.slice(Math.max(0, found.index - 40), found.index))) continue;
    return { start: statement.start + found.index, end: statement.start + found.index + found[0].length, needs };
  }
  const counted = figures.find(({ mention, verdict }) => countsSources(mention) && verdict === "not-checked")?.mention;
  return counted && AGREEMENT.test(statement.text)
    ? {
        start: counted.start,
        end:
          counted.end +
          (/^[^.,;:]{0,60}?\b(?:sources?|notes?|stud(?:y|ies)|papers?|reports?)/.exec(
            statement.text.slice(counted.figure.end),
          )?.[0].length ?? 0),
        needs: counted.figure.low,
      }
    : undefined;
}

/** How many works the text names straight after the wording, as in "(Orla, Brightmill; SRC-009: Kettle)". */
function namedAfter(text: string): number {
  const list = /^[^().]{0,200}\(((?:[^()]|\([^()]*\))+)\)|^\s*(?:sources\s*)?:([^.]+)/.exec(text);
  const items = (list?.[1] ?? list?.[2] ?? "").replace(/\([^()]*\)/g, "").split(/[,;]|\band\b/);
  return items.filter(
    (item) => /\p{Lu}/u.test(item) && !/^\s*(?:SRC-\d+\s*$|Sources?:|(?:Phase|Pattern|Section)s?\b)/.test(item),
  ).length;
}

export const overstatedConfidence = defineRule<Draft>({
  id: "overstated-confidence",
  severity: "medium",
  confidence: "likely",
  why: "The wording tells the reader that independent sources agree, when fewer stand behind the claim.",
  offWhen: "Never: it is part of the gate. writing-standards.md can set other wordings and counts.",
  example: drafts(
    `Confirmed by multiple sources: the line operates 14 ferries. ${CITE}`,
    `A single source suggests that the line operates 14 ferries. ${CITE}`,
  ),

  *check({ trace: { claims }, basis: { library, standards }, document }) {
    for (const [index, claim] of claims.entries()) {
      const boast = boastOf(claim, standards);
      if (!boast) continue;
      // "Confirmed by multiple sources." often stands alone, after the finding that it speaks of.
      const previous = claims[index - 1];
      const about =
        claim.cited.length + claim.support.length === 0 && previous?.statement.block === claim.statement.block
          ? previous
          : claim;
      const sources = [...about.cited, ...about.support];
      const groups = library.independent(sources);
      const named = namedAfter(document.text.slice(boast.end, Math.min(claim.statement.block.end, boast.end + 600)));
      const count = Math.max(groups.length + about.unread.length, named);
      if (count >= boast.needs) continue;

      // A note compiled from many publications, or an earlier output, may hold the agreement within itself.
      const within = ({ role, profile, statements }: Source): number => {
        if (role === "output") return boast.needs;
        return profile.publications > 1 && statements.some(({ text }) => REPORTS_AGREEMENT.test(text))
          ? profile.publications
          : 1;
      };
      const possible = groups.reduce((sum, group) => sum + Math.max(...group.map(within)), 0);
      const notes = library.sources.filter(({ role }) => role === "note");
      const inProject = notes.reduce((sum, { profile }) => sum + profile.publications, 0);
      const isOpen = count === 0 ? inProject >= boast.needs : possible >= boast.needs;
      const wording = document.slice(boast).replace(/\s+/g, " ");
      const behind =
        groups.length > 0
          ? ` (${listOf(
              groups.flat().map(({ name }) => name),
              "and",
              4,
            )})`
          : "";
      yield {
        at: document.at(boast),
        subject: wording,
        confidence: isOpen ? "speculative" : "likely",
        message: `${code(wording)} takes ${plural(boast.needs, "independent source")}, and the claim has ${count}${behind}`,
        help: "Cite the other sources, or use the wording that fits their number.",
        ...sideBySide(claim.statement, about.figures.find(({ match }) => match)?.match),
      };
    }
  },
});
