import type { Mention, Statement } from "../claim.ts";
import { surroundingsOf } from "./stance.ts";

const THERE_IS_NO = String.raw`(?:\bthere(?: is| are|'s) (?:still |currently )?no|\b(?:we|repo|repository|project) (?:has|have) no|\bwe (?:do not|don't) have(?: an?y?)?)`;
const TOPIC = new RegExp(
  String.raw`(${THERE_IS_NO}|\bno) (CI(?:\/CD)?|tests|test suite|Dockerfile|Makefile|README|changelog|licen[cs]e)(?: (?:pipeline|workflows?|file|is|are|set up|configured|exists?))*( yet)?(?= ?(?:[.,;)—–]|$|in this (?:repo|project)))`,
  "gi",
);
const SAID_BEFORE = new RegExp(`${THERE_IS_NO} $`, "i");
/** Anything more narrows the claim: "there is no `config.ts` in the worker". */
const UNQUALIFIED =
  /^(?: (?:file|folder|directory|script|function|helper|class))?(?: yet| in this (?:repo|project)\w*)? ?(?:[.,;:()—–]|$)/i;
const SAID_AFTER = /^ ?[—–:-]? ?(?:does|do)(?: not|n't) (?:yet )?exist(?: yet)? ?(?:[.,;:()—–]|$)/i;

const CONDITION = /\b(?:if|when|unless|where|in case) (?:the |there is no )?(?:\w+ )?$/i;

/** "No CI yet", and the like. */
export function* absentTopicsIn({ prose, start }: Statement): Generator<Mention> {
  for (const { 0: whole, 1: lead = "", 2: topic = "", 3: yet, index } of prose.matchAll(TOPIC)) {
    if (lead.length === 2 && !yet) continue;
    const name = topic.toLowerCase().replace(/\/cd$/, "").replace("test suite", "tests").replace("licence", "license");
    yield { kind: "absence", of: "topic", name, start: start + index, end: start + index + whole.length };
  }
}

/** The claim that a mentioned thing does not exist, where that is what the statement says of it. */
export function absenceOf(statement: Statement, mention: Mention): Mention | undefined {
  if (mention.kind !== "path" && mention.kind !== "symbol" && mention.kind !== "script") return undefined;
  const { before, after } = surroundingsOf(statement, mention);
  if (CONDITION.test(before)) return undefined;
  const isSaid = SAID_BEFORE.test(before) || (/\bno $/i.test(before) && /^(?: \w+)? yet\b/.test(after));
  if (!(isSaid && UNQUALIFIED.test(after)) && !SAID_AFTER.test(after)) return undefined;
  const name =
    mention.kind === "path" ? mention.path : mention.kind === "script" ? mention.name : mention.names.join(".");
  return {
    kind: "absence",
    of: mention.kind,
    name,
    start: mention.start,
    end: mention.end,
    isTentative: mention.isTentative,
  };
}
