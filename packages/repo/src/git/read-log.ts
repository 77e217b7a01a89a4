import type { Change, Commit } from "./backend.ts";

/** Runs git, and returns what it printed. */
type Run = (args: string[], input?: string) => Promise<string>;

/** Compares trees only, so it needs no blob that a partial clone may lack. */
const RAW = [
  ...["--raw", "--no-renames", "--no-abbrev", "-z", "--no-ext-diff", "--no-textconv", "--no-color"],
  // `diff.orderFile` names a file, anywhere, that git would otherwise open.
  "-O/dev/null",
  ...["--encoding=UTF-8", "--no-show-signature", "--no-notes", "--format=%H %ct %P%x00%s"],
];

/** The history of HEAD, with each commit before its parents. */
export async function readLog(run: Run): Promise<Commit[]> {
  // For a merge, `-c` lists the files that differ from every parent, and so none that it only took from a branch.
  const commits = parseLog(await run(["log", ...RAW, "-c", "--root", "--date-order", "--no-mailmap", "HEAD", "--"]));
  await addBranchFilesMoved(commits, run);
  return commits;
}

/**
 * A merge may move a file that only one branch has, as when the other has renamed its folder. `-c` lists the new path
 * but not the old, which is as absent as it is from one parent.
 */
async function addBranchFilesMoved(commits: readonly Commit[], run: Run): Promise<void> {
  const adding = commits.filter(({ parents, changes }) => parents.length > 1 && changes.some(({ before }) => !before));
  if (adding.length === 0) return;
  const merges = new Map(adding.map((merge) => [merge.id, merge]));
  const deleted = new Set(commits.flatMap(({ changes }) => changes.flatMap(({ path, after }) => (after ? [] : path))));
  const oldestFirst = `${[...merges.keys()].reverse().join("\n")}\n`;
  const againstEachParent = await run(["diff-tree", "--stdin", "-r", "-m", "--diff-filter=D", ...RAW], oldestFirst);
  for (const { id, changes } of parseLog(againstEachParent)) {
    for (const change of changes.filter(({ path }) => !deleted.has(path))) {
      deleted.add(change.path);
      merges.get(id)?.changes.push(change);
    }
  }
}

/** The fields come in pairs: a commit's header and subject, or a change's modes and ids and its path. */
function parseLog(output: string): Commit[] {
  const commits: Commit[] = [];
  const fields = output.split("\0");
  let changes: Change[] = [];
  for (let index = 0; index + 1 < fields.length; index++) {
    const header = (fields[index] as string).trim();
    // An empty field parts a merge from its changes.
    if (header === "") continue;
    const text = fields[++index] as string;
    if (header[0] === ":") changes.push(header[1] === ":" ? mergeChangeOf(header, text) : changeOf(header, text));
    else {
      const [id = "", seconds, ...parents] = header.split(" ");
      changes = [];
      commits.push({ id, parents, date: new Date(Number(seconds) * 1000), subject: text, changes });
    }
  }
  return commits;
}

const MODES_LENGTH = ":100644 100644 ".length;

/** `header` is two modes, two ids and a letter for what happened. */
function changeOf(header: string, path: string): Change {
  const middle = header.indexOf(" ", MODES_LENGTH);
  const before = header.slice(MODES_LENGTH, middle);
  const after = header.slice(middle + 1, -2);
  if (header.endsWith("A")) return { path, after };
  return header.endsWith("D") ? { path, before } : { path, before, after };
}

/** `header` has a mode for each parent and for the merge, then an id for each, all zeros for no file, then letters. */
function mergeChangeOf(header: string, path: string): Change {
  const fields = header.split(" ").slice(0, -1);
  const ids = fields.slice(fields.length / 2).map((id) => (/^0+$/.test(id) ? undefined : id));
  const after = ids.pop();
  const [before, ...alsoBefore] = ids.filter((id) => id !== undefined);
  return { path, ...(before && { before, alsoBefore }), ...(after && { after }) };
}
