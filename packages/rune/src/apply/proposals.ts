import {
  applyReplacements,
  type Finding,
  type Fix,
  InputError,
  maskSecrets,
  paths,
  plural,
  type Replacement,
  spansCollide,
} from "@audit/core";
import type { Judge } from "@audit/judge";
import { type Echo, type EchoFile, type Ledger, rejectionOf } from "@audit/ledger";
import { isSelfReferential } from "@audit/plugins";
import type { Workspace } from "@audit/repo";
import type { Numbered } from "../numbering.ts";
import { type Draft, draftFixes, integrityOf } from "./drafts.ts";
import { protectionOf } from "./guards.ts";

const LEAST_RECURRENCE = 3;

export interface FixProposal {
  /** Such as `FIX-001`. */
  name: string;
  /** The finding's number. */
  id: string;
  finding: Finding & { fix: Fix };
  recurrence: number;
  /** HIGH for a safe fix that needs no caution. */
  confidence: "HIGH" | "MEDIUM";
  /** Why it needs a person, if it does. */
  caution: string | undefined;
  /** Who may approve it. With `nobody` it is only written down, for a person to make by hand. */
  approver: "anyone" | "person" | "nobody";
  /** The whole lines that each edit touches. */
  texts: { file: string; line: number; endLine: number; current: string; proposed: string }[];
}

export interface Proposals {
  proposals: FixProposal[];
  /** Why the other findings have none. */
  reasons: string[];
  /** The model's fixes that were refuted, a line each. */
  rejected: string[];
}

export interface ProposalContext {
  root: string;
  workspace: Workspace;
  /** Drafts the fixes that no rule has. */
  judge?: Judge | undefined;
  ledger: Ledger;
  echoes: EchoFile | undefined;
  /** By fingerprint. */
  entries: ReadonlyMap<string, Echo>;
  /** The fingerprints of the proposals that an earlier audit deferred. */
  deferred: ReadonlySet<string>;
}

/** A proposal for each recurring finding that has a fix: a rule's before a model's, and then those deferred earlier first. */
export async function proposeFixes(findings: readonly Numbered[], context: ProposalContext): Promise<Proposals> {
  const { judge } = context;
  const unfixed = findings.flatMap(({ finding }) => (finding.fix || reasonToWait(finding, context) ? [] : finding));
  const drafts = judge ? await draftFixes(unfixed, { ...context, judge }) : new Map<string, Draft>();
  const proposals: FixProposal[] = [];
  const passedOver = new Map<string, number>();
  const waited = ({ finding }: Numbered): number => Number(context.deferred.has(finding.fingerprint));
  const isDrafted = ({ finding }: Numbered): number => Number(drafts.has(finding.fingerprint));
  for (const numbered of findings.toSorted((a, b) => isDrafted(a) - isDrafted(b) || waited(b) - waited(a))) {
    const drafted = propose(numbered, drafts.get(numbered.finding.fingerprint), proposals, context);
    if (typeof drafted === "string") passedOver.set(drafted, (passedOver.get(drafted) ?? 0) + 1);
    else proposals.push(drafted);
  }

  const reasons = Array.from(passedOver, ([reason, count]) => `${plural(count, "finding")}: ${reason}.`);
  const rejected = Object.entries(context.ledger.decisions).filter(
    ([fingerprint, { kind }]) => kind === "rejected" && context.ledger.findings[fingerprint]?.audit === "plugin",
  );
  if (rejected.length > 0)
    reasons.push(`${plural(rejected.length, "finding")}: rejected earlier; audit history lists them.`);
  if (findings.length === 0) reasons.unshift("The audit has no findings.");
  return { proposals, reasons, rejected: integrityOf([...drafts.values()]) };
}

/** Why a finding is not due for a proposal, if it is not. */
function reasonToWait(finding: Finding, { echoes, entries, deferred, root }: ProposalContext): string | undefined {
  const { fix, fingerprint, severity } = finding;
  if (severity === "low") return `low severity is not followed in the echoes${fix ? "; --fix offers the fix" : ""}`;
  if (!echoes) return "the echo file cannot be read, so recurrence and rejections are unknown";
  if (rejectionOf(echoes, finding)) return `rejected in ${paths.display(root, echoes.path)}`;
  const { recurrence = 0, tier } = entries.get(fingerprint) ?? {};
  if (deferred.has(fingerprint) || (recurrence >= LEAST_RECURRENCE && (tier === "inscribed" || tier === "etched")))
    return undefined;
  return `seen in fewer than ${LEAST_RECURRENCE} recorded audits${fix ? "; --fix does not wait for that" : ""}`;
}

/** The proposal, or the reason why there is none. */
function propose(
  { finding, id }: Numbered,
  draft: Draft | undefined,
  earlier: readonly FixProposal[],
  context: ProposalContext,
): FixProposal | string {
  if (draft && "reason" in draft) return draft.reason;
  const fix = finding.fix ?? draft?.fix;
  const waiting = (fix || context.judge) && reasonToWait(finding, context);
  if (waiting || !fix) return waiting || "no mechanical fix exists";
  const recurrence = context.entries.get(finding.fingerprint)?.recurrence ?? 0;

  const edits = fix.edits.filter((edit) => edit.kind === "replace");
  if (edits.length < fix.edits.length) return "the fix creates, moves or removes a file; --fix offers it";
  const taken = earlier.filter(({ approver }) => approver !== "nobody").flatMap((other) => other.finding.fix.edits);
  const collides = (edit: Replacement): boolean =>
    taken.some((other) => other.kind === "replace" && other.file === edit.file && spansCollide(other, edit));
  if (edits.some(collides)) return "the fix overlaps another";
  const texts = edits.map((edit) => textsOf(edit, context));
  const objection = texts.find((text) => typeof text === "string");
  if (objection) return `the fix is not proposed, as ${objection}`;

  const judgment = fix.safety === "safe" ? undefined : (fix.warning ?? "The fix is not the only possible one.");
  const caution = isSelfReferential(finding) ? "The finding is about the self-audit itself." : judgment;
  return {
    name: `FIX-${String(earlier.length + 1).padStart(3, "0")}`,
    ...{ id, finding: { ...finding, fix }, recurrence, caution },
    confidence: caution ? "MEDIUM" : "HIGH",
    approver: isSelfReferential(finding) ? "nobody" : caution ? "person" : "anyone",
    texts: texts.filter((text) => typeof text !== "string"),
  };
}

function textsOf(edit: Replacement, { root, workspace }: ProposalContext): FixProposal["texts"][number] | string {
  try {
    const source = workspace.readIfPresent(paths.resolve(root, edit.file));
    if (source?.digest !== edit.basis) return "its file has changed";
    const { file, line, endLine } = edit;
    const start = source.line(line).start;
    const current = source.slice({ start, end: Math.max(edit.end, source.line(endLine).end) });
    const proposed = applyReplacements(current, [
      { start: edit.start - start, end: edit.end - start, text: edit.text },
    ]);
    const texts = { file, line, endLine, current: maskSecrets(current), proposed: maskSecrets(proposed) };
    return protectionOf(edit, source, workspace) ?? texts;
  } catch (error) {
    if (error instanceof InputError) return "its file cannot be read";
    throw error;
  }
}
