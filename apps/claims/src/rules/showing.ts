// How a finding sets the draft's words beside the source's, and copies a source's figure into the draft.
import { type Evidence, type Fix, type Observation, paths, replace } from "@audit/core";
import { type Mention, type Statement, wordsOf } from "@audit/trace";

const MOST_CHARACTERS = 240;

export const fileOf = ({ source }: Pick<Statement, "source">): string => paths.basename(source.path);

const squeezed = (text: string): string => text.replace(/\s+/g, " ");

/** A figure with its bound or hedge. */
export function spell({ figure, statement }: Mention): string {
  const { start = figure.start, end = figure.end } = figure.qualifier ?? {};
  return squeezed(statement.text.slice(Math.min(start, figure.start), Math.max(end, figure.end)));
}

export const subjectOf = ({ figure }: Mention): string => squeezed(figure.text);

/** The words of a statement, or of a long one the part around a figure. */
function wordsAround(passage: Statement | Mention): string {
  if (!("figure" in passage)) return wordsOf(passage, MOST_CHARACTERS);
  const { statement, figure } = passage;
  const from = statement.text.length > MOST_CHARACTERS ? Math.max(0, figure.start - MOST_CHARACTERS / 2) : 0;
  const text = statement.text.slice(from, from + MOST_CHARACTERS * 2);
  return wordsOf({ ...statement, text: from > 0 ? text.replace(/^\S*/, "…") : text }, MOST_CHARACTERS);
}

export function sideBySide(
  claimed: Statement | Mention,
  ...passages: (Statement | Mention | undefined)[]
): Pick<Observation, "evidence" | "related"> {
  const found = passages.filter((passage) => passage !== undefined);
  const evidenceOf = (kind: string, passage: Statement | Mention): Evidence => ({
    kind,
    ref: `${fileOf(passage)}:${passage.source.position(passage.start).line}`,
    note: wordsAround(passage),
  });
  return {
    evidence: [evidenceOf("draft", claimed), ...found.map((passage) => evidenceOf("source", passage))],
    related: found.map((at) => ({ at })),
  };
}

/** Puts `text` in the place of a figure. Not offered where markup or a line break runs through the figure. */
export function rewrite(mention: Mention, text: string, isProven: boolean | undefined): { fix?: Fix } {
  if (mention.source.slice(mention) !== mention.figure.text || /[\r\n]/.test(mention.figure.text)) return {};
  const warning = "The passage is the closest match, but may be about something else.";
  const title = `Change ${mention.figure.text} to ${text}`;
  return {
    fix: {
      safety: isProven ? "safe" : "unsafe",
      title,
      ...(!isProven && { warning }),
      edits: [replace(mention, text)],
    },
  };
}

/** Copies the source's figure in, with its qualifier if the draft has none of its own. */
export function restore(mention: Mention, match: Mention, isProven: boolean | undefined): { fix?: Fix } {
  const { figure, statement } = mention;
  const isAlike =
    match.figure.kind === figure.kind &&
    Boolean(match.figure.unit) === Boolean(figure.unit) &&
    match.figure.form !== "vague";
  // "A 9% fall" cannot take "up to" without rewording, and a bound of the draft's own may no longer hold.
  const before = statement.text.slice(0, figure.start);
  const needsRewording = figure.qualifier
    ? figure.qualifier.kind !== match.figure.qualifier?.kind
    : match.figure.qualifier && /\b(?:an?|the)\s+$/i.test(before);
  const text = figure.qualifier ? subjectOf(match) : spell(match);
  const isFirstWord = /^\s*$/.test(before) && statement.block.type !== "table";
  const cased = (isFirstWord ? text.charAt(0).toUpperCase() : text.charAt(0).toLowerCase()) + text.slice(1);
  // A cell that leaves its unit to the header cannot be swapped with a figure that spells it out.
  const isBare = ({ text: written }: Mention["figure"]): boolean => /^[\d\s.,–-]+$/.test(written);
  const isCopyable =
    figure.kind === "date" || (figure.kind === "number" && !figure.unit) || !(isBare(figure) || isBare(match.figure));
  return isAlike && isCopyable
    ? rewrite(mention, /^\p{L}\p{Ll}/u.test(text) && !match.figure.date ? cased : text, isProven && !needsRewording)
    : {};
}
