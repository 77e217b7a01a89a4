import { listOf, type Observation, plural } from "@audit/core";
import type { Run } from "../model.ts";
import { withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const endingWith = (after: number) =>
  withRuns({ checkpoint: { convergence: { history: [{ findings_before: 9, findings_after: after }] } } });

const ADVICE = {
  help: "Stop the loop when a round gains nothing, and hand the rest to a person.",
  tags: phaseTags("mend"),
};

export const stagnantRound = defineRunRule({
  id: "stagnant-round",
  aliases: ["CV-STAGNATION-01"],
  severity: "medium",
  confidence: "certain",
  why: "A review and repair loop that does not shrink its findings spends its rounds and ships them anyway.",
  offWhen: "Each round reviews a wider scope than the last.",
  example: { bad: endingWith(9), good: endingWith(2) },
  needs: "convergence history, or reviews of two rounds",
  canJudge: ({ rounds, reviews }) => rounds.some(({ after }) => after !== undefined) || reviews.length > 1,

  *check({ runs }) {
    for (const run of runs) {
      yield* unmovedCounts(run);
      yield* repeatedIds(run);
    }
  },
});

function* unmovedCounts({ rounds, reviews }: Run): Generator<Observation> {
  const counts =
    rounds.length > 0
      ? rounds
      : reviews.map(({ source, round, findings }) => ({
          at: source.line(1),
          round,
          before: undefined,
          after: findings.length,
        }));
  const stuck = counts.flatMap(({ at, round, before, after }, index) => {
    const previous = counts[index - 1]?.after ?? before;
    return after && previous !== undefined && after >= previous ? { at, round, previous, after } : [];
  });
  const [first, ...others] = stuck;
  if (!first) return;
  yield {
    at: first.at,
    subject: "finding count",
    message: `Round ${first.round} went from ${plural(first.previous, "finding")} to ${first.after}`,
    evidence: metrics({ findings_before: first.previous, findings_after: first.after, stagnant_rounds: stuck.length }),
    related: others.map(({ at, round }) => ({ at, note: `round ${round} gained nothing either` })),
    ...ADVICE,
  };
}

function* repeatedIds({ reviews }: Run): Generator<Observation> {
  for (const [index, { round, findings }] of reviews.entries()) {
    // Numbering restarts with each review, so an id alone may mean another finding.
    const earlier = new Set(reviews[index - 1]?.findings.map(({ id, file, title }) => `${id} ${file ?? title}`));
    const repeats = findings.filter(({ id, file, title }) => earlier.has(`${id} ${file ?? title}`));
    const [first, ...others] = repeats;
    if (!first) continue;
    const ids = repeats.map(({ id }) => id);
    yield {
      at: first.at,
      subject: "repeated findings",
      message: `Round ${round} raises ${listOf(ids, "and", 5)} again`,
      related: others.map(({ at }) => ({ at })),
      ...ADVICE,
    };
  }
}
