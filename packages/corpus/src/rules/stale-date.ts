import { code, daysBetween, defineRule, groupBy, plural, replace } from "@audit/core";
import { type DatedDocument, writeLike } from "../as-of-dates.ts";
import { shopContext } from "./examples.ts";

export const MAX_AGE_DAYS = 180;

export const staleDate = defineRule<DatedDocument & { now: Date }>({
  id: "stale-date",
  aliases: ["check-1"],
  severity: "medium",
  confidence: "certain",
  why: "Nobody has vouched for the text in half a year, yet an agent presents it as current.",
  offWhen: "The reference is a deliberate snapshot of the past.",
  options: { maxAgeDays: { default: MAX_AGE_DAYS, meaning: "the age at which a date is stale" } },
  example: {
    bad: shopContext({ "references/cart.md": "Fees include tax as of 2024-02-01.\n" }),
    good: shopContext({ "references/cart.md": "Fees include tax as of v2.3.\n" }),
  },

  *check({ document, dates, now }, { maxAgeDays = MAX_AGE_DAYS } = {}) {
    const stale = dates.filter(({ date }) => daysBetween(date, now) > maxAgeDays);
    for (const [written, places] of groupBy(stale, (place) => document.slice(place))) {
      const [first, ...others] = places;
      const today = writeLike(written, now);
      const isProvenance = places.some((place) => place.isProvenance);
      yield {
        at: document.at(first),
        subject: written,
        message: `The as-of date ${code(written)} is more than ${maxAgeDays} days old`,
        help: isProvenance
          ? "Refresh the source, which renews the text and its date together."
          : "Check that the text still holds, then update the date.",
        evidence: [{ kind: "age", ref: plural(daysBetween(first.date, now), "day") }],
        related: others.map((other) => ({ at: document.at(other) })),
        fix: {
          safety: "unsafe",
          title: `Change ${written} to ${today}`,
          warning: isProvenance
            ? "This date records a crawl or a pinned commit. Changing it alone makes that record false."
            : "The new date says that someone checked the text today.",
          edits: places.map((place) => replace(document.at(place), today)),
        },
      };
    }
  },
});
