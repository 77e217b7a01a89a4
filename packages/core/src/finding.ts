import type { Gap } from "./check.ts";
import { digest } from "./digest.ts";
import { mapEditPaths } from "./edits.ts";
import { display } from "./paths.ts";
import type { Observation, Where } from "./rule.ts";
import type { Finding, Fix, Related, RuleInfo, Unchecked } from "./schemas.ts";
import { maskSecrets } from "./secrets.ts";

export interface FindingOrigin {
  audit: string;
  check: string;
  path: string;
  root: string;
}

const EXCERPT_WIDTH = 240;
const EXCERPT_LEAD = 60;
// Secrets are masked over a wider stretch than is shown, so that cutting a line cannot hide one from the patterns.
const MASK_MARGIN = 2000;

/** An observation as reports carry it. `settleFindings` gives it its fingerprint. */
export function toFinding(rule: RuleInfo, observation: Observation, origin: FindingOrigin): Finding {
  const { root } = origin;
  const { at, evidence = [], related = [], verdict, tags, clarify } = observation;
  const fix = observation.fix && publishFix(observation.fix, root);
  return {
    rule: rule.id,
    audit: origin.audit,
    check: origin.check,
    target: display(root, origin.path),
    severity: observation.severity ?? rule.severity,
    confidence: observation.confidence ?? rule.confidence,
    ...locate(at, root),
    subject: maskSecrets(observation.subject),
    message: maskSecrets(observation.message),
    help: maskSecrets(observation.help),
    evidence: evidence.map(({ kind, ref, note }) => ({ kind, ref: maskSecrets(ref), ...maskedNote(note) })),
    related: related.map(({ at, note }) => ({ ...locate(at, root), ...maskedNote(note) })),
    ...(verdict && { verdict }),
    ...(tags?.length && { tags }),
    ...(clarify && { clarify: maskSecrets(clarify) }),
    ...(fix && { fix }),
    origin: "rule",
    fingerprint: "",
  };
}

export function toUnchecked({ reason, remedy, places }: Gap, root: string): Unchecked {
  return {
    reason: maskSecrets(reason),
    remedy,
    places: places.map(({ at, subject }) => ({
      file: display(root, typeof at === "string" ? at : at.source.path),
      ...(typeof at !== "string" && { line: at.source.position(at.start).line }),
      ...(subject !== undefined && { subject: maskSecrets(subject) }),
    })),
  };
}

/**
 * Sorts findings, keeps one of each defect, and fingerprints them. A fingerprint holds no position, so it survives
 * moved lines; repeats of one subject in a file are told apart by their order.
 */
export function settleFindings(findings: readonly Finding[]): Finding[] {
  const defects = new Set<string>();
  const repeats = new Map<string, number>();
  const settled: Finding[] = [];
  for (const finding of findings.toSorted(byPlace)) {
    const identity = `${finding.rule}\0${finding.file}\0${finding.subject}`;
    const defect = `${identity}\0${finding.line}\0${finding.column}`;
    if (defects.has(defect)) continue;
    defects.add(defect);
    const ordinal = repeats.get(identity) ?? 0;
    repeats.set(identity, ordinal + 1);
    settled.push(finding.fingerprint ? finding : { ...finding, fingerprint: fingerprint(identity, ordinal) });
  }
  return settled;
}

function fingerprint(identity: string, ordinal: number): string {
  return digest(`${identity.normalize("NFC")}\0${ordinal}`).slice(0, 16);
}

/** Code-unit order, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function byPlace(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.subject, b.subject)
  );
}

function maskedNote(note: string | undefined): { note?: string } {
  return note === undefined ? {} : { note: maskSecrets(note) };
}

function locate(at: Where, root: string): Omit<Related, "note"> {
  if (typeof at === "string") return { file: display(root, at), line: 1, column: 1, endLine: 1, endColumn: 1 };

  const { source } = at;
  const { line, column } = source.position(at.start);
  const end = source.position(at.end);
  const whole = source.line(line);
  const isLong = whole.end - whole.start > EXCERPT_WIDTH;
  const from = isLong ? Math.max(whole.start, at.start - EXCERPT_LEAD) : whole.start;
  const maskFrom = Math.max(whole.start, from - MASK_MARGIN);
  const masked = maskSecrets(source.text.slice(maskFrom, Math.min(whole.end, from + EXCERPT_WIDTH + MASK_MARGIN)));
  return {
    file: display(root, source.path),
    line,
    column,
    endLine: end.line,
    endColumn: end.column,
    excerpt: masked.slice(from - maskFrom, from - maskFrom + EXCERPT_WIDTH),
    ...(from > whole.start && { excerptColumn: from - whole.start + 1 }),
  };
}

/** A fix travels in the report, where its text cannot be masked without corrupting it. One that holds a secret is dropped. */
function publishFix(fix: Fix, root: string): Fix | undefined {
  if (fix.edits.some((edit) => "text" in edit && maskSecrets(edit.text) !== edit.text)) return undefined;
  return {
    ...fix,
    title: maskSecrets(fix.title),
    ...(fix.warning && { warning: maskSecrets(fix.warning) }),
    edits: fix.edits.map((edit) => mapEditPaths(edit, (path) => display(root, path))),
  };
}
