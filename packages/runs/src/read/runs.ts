import { compareText, type InputError, listOf, paths, Refusal } from "@audit/core";
import type { Workspace } from "@audit/repo";
import type { Artifact, Checkpoint, Run, RunSet } from "../model.ts";
import { readCheckpoint } from "./checkpoint.ts";
import { type ArtifactClaim, readLogs } from "./logs.ts";
import { readVerdicts } from "./qa.ts";
import { Reader } from "./reader.ts";
import { readReviews } from "./reviews.ts";
import { timeInName } from "./values.ts";
import { readWork } from "./work.ts";

/** Where checkpoints are kept, and where they used to be. */
const CHECKPOINT_FOLDERS = [".rune/arc", ".claude/arc"] as const;
const RECENT_RUNS = 5;

export interface ReadOptions {
  workspace: Workspace;
  /** This run alone, complete or not. */
  id?: string | undefined;
  /** How many of the newest complete runs. Default 5. */
  limit?: number | undefined;
}

/** The folder that holds a project's checkpoints, if it has one. */
export function findRunFolder(project: string, workspace: Workspace): string | undefined {
  return CHECKPOINT_FOLDERS.map((name) => paths.join(project, name)).find((at) => workspace.kindOf(at) === "folder");
}

/** Reads a project's recent runs. Throws a Refusal for an `id` that no run has. */
export function readRuns(project: string, { workspace, id, limit = RECENT_RUNS }: ReadOptions): RunSet {
  const reader = new Reader(project, workspace);
  const files = checkpointFiles(reader);
  const wanted =
    id === undefined ? [...files.values()] : [files.get(id) ?? files.get(`arc-${id}`) ?? unknown(id, files)];
  const checkpoints = wanted.flatMap((path) => reader.json(path, readCheckpoint) ?? []).sort(oldestFirst);
  const chosen = checkpoints.filter(({ isComplete }) => isComplete || id !== undefined).slice(-limit);
  const runs = chosen.map((checkpoint) => readRun(checkpoint, reader));
  return {
    project,
    folder: findRunFolder(project, workspace) ?? paths.join(project, CHECKPOINT_FOLDERS[0]),
    runs,
    checkpoints: checkpoints.length,
    examined: reader.examined,
    problems: reader.problems,
  };
}

/** The lowest QA score of each of the newest runs that has one, oldest first. Only verdict files are read. */
export function lowestQaScores(
  project: string,
  { workspace, limit = RECENT_RUNS }: Omit<ReadOptions, "id">,
): { runs: { id: string; score: number }[]; problems: InputError[] } {
  const reader = new Reader(project, workspace);
  const ids = reader.list(paths.join(project, "tmp/arc")).map((folder) => ({ id: paths.basename(folder) }));
  const runs: { id: string; score: number }[] = [];
  for (const { id } of ids.sort(oldestFirst).reverse()) {
    const scores = readVerdicts(paths.join(project, "tmp/arc", id), reader).flatMap(({ score }) => score ?? []);
    if (scores.length > 0 && runs.unshift({ id, score: Math.min(...scores) }) === limit) break;
  }
  return { runs, problems: reader.problems };
}

/** By run id. Runs that were moved into a folder of their own, as an archive, are found too. */
function checkpointFiles(reader: Reader): Map<string, string> {
  const fileIn = (folder: string): string => paths.join(folder, "checkpoint.json");
  const isRun = (folder: string): boolean => reader.workspace.kindOf(fileIn(folder)) !== undefined;
  const folders = CHECKPOINT_FOLDERS.flatMap((name) => reader.list(paths.join(reader.project, name))).flatMap(
    (folder) => (isRun(folder) ? folder : reader.list(folder).filter(isRun)),
  );
  return new Map(folders.reverse().map((folder) => [paths.basename(folder), fileIn(folder)]));
}

function unknown(id: string, files: ReadonlyMap<string, string>): never {
  const known = Array.from(files.keys(), (id) => ({ id })).sort(oldestFirst);
  const newest = known.reverse().map(({ id }) => id);
  const hint = newest.length > 0 ? `The newest: ${listOf(newest, "and", RECENT_RUNS)}.` : "There are no runs.";
  throw new Refusal(`No run has the id "${id}". ${hint}`);
}

/** The id's time comes first: a checkpoint's own timestamps are often local time marked as UTC. */
function oldestFirst(a: { id: string; startedAt?: Date | undefined }, b: typeof a): number {
  const timeOf = (run: typeof a): number => (timeInName(run.id) ?? run.startedAt)?.getTime() ?? 0;
  return timeOf(a) - timeOf(b) || compareText(a.id, b.id);
}

function readRun(checkpoint: Checkpoint, reader: Reader): Run {
  const folder = paths.join(reader.project, "tmp/arc", checkpoint.id);
  const { events, claims } = readLogs(folder, reader);
  const stated = checkpoint.phases.flatMap(({ name: phase, at, status, artifact: name }) =>
    status === "completed" && name ? { phase, at, name } : [],
  );
  const timed = (name: string): number | undefined =>
    events.findLast(({ event, phase }) => event === "phase_timing" && phase === name)?.elapsedMs || undefined;
  return {
    ...checkpoint,
    phases: checkpoint.phases.map((phase) => ({ ...phase, durationMs: phase.durationMs ?? timed(phase.name) })),
    hasFolder: reader.workspace.kindOf(folder) === "folder",
    reviews: readReviews(folder, checkpoint.nonce, reader),
    verdicts: readVerdicts(folder, reader),
    events,
    artifacts: [...stated, ...claims].flatMap((claim) => artifactOf(claim, folder, reader) ?? []),
    work: readWork(folder, checkpoint, reader),
  };
}

function artifactOf(claim: ArtifactClaim, folder: string, reader: Reader): Artifact | undefined {
  const fromProject = reader.resolve(claim.name);
  if (!fromProject) return undefined;
  // A log may name a file from the run's own folder.
  const fromRun = paths.resolve(folder, claim.name);
  const found = [fromProject, fromRun].find((path) => reader.workspace.kindOf(path));
  const path = found ?? (claim.name.includes("/") ? fromProject : fromRun);
  return { ...claim, path, exists: found !== undefined, source: found ? reader.named(path) : undefined };
}
