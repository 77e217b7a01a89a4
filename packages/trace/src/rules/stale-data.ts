import { code, defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { dataYearOf } from "../matching/data-year.ts";
import { spell } from "../reading/statements.ts";
import { CITE, drafts } from "./examples.ts";
import { sideBySide, subjectOf } from "./showing.ts";

const FLAGGED =
  /\b(?:outdated|out of date|dated|stale|older|may have changed|most recent|latest available|historical\w*|at the time)\b/i;
const HISTORY =
  /\b(?:founded|established|launched|published|introduced|born|died|opened|built|invented|acquired|signed|enacted)\b/i;

export const staleData = defineRule<Draft>({
  id: "stale-data",
  severity: "low",
  confidence: "likely",
  why: "An old figure that is not marked as old reads as current.",
  offWhen: "The document is a history.",
  example: drafts(
    `Ticket revenue was €3.2 million. ${CITE}`,
    `Ticket revenue was €3.2 million in 2019, which may be outdated. ${CITE}`,
  ),

  *check({ trace, now, basis: { standards }, document }) {
    for (const { figures, statement } of trace.claims) {
      const stale = figures.find(
        (figure) => now.getUTCFullYear() - (dataYearOf(figure) ?? Number.NaN) > standards.staleAfter,
      );
      if (
        !stale ||
        HISTORY.test(statement.text) ||
        FLAGGED.test(document.text.slice(statement.start, Math.min(statement.block.end, statement.end + 400)))
      )
        continue;
      yield {
        at: stale.mention,
        subject: subjectOf(stale.mention),
        message: `${code(spell(stale.mention))} describes ${dataYearOf(stale)}, more than ${standards.staleAfter} years ago`,
        help: "Find a newer figure, or give the year and say that it may be outdated.",
        ...sideBySide(stale.mention, stale.match),
      };
    }
  },
});
