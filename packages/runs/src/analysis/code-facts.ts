import { cached, paths, type SourceText } from "@audit/core";
import type { Commit, Workspace } from "@audit/repo";
import type { Review, ReviewFinding, Run, RunSet } from "../model.ts";
import { Reader } from "../read/reader.ts";

/** File times closer than this say nothing about which was written first. */
const CLOCK_SLACK_MS = 2000;

export interface CitedFile {
  path: string;
  exists: boolean;
  source: SourceText | undefined;
  /** It was written after the review that cites it. */
  isNewer: boolean;
}

/** What the project itself says about the claims of its runs. */
export interface CodeFacts {
  /** Each with absolute paths; `undefined` without a whole git history. */
  commits: { date: Date; subject: string; files: string[] }[] | undefined;
  /** By review, then by the path as it is cited. */
  cited: Map<Review, Map<string, CitedFile | undefined>>;
  /** The absent files that git ignores, whose absence proves nothing. */
  ignored: Set<string>;
}

export async function gatherCodeFacts({ project, runs }: RunSet, workspace: Workspace): Promise<CodeFacts> {
  const reader = new Reader(project, workspace);
  const sources = new Map<string, SourceText | undefined>();
  const modified = (path: string): number => reader.attempt(() => workspace.files.stat(path))?.modified.getTime() ?? 0;
  const citedIn = (review: Review, written: string): CitedFile | undefined => {
    const path = reader.resolve(written);
    if (!path) return undefined;
    const source = cached(sources, path, () => reader.named(path));
    const isNewer = modified(path) > modified(review.source.path) + CLOCK_SLACK_MS;
    return { path, exists: workspace.kindOf(path) !== undefined, source, isNewer };
  };
  const cited: CodeFacts["cited"] = new Map();
  for (const review of runs.flatMap(({ reviews }) => reviews)) {
    const files = new Set(review.findings.flatMap(({ file }) => file ?? []));
    cited.set(review, new Map(Array.from(files, (file) => [file, citedIn(review, file)])));
  }

  const citedFiles = [...cited.values()].flatMap((files) => [...files.values()]);
  const absent = [...citedFiles, ...runs.flatMap(({ artifacts }) => artifacts)].flatMap((file) =>
    file && !file.exists ? file.path : [],
  );
  const needsHistory =
    citedFiles.length > 0 ||
    absent.some((path) => !paths.isInside(paths.join(project, "tmp"), path)) ||
    runs.some(({ work }) => work.tasks.some(({ hasProof }) => !hasProof));
  return {
    commits: needsHistory ? await commitsOf(project, workspace) : undefined,
    cited,
    ignored: new Set(absent.filter((path) => workspace.isIgnored(path))),
  };
}

/** `undefined` when the history or the run's times are unknown. */
export function commitsDuring({ startedAt, endedAt }: Run, commits: CodeFacts["commits"]): CodeFacts["commits"] {
  return startedAt && endedAt ? commits?.filter(({ date }) => date >= startedAt && date <= endedAt) : undefined;
}

/** Whether a cited file may no longer be what the reviewer saw. */
export function hasChangedSince(
  { startedAt }: Run,
  { resolution }: ReviewFinding,
  file: CitedFile,
  commits: CodeFacts["commits"],
): boolean {
  const isCommitted = commits?.some(({ date, files }) => startedAt && date >= startedAt && files.includes(file.path));
  return file.isNewer || (file.exists && resolution === "FIXED") || isCommitted === true;
}

async function commitsOf(project: string, workspace: Workspace): Promise<CodeFacts["commits"]> {
  const history = await workspace.history(project);
  if ("unavailable" in history || history.isShallow) return undefined;
  const filesOf = ({ changes }: Commit): string[] => changes.map(({ path }) => paths.join(history.root, path));
  return (await history.log()).commits.map((commit) => ({
    date: commit.date,
    subject: commit.subject,
    files: filesOf(commit),
  }));
}
