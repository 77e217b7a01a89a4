import { code, defineCheck, defineRule, plural } from "@audit/core";
import type { Suppression } from "./directives.ts";

export interface JudgedSuppression extends Suppression {
  /** Why it can never apply. */
  fault?: string | undefined;
  /** Its rule ran on its file, and found nothing for it to hide. */
  isUnused: boolean;
}

const instructions = (comment: string, link = "docs/gone.md"): Record<string, string>[] => [
  { "CLAUDE.md": `<!-- ${comment} -->\nRead [the guide](${link}).\n`, "docs/guide.md": "# Guide\n" },
];
const SOUND = "audit-disable-next-line missing-link-target";

const invalidSuppression = defineRule<JudgedSuppression>({
  id: "invalid-suppression",
  severity: "low",
  confidence: "certain",
  why: "The comment hides nothing, though its author believes that it does.",
  offWhen: "The file is also audited by a later version, which has that rule.",
  example: { bad: instructions("audit-disable-next-line missing-link-traget"), good: instructions(SOUND) },
  *check({ at, rule, fault }) {
    if (!fault) return;
    const help = "Name the rules to suppress by their ids.";
    yield { at, subject: rule, message: `This comment suppresses nothing: ${fault}`, help };
  },
});

const unusedSuppression = defineRule<JudgedSuppression>({
  id: "unused-suppression",
  severity: "low",
  confidence: "certain",
  why: "The defect is gone, and the comment would hide the next one.",
  offWhen: "The finding appears only under other flags, such as --review.",
  example: { bad: instructions(SOUND, "docs/guide.md"), good: instructions(SOUND) },
  *check({ at, rule, isUnused }) {
    if (isUnused)
      yield { at, subject: rule, message: `${code(rule)} finds nothing here to suppress`, help: "Remove the comment." };
  },
});

export const suppressionCheck = defineCheck({
  id: "suppressions",
  title: "Suppression comments",
  gather: (suppressions: readonly JudgedSuppression[]) => suppressions,
  rules: [invalidSuppression, unusedSuppression],
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "suppression") }),
});
