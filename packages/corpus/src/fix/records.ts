// The entries that skill-engine expects in `research/` after a self-audit.
import { randomBytes } from "node:crypto";
import { type Edit, type Finding, InputError, isoSecond, JsonDocument, paths, printJson } from "@audit/core";
import { Workspace } from "@audit/repo";
import type { FixDecision, Proposal } from "@audit/snapshot";

const CATEGORIES: Record<string, string> = {
  "stale-date": "stale-citation",
  "permalink-drift": "stale-citation",
  "catalog-drift": "description-quality",
};

export function recordsOf(
  decision: FixDecision,
  { folder, root, now }: { folder: string; root: string; now: Date },
): { proposals: Proposal[]; notes: string[] } {
  const at = isoSecond(now);
  const id = `${at.replaceAll(":", "-")}-${randomBytes(2).toString("hex")}`;
  const research = (name: string): string => paths.join(folder, "research", name);
  const proposalOf = ({ rule, file, fix }: Finding) => ({
    category: CATEGORIES[rule] ?? "other",
    reference: paths.display(folder, paths.resolve(root, fix?.edits[0]?.file ?? file)),
  });

  const edits: Edit[] = [];
  const notes: string[] = [];
  const log = (name: string, entries: object[]): void => {
    try {
      edits.push(appendTo(research(name), entries));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`research/${name} was left without an entry: ${error.reason}`);
    }
  };

  if (decision.kind === "rejected") {
    const { rationale } = decision;
    log(
      ".rejection-log.json",
      decision.findings.map((finding) => ({ ts: at, session_id: id, ...proposalOf(finding), rationale })),
    );
  } else {
    const session = { session_id: id, session_type: "SELF-AUDIT", started_at: at, ended_at: at };
    const applied = decision.findings.map((finding) => ({
      check: finding.check,
      ...proposalOf(finding),
      finding: finding.message,
      fix: finding.fix?.title,
    }));
    edits.push({
      kind: "create",
      file: research(`sessions/${id}.json`),
      text: printJson({ ...session, decision: "APPROVE", applied }),
    });
    log(".engine-stats.json", [
      { ...session, sources_probed: [], approved_proposals: decision.findings.map(proposalOf), rejected_proposals: [] },
    ]);
  }
  return { proposals: [{ edits, reason: `log self-audit session ${id}` }], notes };
}

/** The documented array is `entries`, but real files call it `sessions`. */
function appendTo(path: string, entries: object[]): Edit {
  const source = new Workspace().readIfPresent(path);
  if (!source) return { kind: "create", file: path, text: printJson({ schema_version: 1, entries }) };
  const file = new JsonDocument(source);
  const fields = (file.value ?? {}) as Record<string, unknown>;
  const key = ["entries", "sessions"].find((name) => Array.isArray(fields[name]));
  if (key) return file.append([key], ...entries);
  if (fields.entries !== undefined) throw new InputError(path, "'entries' is not an array");
  return file.set(["entries"], entries);
}
