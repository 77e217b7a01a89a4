// One question about a few claims. It wants a verdict on each, so that silence never passes for support.
import { groupBy, maskSecrets, paths, SourceText } from "@audit/core";
import { type Passage, type Question, quotationSchema } from "@audit/judge";
import * as z from "zod";
import type { Draft } from "../draft.ts";
import type { ClaimTrace } from "../trace.ts";
import { FAULTS, type Fault } from "./criteria.ts";
import { type Candidate, candidatesIn, passagesFor, type Shown } from "./passages.ts";

const CLAIMS_PER_QUESTION = 10;

function answerSchema(count: number, faults: readonly Fault[]) {
  const fault = z.object({
    rule: z.enum(faults.map(({ rule }) => rule.id)),
    message: z.string().describe("What is wrong, in one sentence"),
    help: z.string().describe("What to do, as one imperative sentence"),
    proof: quotationSchema.describe("The passage that shows it"),
  });
  const verdict = z.object({
    claim: z.int().describe("Its line in the list of claims"),
    excerpt: z.string().describe("A few words copied exactly from that line"),
    verdict: z.enum(["direct", "indirect", "unsupported", "not-factual", "cannot-tell"]),
    evidence: quotationSchema.nullish().describe("For direct and indirect: the passage that the claim rests on"),
    faults: z.array(fault).max(faults.length),
  });
  const judgesEachOnce = (verdicts: { claim: number }[]): boolean =>
    verdicts.length === count &&
    new Set(verdicts.flatMap(({ claim }) => (claim >= 1 && claim <= count ? claim : []))).size === count;
  return z.object({ claims: z.array(verdict).refine(judgesEachOnce) });
}

type Answer = z.infer<ReturnType<typeof answerSchema>>;
export type Verdict = Answer["claims"][number];

export interface ClaimsQuestion extends Question<Answer>, Shown {
  claims: ClaimTrace[];
  /** The claims, one to a line. */
  list: Passage;
}

const VERDICTS = `Give each claim exactly one verdict:
- direct: an evidence file speaks of this very matter. Quote the passage.
- indirect: the claim is inferred or extrapolated from an evidence file. Quote the passage.
- unsupported: it asserts a fact about the world, and no evidence file backs it.
- not-factual: it asserts no such fact, being advice, a question, an opinion or a remark about the draft itself.
- cannot-tell: the answer may lie in lines that you were not shown.`;

function questionFor(claims: ClaimTrace[], candidates: Candidate[], masked: string, draft: Draft): ClaimsQuestion {
  const { evidence, context } = passagesFor(claims, candidates, draft);
  const sentences = claims.map(({ statement: { start, end } }) => masked.slice(start, end).replace(/\s+/g, " "));
  const list = { source: new SourceText("claims", sentences.join("\n")), file: "(claims)" };
  const lines = claims.map(({ statement }) => draft.document.position(statement.start).line);
  const faults = FAULTS.filter(
    ({ rule, needsCandidate }) => !needsCandidate || candidates.some((candidate) => candidate.rule === rule.id),
  );
  const notes = claims.map((claim, index) => {
    const cited = claim.cited.map((source) => evidence.findIndex((one) => one.source === source.document) + 1);
    const suspected = new Set(candidates.flatMap((one) => (isAbout(one, claim) ? one.rule : [])));
    return [
      `Claim ${index + 1} is at line ${lines[index]} of the draft`,
      cited.length > 0 ? `cites evidence file ${cited.join(", ")}` : "cites nothing",
      ...(suspected.size > 0 ? [`a program suspects ${[...suspected].join(", ")}`] : []),
    ].join("; ");
  });
  const task = [
    `The first passage lists ${claims.length} claims of a research draft, one to a line. The next ${evidence.length} are the evidence files, counted from 1; nothing else can support a claim. The rest is context, starting with the draft around the claims. Where line numbers skip, you see extracts.`,
    notes.join("\n"),
    VERDICTS,
    `Then list the claim's faults, if any, each with the passage that proves it. Only these kinds:\n${faults.map(({ rule, when }) => `- ${rule.id}: ${when}`).join("\n")}`,
  ];
  return {
    about: `claims from ${paths.display(draft.root, draft.document.path)}:${lines[0]}`,
    task: task.join("\n\n"),
    passages: [list, ...evidence, ...context],
    schema: answerSchema(claims.length, faults),
    ...{ claims, list, evidence, context },
  };
}

const isAbout = ({ at }: Candidate, { statement }: ClaimTrace): boolean =>
  at.source === statement.source && at.start < statement.end && at.end > statement.start;

/** Every claim is asked about: one whose figures were traced can still misrepresent them. */
export function questionsAbout(draft: Draft): ClaimsQuestion[] {
  const candidates = candidatesIn(draft);
  // Masked whole, since a secret can run over several sentences.
  const masked = maskSecrets(draft.document.text);
  return [...groupBy(draft.trace.claims, ({ statement }) => statement.section).values()].flatMap((section) =>
    Array.from({ length: Math.ceil(section.length / CLAIMS_PER_QUESTION) }, (_, index) => {
      const claims = section.slice(index * CLAIMS_PER_QUESTION, (index + 1) * CLAIMS_PER_QUESTION);
      const own = candidates.filter((candidate) => claims.some((claim) => isAbout(candidate, claim)));
      return questionFor(claims, own, masked, draft);
    }),
  );
}
