// What a pipeline's hooks ask for while it runs.
import { type InputError, isoSecond, listOf, maskSecrets, parseDate, paths } from "@audit/core";
import { updateLedger, warningsFor } from "@audit/ledger";
import { activeRunMarker, hasRuneFolder } from "@audit/plugins";
import type { Workspace } from "@audit/repo";
import { lowestQaScores } from "@audit/runs";
import { prepareStateFolder } from "@audit/snapshot";
import { layoutOf } from "../layout.ts";
import { EchoStore } from "./echo-store.ts";

const LARGEST_INJECTED_FILE = 512 * 1024;
const RECENT_RUNS = 5;
const HOUR_MS = 3_600_000;

export interface Reminder {
  /** Empty when there is nothing to say. */
  text: string;
  problems: InputError[];
}

/** The warnings to add to one phase's prompt. A symbolic link, or a file of 512 KiB or more, gives none. */
export function phaseWarnings(phase: string, project: string, workspace: Workspace): Reminder {
  const store = new EchoStore(layoutOf(project, hasRuneFolder(project, workspace)), workspace);
  const path = store.pathOf("meta-qa");
  const isPlain =
    workspace.kindOf(path) === "file" &&
    workspace.files
      .list(paths.dirname(path))
      .some(({ name, kind }) => name === paths.basename(path) && kind === "file") &&
    (workspace.files.stat(path)?.size ?? 0) < LARGEST_INJECTED_FILE;
  const file = isPlain ? store.open("meta-qa") : undefined;
  return { text: file ? maskSecrets(warningsFor(phase, file)) : "", problems: store.problems };
}

export interface SuggestionSettings {
  /** How many recent runs must be marginal. Default 3. */
  threshold?: number | undefined;
  /** A QA score under this is marginal. Default 70. */
  below?: number | undefined;
  /** Default 24. */
  debounceHours?: number | undefined;
}

/** Suggests an audit after several marginal runs, but not during one, and not again for a while. It notes when it did. */
export async function suggestAudit(
  options: SuggestionSettings & { root: string; project: string; workspace: Workspace; now: Date },
): Promise<Reminder> {
  const { root, project, workspace, now, threshold = 3, below = 70, debounceHours = 24 } = options;
  if (activeRunMarker(project, workspace)) return { text: "", problems: [] };
  const { runs, problems } = lowestQaScores(project, { workspace, limit: Math.max(RECENT_RUNS, threshold) });
  const marginal = runs.filter(({ score }) => score < below);
  if (marginal.length < threshold) return { text: "", problems };

  // Under the ledger's lock, so that of two hooks at once only one speaks.
  const isDue = await updateLedger(await prepareStateFolder(root), (ledger) => {
    const last = parseDate(ledger.suggestedAt ?? "");
    if (last && Math.abs(now.getTime() - last.getTime()) < debounceHours * HOUR_MS) return false;
    ledger.suggestedAt = isoSecond(now);
    return true;
  });
  const scores = listOf(marginal.map(({ score }) => String(score)));
  const text = `${marginal.length} of the last ${runs.length} runs had a QA score under ${below} (${scores}). Run \`audit plugin --mode all\` to see why.\n`;
  return { text: isDue ? text : "", problems };
}
