import type { Evidence, Finding } from "@audit/core";
import type { Mention } from "@audit/suite";
import { type Hover, MarkupKind, type Position } from "vscode-languageserver";
import type { Audited } from "./diagnostics.ts";
import { type Extent, rangeOf, touches } from "./locations.ts";

/** The verdict on the mention at a position or, where there is none, the proof of the finding there. */
export function hoverAt(position: Position, { text, findings }: Audited, mentions: readonly Mention[]): Hover | null {
  const isHere = (extent: Extent): boolean => touches(rangeOf(extent, text), { start: position, end: position });
  const mention = mentions.find(isHere);
  const finding = findings.find((one) => isHere(one) && (one.verdict || one.evidence.length > 0));
  // A finding may know more than its mention, as when another copy of the claim proves it stale.
  const [extent, lines] =
    finding && mention?.verdict !== "STALE"
      ? [finding, aboutFinding(finding)]
      : [mention, mention && aboutMention(mention)];
  if (!extent || !lines) return null;
  // Plain text, so that nothing in an audited file or a commit's subject can become a link or an image.
  return { range: rangeOf(extent, text), contents: { kind: MarkupKind.PlainText, value: lines.join("\n") } };
}

const aboutEvidence = ({ kind, ref, note }: Evidence): string => `${kind} ${ref}${note ? `: ${note}` : ""}`;

function aboutMention({ verdict, reason, evidence, correction }: Mention): string[] {
  return [`${verdict}: ${reason}`, ...evidence.map(aboutEvidence), ...(correction ? [`Now: ${correction}`] : [])];
}

function aboutFinding({ verdict, rule, message, evidence }: Finding): string[] {
  return [`${verdict ?? rule}: ${message}`, ...evidence.map(aboutEvidence)];
}
