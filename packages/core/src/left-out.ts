import type { Gap } from "./check.ts";
import { groupBy } from "./collections.ts";
import { dirname, display } from "./paths.ts";
import type { Section } from "./schemas.ts";
import { listOf, plural } from "./wording.ts";

/** A file of a workflow's kind that was found and not read. */
export interface LeftOut {
  path: string;
  /** As it reads after a count of files, such as `kept as test data`. */
  reason: string;
  /** The folder that is the cause, where that is not the file's own. */
  folder?: string | undefined;
  /** Set where a host would load the file, so that the audit is incomplete without it. */
  remedy?: string | undefined;
}

export const LEFT_OUT = "Left out";
const MOST_FOLDERS = 8;

export function notCheckedOut(path: string): LeftOut {
  return {
    path,
    reason: "not checked out",
    remedy: "Run git sparse-checkout disable, or git submodule update --init for a submodule.",
  };
}

export function linkedFromOutside(path: string): LeftOut {
  return {
    path,
    reason: "linked from outside the project",
    remedy: "To audit what a link leads to, name that folder.",
  };
}

/** Those that a host would load, by reason. */
export function gapsIn(leftOut: readonly LeftOut[]): Gap[] {
  return [...groupBy(leftOut, ({ reason }) => reason).values()].flatMap((files) => {
    const [{ reason, remedy }] = files;
    if (!remedy) return [];
    return {
      reason: `Did not read ${plural(files.length, "file")} ${reason}`,
      remedy,
      places: files.map(({ path }) => ({ at: path })),
    };
  });
}

/** A line for each reason that names the folders, or with `verbose` a line for each file. */
export function describeLeftOut(leftOut: readonly LeftOut[], root: string, verbose = false): string[] {
  if (verbose) return leftOut.map(({ path, reason }) => `${display(root, path)}: ${reason}`);
  return Array.from(
    groupBy(leftOut, ({ reason }) => reason),
    ([reason, files]) => {
      const byFolder = groupBy(files, ({ path, folder = dirname(path) }) => folder);
      const places = Array.from(byFolder, ([folder, [only, second]]) =>
        second ? `${display(root, folder)}/` : display(root, only.path),
      );
      return `${plural(files.length, "file")} ${reason}: ${listOf(places, "and", MOST_FOLDERS)}`;
    },
  );
}

/** Names what was left out on purpose. The rest is among the gaps of the `readable-files` row. */
export function leftOutSections(
  leftOut: readonly LeftOut[],
  { root, verbose }: { root: string; verbose?: boolean | undefined },
): Section[] {
  const onPurpose = leftOut.filter(({ remedy }) => !remedy);
  return onPurpose.length > 0 ? [{ title: LEFT_OUT, lines: describeLeftOut(onPurpose, root, verbose) }] : [];
}
