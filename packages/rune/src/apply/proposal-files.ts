import { code, type Edit, listOf, replace, type SourceText } from "@audit/core";
import { PRIORITY } from "@audit/plugins";
import { fenced, fieldList, inline } from "../memory/markdown.ts";
import type { FixProposal, Proposals } from "./proposals.ts";

const DEFERRED_HEADER = "<!-- deferred-proposals: v1 -->\n# Deferred proposals\n";
const DEFERRED_BLOCK = /(?:\r?\n)?^<!-- deferred:([0-9a-f]{16}) -->$[\s\S]*?^<!-- \/deferred:\1 -->(?:\r?\n)?/gm;

function blockOf({ name, id, finding, recurrence, confidence, caution, texts }: FixProposal): string {
  const files = listOf([...new Set(texts.map(({ file }) => code(file)))]);
  const fields = fieldList({
    Finding: `${id} (${finding.fingerprint})`,
    "Target file": files,
    "Target lines": texts.map(({ line, endLine }) => (line === endLine ? line : `${line}-${endLine}`)).join(", "),
    Severity: PRIORITY[finding.severity],
    Confidence: confidence,
    Rationale: `${finding.message}. Seen in ${recurrence} audits.`,
    Impact: `changes ${files}; risk ${caution ? "high" : "low"}; tested by running the audit again`,
    ...(caution && {
      requires_human_review: `true. ${caution}`,
      Rollback: `restore the current text below in ${files}`,
    }),
  });
  const changes = texts.flatMap(({ current, proposed }) => [
    "Current text:",
    fenced(current),
    "New text:",
    fenced(proposed),
  ]);
  return [`### ${name}: ${inline(finding.fix.title)}`, fields, ...changes].join("\n\n");
}

/** `proposals.md`. */
export function proposalsFile({ proposals, reasons }: Proposals): string {
  const others = reasons.length > 0 ? ["## Not proposed", reasons.map((reason) => `- ${reason}`).join("\n")] : [];
  return `${["# Fix proposals", ...proposals.map(blockOf), ...others].join("\n\n")}\n`;
}

export function deferredIn(source: SourceText | undefined): Set<string> {
  return new Set(Array.from(source?.text.matchAll(DEFERRED_BLOCK) ?? [], ([, fingerprint = ""]) => fingerprint));
}

/** Adds to `deferred-proposals.md` and drops what is settled. Text outside our own blocks stays. */
export function deferralEdits(
  { path, source }: { path: string; source: SourceText | undefined },
  deferring: readonly FixProposal[],
  isSettled: (fingerprint: string) => boolean,
): Edit[] {
  const saved = deferredIn(source);
  const added = deferring
    .filter(({ finding }) => !saved.has(finding.fingerprint))
    .map((proposal) => {
      const marker = `deferred:${proposal.finding.fingerprint}`;
      return `\n<!-- ${marker} -->\n${blockOf(proposal)}\n<!-- /${marker} -->\n`;
    });
  const kept = source?.text.replace(DEFERRED_BLOCK, (block, fingerprint) => (isSettled(fingerprint) ? "" : block));
  const text = (kept ?? DEFERRED_HEADER) + added.join("");
  if (!source) return added.length > 0 ? [{ kind: "create", file: path, text }] : [];
  if (text === DEFERRED_HEADER) return [{ kind: "remove", file: path, basis: source.digest }];
  return text === source.text ? [] : [replace(source.at({ start: 0, end: source.text.length }), text)];
}
