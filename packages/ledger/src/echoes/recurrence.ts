import { code, type Finding, isoDay, parseDate, severitySchema } from "@audit/core";
import type { Ledger } from "../format.ts";
import { jaccard, keywordsOf } from "../similarity.ts";
import type { Echo } from "./echo.ts";
import type { EchoFile } from "./echo-file.ts";

const INSCRIBED_AT = 3;
const ETCHED_AT = 5;
const ETCHED_CONFIDENCE = 0.85;
const FIRST_CONFIDENCE = 0.7;

export interface EchoedFinding {
  finding: Finding;
  /** Its number in this run's report, such as `SA-HK-003`. */
  id: string;
  /** The phases that should be warned of it. */
  phases: readonly string[];
}

export interface EchoTally {
  new: number;
  recurrent: number;
  promoted: number;
  resolved: number;
  /** By fingerprint. */
  entries: Map<string, Echo>;
}

export interface EchoOptions {
  /** With this run already recorded. */
  ledger: Ledger;
  now: Date;
  /** What an entry names as its origin. */
  source: string;
}

/** Brings the echoes in line with a run: adds, counts, promotes, resolves and reopens. Nothing is ever demoted. */
export function echoFindings(file: EchoFile, echoed: readonly EchoedFinding[], options: EchoOptions): EchoTally {
  const { ledger, now, source } = options;
  const today = isoDay(now);
  const tally: EchoTally = { new: 0, recurrent: 0, promoted: 0, resolved: 0, entries: matchEntries(file, echoed) };

  for (const { finding, id, phases } of echoed) {
    const known = tally.entries.get(finding.fingerprint);
    // Its count is damaged, which has been reported; writing over it would lose what it was.
    if (known?.get("recurrence_count") !== undefined && known.recurrence === undefined) continue;
    const sighting = ledger.findings[finding.fingerprint];
    const count = Math.max(sighting?.recurrence ?? 1, known ? (known.recurrence ?? 1) + 1 : 1);
    const entry = known ?? file.add(now, `Pattern: ${finding.message}`, finding.help);
    const figures = finding.evidence.flatMap(({ kind, ref, note }) => (kind === "metric" && note ? [[ref, note]] : []));
    if (!known) entry.set({ layer: "observations", source, confidence: FIRST_CONFIDENCE });
    entry.set({
      evidence: `${code(`${finding.file}:${finding.line}`)} — ${finding.message}`,
      recurrence_count: count,
      first_seen: entry.get("first_seen") ?? (known?.date ? isoDay(known.date) : sighting?.firstSeen.slice(0, 10)),
      last_seen: today,
      finding_id: id,
      finding_ids: `[${[...new Set([...(entry.get("finding_ids")?.match(/[\w-]+/g) ?? []), id])].join(", ")}]`,
      fingerprint: finding.fingerprint,
      origin: `${finding.severity} ${finding.check}/${finding.rule} in ${finding.target}`,
      // Without brackets, which Rune's own matcher would take for part of the first tag.
      phase_tags: entry.get("phase_tags") ?? (phases.join(", ") || undefined),
      status: entry.isResolved ? "active" : undefined,
      metrics_snapshot: figures.length > 0 ? Object.fromEntries(figures) : undefined,
    });
    if (promote(entry, count, today)) tally.promoted++;
    tally[known ? "recurrent" : "new"]++;
    tally.entries.set(finding.fingerprint, entry);
  }

  for (const entry of file.entries) {
    if (entry.isResolved || entry.isRejection || !ledger.findings[entry.get("fingerprint") ?? ""]?.resolvedAt) continue;
    entry.set({ status: "resolved", resolved_date: today });
    tally.resolved++;
  }
  return tally;
}

function promote(entry: Echo, count: number, today: string): boolean {
  const from = entry.tier ?? "observations";
  if (count < INSCRIBED_AT) return false;
  const earlier = entry.confidence ?? FIRST_CONFIDENCE;
  const confidence = Math.max(earlier, Math.min(0.95, Number((earlier + 0.1).toFixed(2))));
  entry.set({ confidence });
  const to = count >= ETCHED_AT && confidence >= ETCHED_CONFIDENCE ? "etched" : "inscribed";
  if (from === to || from === "etched" || from === "notes") return false;
  entry.set({ layer: to, promoted_from: from, promoted_date: today });
  return true;
}

