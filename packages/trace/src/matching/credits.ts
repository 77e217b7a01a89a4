import type { Place } from "@audit/core";
import type { Statement } from "../reading/statements.ts";
import type { Source } from "../sources/source.ts";

/** A person, firm or publication that a claim gives as its authority. */
export interface CreditTrace {
  at: Place;
  name: string;
  /** The sources that have the name. */
  holders: Source[];
}

const WORD = "(?:[OD]['’])?\\p{Lu}[\\p{L}\\d&-]+";
const NAME = `${WORD}(?:\\s${WORD}){0,3}`;
const WORK = "(?:study|survey|report|analysis|poll|research|paper)";
const FORMS = [
  `\\b[Aa]ccording\\s+to\\s+(?:(?:an?|the)\\s+)?(?:\\d{4}\\s+)?(${NAME})`,
  `(?<![\\p{L}-])(${WORD})\\s+et\\s+al\\b`,
  `\\b${WORK}\\s+(?:by|from)\\s+(?:the\\s+)?(${NAME})`,
  `\\b[Aa]n?\\s+(?:\\d{4}\\s+)?(${NAME})\\s+${WORK}\\s+(?:found|finds|show|put|report|estimat|suggest)`,
].map((form) => new RegExp(form, "dgu"));
/** "Gartner estimates…" credits someone only when a figure follows. */
const REPORTS = new RegExp(
  `(?<![\\p{L}-])(${NAME})\\s+(?:estimates|estimated|reports|found|forecasts|predicts)\\s`,
  "dgu",
);
const DATED = new RegExp(`(?<![\\p{L}-])(${WORD}) \\((?:19|20)\\d\\d\\)`, "dgu");
const CUE = new RegExp(`ccording|\\bal\\b|${WORK}|estimate|found|forecasts|predicts|\\(\\d{4}\\)`);
const NO_NAME =
  /^(?:the|a|an|this|that|these|our|one|we|it|he|she|they|in|phase|pattern|section|table|figure|research|researchers|analysts|experts|studies|study|survey|industry|company|management|others?|some|most|recent|early|current|official)$/i;

/** Looks for each credited name in the cited sources, or in all of them when the claim cites none. */
export function traceCredits(statement: Statement, searched: readonly Source[]): CreditTrace[] {
  const { text, source, start, mentions } = statement;
  if (!CUE.test(source.text.slice(start, statement.end + 8))) return [];
  const found = [
    ...FORMS.flatMap((form) => [...text.matchAll(form)]),
    ...[...text.matchAll(REPORTS)].filter(({ index }) =>
      mentions.some(({ figure }) => figure.start > index && !figure.date),
    ),
    ...source.text.slice(start, statement.end + 8).matchAll(DATED),
  ];
  const credits = new Map<number, CreditTrace>();
  for (const { 1: name = "", indices } of found) {
    const words = name.split(/\s/);
    const own = words.filter((word) => !NO_NAME.test(word));
    const [from = 0, to = 0] = indices?.[1] ?? [];
    if (own.length === 0 || /^(?:phase|pattern|section|table|figure)$/i.test(words.at(-1) ?? "")) continue;
    // A note may give the surname alone, or the firm without the title of its report.
    const keys = [own[0], own.length === 2 && !new RegExp(`${WORK}|institute|group`, "i").test(own[1] ?? "") && own[1]];
    const holders = searched.filter((one) =>
      keys.some((key) => key && (one.says(key) || one.says(`${key}s`) || one.name.includes(key.toLowerCase()))),
    );
    credits.set(from, { at: { source, start: start + from, end: start + to }, name, holders });
  }
  return [...credits.values()];
}
