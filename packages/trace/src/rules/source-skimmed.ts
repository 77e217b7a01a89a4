import { code, defineRule, type ExampleCommits, plural } from "@audit/core";
import { compareFigures } from "@audit/figures";
import type { Draft } from "../draft.ts";
import { type Mention, spell } from "../reading/statements.ts";
import { Source } from "../sources/source.ts";
import { CITE, ferryProject } from "./examples.ts";
import { sideBySide } from "./showing.ts";

const planned = (assumption: string): ExampleCommits => [
  {
    ...ferryProject(`The line operates 14 ferries. ${CITE}`, { "research-plan.md": `# Plan\n\n${assumption}\n` })[0],
    "source-material/brief.md": "# Brief\n\nThe council will cut the subsidy by 40%.\n",
  },
];

export const sourceSkimmed = defineRule<Draft>({
  id: "source-skimmed",
  severity: "medium",
  confidence: "speculative",
  why: "A fact that the project was given, and that nobody took up, can undo its conclusions.",
  offWhen: "The plan names the file as out of scope.",
  example: { bad: planned("The subsidy stays."), good: planned("The subsidy falls by 40%.") },

  *check({ basis: { material, library } }) {
    if (!material) return;
    const inPlan = new Source(material.plan, "draft").mentions;
    const isTakenUp = ({ figure, terms }: Mention): boolean =>
      [...inPlan, ...library.withValue(figure.low)].some(
        (other) =>
          compareFigures(other.figure, figure) !== "different" &&
          other.terms.some((term, index) => index !== other.index && terms.includes(term)),
      );
    for (const { name, mentions } of material.sources) {
      const missed = mentions.filter(
        (one) => one.figure.form === "digits" && one.figure.kind !== "date" && !isTakenUp(one),
      );
      const [first] = missed;
      if (!first) continue;
      yield {
        at: first,
        subject: name,
        message: `${name} has ${plural(missed.length, "figure")} that neither the plan nor any note takes up, starting with ${code(spell(first))}`,
        help: "Take it up in the plan, or say there that the file is out of scope.",
        evidence: (sideBySide(first).evidence ?? []).map((one) => ({ ...one, kind: "source" })),
      };
    }
  },
});