/** By fingerprint; failing that by wording, which finds another tool's entries and those of a file that has moved. */
function matchEntries(file: EchoFile, echoed: readonly EchoedFinding[]): Map<string, Echo> {
  const current = new Set(echoed.map(({ finding }) => finding.fingerprint));
  const matched = new Map<string, Echo>();
  const spare = new Map<Echo, { words: Set<string>; ids: string }>();
  for (const entry of file.entries.filter(({ isRejection }) => !isRejection)) {
    const fingerprint = entry.get("fingerprint") ?? "";
    if (current.has(fingerprint)) matched.set(fingerprint, entry);
    else {
      const words = keywordsOf(`${entry.title} ${entry.get("evidence") ?? ""}`);
      spare.set(entry, { words, ids: `${entry.get("finding_id")} ${entry.get("finding_ids")}` });
    }
  }
  for (const { finding, id } of echoed) {
    if (matched.has(finding.fingerprint)) continue;
    const own = keywordsOf(`${finding.message} ${finding.file}`);
    const category = id.replace(/(?<!\d)\d+$/, "");
    const [entry] =
      [...spare].find(([, { words, ids }]) => jaccard(own, words) >= (ids.includes(category) ? 0.8 : 0.9)) ?? [];
    if (!entry) continue;
    matched.set(finding.fingerprint, entry);
    spare.delete(entry);
  }
  return matched;
}

/** Echoes can be committed and a ledger cannot, so a fresh clone learns of its open findings from them. */
export function adoptEchoes(ledger: Ledger, file: EchoFile, audit: string): void {
  for (const entry of file.entries) {
    const fingerprint = entry.get("fingerprint") ?? "";
    const [, level, check, rule, target] = /^(\w+) ([\w-]+)\/([\w-]+) in (.+)/.exec(entry.get("origin") ?? "") ?? [];
    const severity = severitySchema.safeParse(level).data;
    const [firstSeen, lastSeen] = ["first_seen", "last_seen"].map((name) =>
      parseDate(entry.get(name) ?? "")?.toISOString(),
    );
    if (!/^[0-9a-f]{16}$/.test(fingerprint) || ledger.findings[fingerprint] || entry.isResolved) continue;
    if (!severity || !check || !rule || !target || !firstSeen || !lastSeen || !entry.recurrence) continue;
    ledger.findings[fingerprint] = {
      ...{ audit, target, check, rule, severity, firstSeen, lastSeen },
      file: /^`([^`]+):\d+`/.exec(entry.get("evidence") ?? "")?.[1] ?? target,
      message: entry.title,
      recurrence: entry.recurrence,
      returns: 0,
    };
  }
}

/** Notes that a fix is not wanted. */
export function echoRejection(
  file: EchoFile,
  { finding, id }: Omit<EchoedFinding, "phases">,
  { reason, now, source }: Omit<EchoOptions, "ledger"> & { reason: string },
): void {
  file.add(now, `Rejected: ${id} ${finding.message}`, `No fix is proposed for this in ${code(finding.file)}.`).set({
    ...{ layer: "notes", source, confidence: "1.0", finding_id: id, finding_ids: `[${id}]` },
    ...{ fingerprint: finding.fingerprint, suppress_future: true, rejection_reason: reason },
  });
}

/** The entry that rejects a finding's fix. One without a fingerprint is matched by its title, as ids restart each run. */
export function rejectionOf(file: EchoFile, { fingerprint, message }: Finding): Echo | undefined {
  return file.entries.find((entry) => {
    if (!entry.isRejection) return false;
    const own = entry.get("fingerprint");
    const title = entry.title.replace(/^Rejected: (?:[A-Z-]+\d+ )?/, "");
    return own ? own === fingerprint : jaccard(keywordsOf(title), keywordsOf(message)) >= 0.8;
  });
}
