import { type Edit, InputError, paths, printJson, type SourceText } from "@audit/core";
import { Workspace } from "@audit/repo";
import {
  applyChange,
  type Outcome,
  type PlannedText,
  planChange,
  previewOf,
  projectStore,
  WriteRefused,
} from "@audit/snapshot";
import type { Graph } from "@audit/trace";
import type { UpdatedGraph } from "../gate/nodes.ts";
import { graphIn } from "../project/registries.ts";
import { overwrite } from "./edits.ts";
import { REPORT_MARK, REQUIRED_HEADINGS } from "./report.ts";

export interface WriteOptions {
  root: string;
  clock(): Date;
  dryRun?: boolean | undefined;
}

export interface Writes {
  folder: string;
  reportPath: string;
  /** The report, given what has become of the other writes. */
  report(state: Pick<Written, "stopped" | "warnings">): string;
  graph: Graph;
  updated: UpdatedGraph;
  /** The close-out or the fixes: all of them or none. */
  action: Edit[];
}

export interface Written {
  /** Absent after a dry run, and when not even the report could be written. */
  outcome?: Outcome | undefined;
  preview?: PlannedText[];
  /** Why the action was not carried out. */
  stopped?: string | undefined;
  warnings: string[];
}

function readsBack(path: string, isWhole: () => boolean): void {
  try {
    if (isWhole()) return;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new WriteRefused(path, "it did not read back as it was written");
}

/** A report that this program did not write cannot be made again, so it is kept under the next free number. */
function keepEarlier(earlier: SourceText | undefined, disk: Workspace): Edit[] {
  if (!earlier?.text.trim() || earlier.text.includes(REPORT_MARK)) return [];
  for (let number = 1; ; number++) {
    const path = earlier.path.replace(/\.md$/, `-${number}.md`);
    if (!disk.kindOf(path)) return [overwrite(path, undefined, earlier.text)];
  }
}

/** Makes one change set of these edits. Throws WriteRefused, with every file as it was. */
export async function applyEdits(
  edits: Edit[],
  folder: string,
  options: WriteOptions,
  check?: () => void,
): Promise<Pick<Written, "outcome" | "preview">> {
  const command = "audit claims --promote";
  const plan = await planChange([{ edits, reason: command }], [folder]);
  if (options.dryRun) return { preview: previewOf(plan) };
  const outcome = await applyChange(plan, {
    store: projectStore(options.root),
    now: options.clock(),
    command,
    verify: async () => void check?.(),
  });
  if (outcome.refused) throw Object.assign(outcome.refused, { outcome });
  return { outcome };
}

/**
 * Writes the report, the graph and the action as one change, so that one undo reverses them. A refused change leaves
 * nothing behind, and is tried again without the part at fault: the graph with a warning, the action with a stop.
 */
export async function writeAll(
  { folder, reportPath, report, graph, updated, action }: Writes,
  options: WriteOptions,
): Promise<Written> {
  const written: Written = { warnings: [] };
  const describe = (error: WriteRefused | InputError): string =>
    error.file ? `${paths.display(options.root, error.file)}: ${error.reason}` : error.reason;
  const graphText = printJson({ ...(graph.json?.value as object), claims: updated.nodes });
  let writesGraph = !graph.corruption;
  if (graph.corruption)
    written.warnings.push(`WARNING: the claim graph was left as it is. ${describe(graph.corruption)}.`);

  for (;;) {
    const check = (): void => {
      const disk = new Workspace();
      readsBack(reportPath, () => REQUIRED_HEADINGS.every((heading) => disk.readText(reportPath).includes(heading)));
      if (writesGraph) readsBack(graph.path, () => graphIn(folder, disk).json !== undefined);
    };
    try {
      const disk = new Workspace();
      const earlier = disk.readIfPresent(reportPath);
      const edits = [
        ...keepEarlier(earlier, disk),
        overwrite(reportPath, earlier, report(written)),
        ...(writesGraph ? [overwrite(graph.path, graph.json?.source, graphText)] : []),
        ...(written.stopped ? [] : action),
      ];
      return { ...written, ...(await applyEdits(edits, folder, options, check)) };
    } catch (error) {
      if (!(error instanceof WriteRefused || error instanceof InputError)) throw error;
      const { outcome } = error as { outcome?: Outcome };
      if (outcome?.changed)
        return {
          ...written,
          outcome,
          stopped: `${describe(error)}; some files could not be put back, so undo this change`,
        };
      const concerns = (path: string): boolean =>
        Boolean(
          error.file?.endsWith(`/${paths.basename(path)}`) ||
            error.file?.endsWith(`/${paths.basename(paths.dirname(path))}`),
        );
      if (writesGraph && concerns(graph.path)) {
        writesGraph = false;
        written.warnings.push(`WARNING: the claim graph could not be written, and is incomplete. ${describe(error)}.`);
      } else if (!written.stopped && action.length > 0 && !concerns(reportPath)) written.stopped = describe(error);
      else return { ...written, stopped: `the audit report could not be written. ${describe(error)}` };
    }
  }
}
