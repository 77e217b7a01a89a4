import { truncate } from "@audit/core";
import type { EchoFile } from "./echo-file.ts";

const MOST_ENTRIES = 3;
/** About 500 tokens. */
const MOST_CHARACTERS = 2000;

/** Fields that say nothing to an agent. Left in, they would use up the budget before the third entry. */
const BOOKKEEPING =
  /^- \*\*(?:source|fingerprint|origin|finding_ids?|first_seen|promoted_from|promoted_date|fix_run_id)\*\*:/;

/** The established echoes for one phase, as Markdown to add to its prompt; empty when there are none. */
export function warningsFor(phase: string, file: EchoFile): string {
  const relevant = file.entries.filter(
    (entry) =>
      entry.isDated &&
      !["observations", "traced"].includes(entry.tier ?? "") &&
      !entry.isResolved &&
      (entry.get("phase_tags") ?? "").split(/[^\w-]+/).includes(phase),
  );
  if (relevant.length === 0) return "";
  const entries = relevant.slice(0, MOST_ENTRIES).map((entry) =>
    String(entry)
      .trim()
      .split(/\r\n?|\n/)
      .filter((line) => !BOOKKEEPING.test(line))
      .join("\n"),
  );
  return `${truncate(["## Meta-QA Warnings (from self-audit)", ...entries].join("\n\n"), MOST_CHARACTERS - 1)}\n`;
}
