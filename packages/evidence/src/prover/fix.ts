import { type Fix, type Replacement, replace, spansCollide } from "@audit/core";
import { roleAt } from "../roles/roles.ts";
import type { Claim, Stale } from "./claim.ts";

const UNPROVEN = "History points to this, but does not prove that the sentence then holds.";
const IN_A_NAME = /[\w$@/\\-]/;

/** One fix for all the mentions of a fact, if each has a correction. */
export function correcting(members: readonly (Stale & { claim: Claim })[], isCertain: boolean): Fix | undefined {
  const edits = members.flatMap(({ claim, correction }) =>
    correction ? replace(claim.page.document.at(correction), correction.text) : [],
  );
  const [first] = members;
  if (!first?.correction || edits.length < members.length) return undefined;
  const isProven = isCertain && members.every(({ correction }) => correction?.isProven);
  const old = first.claim.at.source.slice(first.correction);
  const others = first.correction.isEverywhere ? inSamples(first.claim, old, first.correction.text) : [];
  return {
    safety: isProven ? "safe" : "unsafe",
    title: `Change ${old} to ${first.correction.text}`,
    ...(!isProven && { warning: first.correction.warning ?? UNPROVEN }),
    edits: [
      ...edits,
      ...others.filter((other) => !edits.some((edit) => edit.file === other.file && spansCollide(edit, other))),
    ],
  };
}

/** The same words in the page's code blocks, where no kind looks for them. A line that has both names is left. */
function inSamples({ page }: Claim, old: string, text: string): Replacement[] {
  const { document } = page;
  const edits: Replacement[] = [];
  for (let start = document.text.indexOf(old); start >= 0; start = document.text.indexOf(old, start + old.length)) {
    const span = { start, end: start + old.length };
    const before = document.text.slice(Math.max(0, start - 3), start).replace(/(?<![.\w])\.\/$/, " ");
    const isWhole =
      !IN_A_NAME.test(before.at(-1) ?? "") && !/^(?:[\w$-]|\.\w)/.test(document.text.slice(span.end, span.end + 2));
    if (!isWhole || document.blockAt(start)?.type !== "code" || roleAt(document, span) === "record") continue;
    if (!document.lineText(document.position(start).line).includes(text)) edits.push(replace(document.at(span), text));
  }
  return edits;
}
