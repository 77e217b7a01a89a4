import { defineCheck, notApplicable, plural } from "@audit/core";
import { asOfDatesIn } from "../as-of-dates.ts";
import type { Contextualizer } from "../contextualizer.ts";
import { MAX_AGE_DAYS, staleDate } from "../rules/stale-date.ts";

export const dates = defineCheck({
  id: "stale-date",
  title: 'Stale "as of" dates',
  gather({ documents, navigator, options }: Contextualizer) {
    const dated = documents
      .map((document) => ({ document, dates: asOfDatesIn(document, document === navigator), now: options.now }))
      .filter((input) => input.dates.length > 0);
    return dated.length > 0 ? dated : notApplicable("no as-of dates");
  },
  rules: [staleDate],
  conclude({ inputs, findings, target }) {
    const { maxAgeDays = MAX_AGE_DAYS } = target.options.optionsOf?.(staleDate.id, target.folder) ?? {};
    const total = inputs.reduce((sum, input) => sum + input.dates.length, 0);
    const stale = findings.reduce((sum, { related }) => sum + 1 + related.length, 0);
    return {
      summary: `${plural(total, "date")} in ${plural(inputs.length, "file")}, ${stale} over ${maxAgeDays} days old`,
      metrics: { dates: total, stale },
    };
  },
});
