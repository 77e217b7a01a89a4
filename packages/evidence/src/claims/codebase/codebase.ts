import { cached, ifReadable, paths, plural } from "@audit/core";
import type { History, NoHistory, Workspace } from "@audit/repo";
import { Past } from "./past.ts";
import { PathIndex } from "./path-index.ts";

const opened = new WeakMap<Workspace, Map<string, Codebase>>();

/** The code that claims are checked against: a work tree, and its history where there is one. Paths are from `root`. */
export class Codebase {
  readonly workspace: Workspace;
  readonly root: string;
  #paths: PathIndex | undefined;
  #past: Promise<Past | undefined> | undefined;
  #unseen: Promise<Map<string, string>> | undefined;

  /** The codebase that holds a folder. Audits that share a workspace share its indexes too. */
  static holding(folder: string, workspace: Workspace): Codebase {
    const known = opened.get(workspace) ?? new Map<string, Codebase>();
    opened.set(workspace, known);
    return cached(known, workspace.repositoryOf(folder) ?? folder, (root) => new Codebase(root, workspace));
  }

  private constructor(root: string, workspace: Workspace) {
    this.root = root;
    this.workspace = workspace;
  }

  /** What is on disk and not ignored. */
  get paths(): PathIndex {
    this.#paths ??= new PathIndex(
      this.workspace.walk(this.root).files.map((file) => paths.display(this.root, file).normalize("NFC")),
    );
    return this.#paths;
  }

  exists(path: string): boolean {
    return this.workspace.kindOf(paths.join(this.root, path)) !== undefined;
  }

  isIgnored(path: string): boolean {
    const absolute = paths.join(this.root, path);
    return this.workspace.isIgnored(absolute) || this.workspace.isIgnored(absolute, true);
  }

  /** `undefined` for anything but a readable text file. */
  read(file: string): string | undefined {
    return ifReadable(() => this.workspace.readText(paths.join(this.root, file)).replace(/^\ufeff/, ""));
  }

  history(): Promise<History | NoHistory> {
    return this.workspace.history(this.root);
  }

  /** Reads the whole log, so ask only once a claim has failed against the work tree. */
  past(): Promise<Past | undefined> {
    this.#past ??= this.history().then(async (history) =>
      "unavailable" in history || !history.head ? undefined : new Past(history, await history.log()),
    );
    return this.#past;
  }

  /** Blob ids of the files that HEAD has and `paths` lacks, as in a sparse checkout or under an ignore rule. */
  unseen(): Promise<Map<string, string>> {
    this.#unseen ??= this.past().then(async (past) => {
      const commit = past?.history.head;
      if (!past || !commit) return new Map();
      const files = past.paths.filesWhere(
        (file) => !this.paths.has(file) && Boolean(past.log.eventsOf(file)[0]?.after),
      );
      const found = await past.history.lookUp(files.map((path) => ({ commit, path })));
      return new Map(
        found.flatMap((entry, index) => (entry.kind === "file" ? [[files[index] as string, entry.id]] : [])),
      );
    });
    return this.#unseen;
  }

  /** What weakens the verdicts, once they are in. */
  async limits(): Promise<string[]> {
    const history = await this.history();
    if ("unavailable" in history)
      return [`No history (${history.unavailable}): claims can be confirmed, but not proven stale.`];
    const limits: string[] = [];
    if (!history.head)
      limits.push("No history (the repository has no commits): claims can be confirmed, but not proven stale.");
    if (history.isShallow)
      limits.push("The clone is shallow, so older changes prove nothing. Run git fetch --unshallow for the rest.");
    if (history.missingBlobs > 0) {
      limits.push(
        `The clone lacks ${plural(history.missingBlobs, "blob")} of its history, so claims that need missing blobs were left undecided.`,
      );
    }
    return limits;
  }
}
