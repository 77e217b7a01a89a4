import { paths, type SourceText } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Checkpoint, Task, Work } from "../model.ts";
import type { Reader } from "./reader.ts";
import { timeInName } from "./values.ts";

const COMMIT = /\b(?=[a-f]{0,39}\d)[0-9a-f]{7,40}\b/;
const CITATION = /\.\w{1,8}(?::\d|#L\d)/;
const TEST_OUTPUT = /\b\d{1,9} (?:tests? )?pass(?:ed|ing)\b|\bexit(?: code)?:? 0\b|\|\s{0,40}PASS(?:ED)?\b/i;

/** A run's tasks, from its summary and its workers' own reports, and how many agents it says it used. */
export function readWork(folder: string, checkpoint: Checkpoint, reader: Reader): Work {
  const summary = reader.text(paths.join(folder, "work-summary.md"));
  const tasks = new Map((summary ? summarized(summary) : []).map((task) => [task.id, task]));
  for (const path of taskFolders(folder, checkpoint, summary, reader).flatMap((at) => reader.list(at, /\.md$/))) {
    const source = reader.text(path);
    const task = source && reported(source);
    if (!task) continue;
    const row = tasks.get(task.id);
    const files = [...task.files, ...(row?.files ?? [])];
    tasks.set(task.id, { ...task, files, hasProof: task.hasProof || row?.hasProof === true });
  }

  const phase = checkpoint.phases.find(({ name }) => name === "work");
  const stated = phase?.agents === undefined ? undefined : { at: phase.at, count: phase.agents };
  return { tasks: [...tasks.values()], claimedAgents: stated ?? (summary && agentsClaimedIn(summary)) };
}

/** Worker folders are named by time, not by run: take those that the run names, or else those from while it ran. */
function taskFolders(folder: string, run: Checkpoint, summary: SourceText | undefined, reader: Reader): string[] {
  const all = reader.list(paths.join(reader.project, "tmp/work"));
  const mentions = `${run.source.text} ${summary?.text}`.matchAll(/tmp\/work\/([\w-]+)/g);
  const names = new Set([run.id, ...Array.from(mentions, ([, name]) => name)]);
  const named = all.filter((path) => names.has(paths.basename(path)));
  const during = all.filter((path) => {
    const time = timeInName(paths.basename(path));
    return time && run.startedAt && run.endedAt && time >= run.startedAt && time <= run.endedAt;
  });
  return [folder, ...(named.length > 0 ? named : during)].map((path) => paths.join(path, "tasks"));
}

function summarized(source: SourceText): Task[] {
  return tableRows(source, /^task(?: id)?$/).flatMap(({ at, cell }) => {
    const id = cell(/^task(?: id)?$/);
    if (!id) return [];
    return {
      id: taskId(id),
      at,
      worker: cell(/^(?:worker|assigned)/) || undefined,
      status: statusOf(cell(/^status/)),
      hasProof: COMMIT.test(cell(/^commit/)) || CITATION.test(source.slice(at)),
      files: cell(/^files/).match(/[\w./-]{1,300}/g) ?? [],
    };
  });
}

function reported(source: SourceText): Task | undefined {
  const { frontmatter } = new MarkdownDocument(source.path, source.text);
  if (!frontmatter) return undefined;
  const field = (name: string): RegExpExecArray | null =>
    new RegExp(String.raw`^${name}:[ \t]*["']?([^"'\r\n]*)`, "m").exec(source.slice(frontmatter));
  const status = field("status");
  if (!status) return undefined;
  const report = source.text.split(/^#{1,3} Worker Report/m)[1] ?? "";
  return {
    id: taskId(field("task_id")?.[1] || paths.basename(source.path).replace(/\.md$/, "")),
    at: source.at({ start: status.index, end: status.index + status[0].length }),
    worker:
      field("assigned_to")?.[1]
        ?.trim()
        .replace(/^(?:null|~)$/, "") || undefined,
    status: statusOf(status[1] ?? ""),
    hasProof: [COMMIT, CITATION, TEST_OUTPUT].some((proof) => proof.test(report)),
    files: tableRows(source, /^file$/).map(({ cell }) => cell(/^file$/)),
  };
}

const taskId = (written: string): string => written.trim().replace(/^(?:task[- ]?|#)/i, "");

function statusOf(written: string): Task["status"] {
  const word = /[a-z][a-z_ -]*/i.exec(written)?.[0].toLowerCase() ?? "";
  if (/^(?:done|verified|completed?)\b/.test(word)) return "done";
  if (word.startsWith("fail")) return "failed";
  return /^(?:pending|in.progress)/.test(word) ? "unfinished" : "other";
}

/** The body rows of every table that has a certain column. */
function tableRows(source: SourceText, required: RegExp): { at: Task["at"]; cell(column: RegExp): string }[] {
  const document = new MarkdownDocument(source.path, source.text);
  return document.blocksOf("table").flatMap((table) => {
    const [header, ...rows] = document.rowsOf(table);
    const columns = header?.cells.map((cell) => document.plainText(cell).toLowerCase()) ?? [];
    if (!columns.some((column) => required.test(column))) return [];
    // Other tables of a summary name tasks too, but give no status.
    if (required.test("task") && !columns.includes("status")) return [];
    return rows.map((row) => ({
      at: source.at(row),
      cell(column: RegExp) {
        const cell = row.cells[columns.findIndex((name) => column.test(name))];
        return cell ? document.plainText(cell).trim() : "";
      },
    }));
  });
}

function agentsClaimedIn(source: SourceText): Work["claimedAgents"] {
  const claim =
    /^[-*| \t]{0,9}(?:workers|agents|teammates)(?: spawned| used)?[*:| \t]{1,40}(\d{1,6})\b|\b(?:spawned|summoned) (\d{1,6}) (?:workers|agents|teammates)\b/im.exec(
      source.text,
    );
  if (!claim) return undefined;
  return { at: source.line(source.position(claim.index).line), count: Number(claim[1] ?? claim[2]) };
}
