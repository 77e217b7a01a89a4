// What the rules about missing agents and skills have in common: the proof, the advice and the fix.

import { code, groupBy, type Observation, replace } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { citeCommit } from "@audit/repo";
import type { DanglingMention } from "../gather.ts";
import { lineAround } from "../tense.ts";

const ABSENCE = {
  namespace: "is not in this plugin",
  preload: "is preloaded, but this plugin does not ship it",
  inventory: "is listed here, but this plugin has no such file",
};

const FROM_ELSEWHERE = /\b(?:external(?:ly)?|official|upstream|built-in|bundled|third-party|install(?:ed)?)\b/i;

/** A component's own file, or a front page. */
const IN_USE = /\/agents\/[^/]+$|\/commands\/|\/(?:SKILL|README[^/]*|CLAUDE|AGENTS)\.md$/i;

const isFollowed = ({ form }: DanglingMention): boolean => form === "field" || form === "call";

/** A bare `docs:build` in the plugin `docs` is as likely an npm script, so it needs history or a telling word. */
function isProven(
  document: MarkdownDocument,
  { removal, proof, kind, form, name, namespace, span }: DanglingMention,
): boolean {
  // A name without the prefix still works when the user installs it from someone else.
  if (!namespace && form === "prose" && FROM_ELSEWHERE.test(lineAround(document, span.start))) return false;
  if (!removal && !proof) return false;
  if (!namespace && document.links.some(({ url }) => /^https?:/.test(url) && url.includes(`/${name}`))) return false;
  if (removal) return true;
  // An example may make a name up.
  const lead = document.text.slice(Math.max(0, span.start - 120), span.start);
  if (form === "prose" && /\b(?:e\.g\.|for (?:example|instance)|example:)[^\r\n]*$/i.test(lead)) return false;
  const words = lineAround(document, span.start).replace(/\bAGENTS\b|\bSKILL\.md/g, "");
  return kind !== "any" || /agent|skill/i.test(words);
}

/** Papers, tables and a plugin's own notation often name things that are no components, and on purpose. */
function isSeldomMeant({ path }: MarkdownDocument, mention: DanglingMention): boolean {
  const { form, kind, namespace, proof, removal } = mention;
  if (removal?.renamedTo || form === "field") return true;
  const isInUse = IN_USE.test(path) || ((namespace !== undefined || form !== "prose") && path.includes("/skills/"));
  if (namespace) return isInUse && (removal !== undefined || kind !== "any");
  return isInUse && (form !== "row" || (removal !== undefined && proof === "inventory"));
}

/** A bare word in prose may mean something else, and a folder between the prefix and the name may have changed too. */
function isPlainlyThatName({ form, namespace, written }: DanglingMention): boolean {
  return (form !== "prose" || namespace !== undefined) && written.split(":").length < 3;
}

/** One observation for each missing name, however often the document has it. */
export function* observeMissing(
  document: MarkdownDocument,
  mentions: DanglingMention[],
  noun: string,
): Generator<Observation> {
  const reportable = mentions.filter((mention) => isProven(document, mention) || mention.form === "field");
  for (const group of groupBy(reportable, ({ name }) => name).values()) {
    const first = group.find(isFollowed) ?? group[0];
    const { written, removal, proof, similar, form } = first;
    const renamedTo = removal?.renamedTo;

    let state = proof ? ABSENCE[proof] : "is not among those that this audit can see";
    if (removal) state = renamedTo ? `was renamed to ${code(renamedTo)}` : "was removed";
    const hint = similar ? `Check whether ${code(similar)} is meant.` : "Name one that exists, or drop the reference.";
    const isSure = removal !== undefined || proof === "namespace";

    yield {
      at: document.at(first.span),
      subject: written,
      severity: isFollowed(first) && (isSure || proof) && (form === "field" || removal) ? "high" : "medium",
      confidence: isSure ? "certain" : proof ? "likely" : "speculative",
      isStrict: !group.some((mention) => isSeldomMeant(document, mention)),
      message: `${noun} ${code(written)} ${state}`,
      help: renamedTo ? `Name ${code(renamedTo)} instead.` : hint,
      evidence: removal ? [citeCommit(removal.commit)] : [],
      related: group.filter((other) => other !== first).map(({ span }) => ({ at: document.at(span) })),
      fix: renamedTo
        ? {
            safety: removal.isCertain && group.every(isPlainlyThatName) ? "safe" : "unsafe",
            title: `Change ${first.name} to ${renamedTo}`,
            edits: group.map(({ span, name }) =>
              replace(document.at({ start: span.end - name.length, end: span.end }), renamedTo),
            ),
          }
        : undefined,
    };
  }
}

export function isAboutAgent({ kind, removal, written }: DanglingMention): boolean {
  return kind === "any" ? (removal?.wasAgent ?? written.split(":").length > 2) : kind === "agent";
}
