import { compareText, InputError, ifReadable, JsonDocument, paths, type SourceText } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";

/** Reads a project's run files. One that is damaged is noted and left out, so that it costs nothing but itself. */
export class Reader {
  readonly project: string;
  readonly workspace: Workspace;
  readonly #problems = new Map<string, InputError>();
  readonly #read = new Set<string>();

  constructor(project: string, workspace: Workspace) {
    this.project = project;
    this.workspace = workspace;
  }

  get examined(): number {
    return this.#read.size;
  }

  get problems(): InputError[] {
    return [...this.#problems.values()];
  }

  /** Only a file's first problem is kept. */
  note(problem: InputError): void {
    if (!this.#problems.has(problem.file)) this.#problems.set(problem.file, problem);
  }

  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.note(error);
      return undefined;
    }
  }

  /** The paths in a folder whose names match, in order. */
  list(folder: string, pattern = /^[^.]/): string[] {
    if (this.workspace.kindOf(folder) !== "folder") return [];
    const names = (this.attempt(() => this.workspace.files.list(folder)) ?? []).map(({ name }) => name);
    return names
      .filter((name) => pattern.test(name))
      .sort(compareText)
      .map((name) => paths.join(folder, name));
  }

  text(path: string): SourceText | undefined {
    const source = this.attempt(() => {
      const read = this.workspace.readIfPresent(path);
      return read && path.endsWith(".md") ? new MarkdownDocument(path, read.text) : read;
    });
    if (source) this.#read.add(path);
    return source;
  }

  json<Result>(path: string, interpret: (document: JsonDocument) => Result): Result | undefined {
    const source = this.text(path);
    return source && this.attempt(() => interpret(new JsonDocument(source)));
  }

  /** A file that a run names. It may be of any kind, so failing to read it as text is no fault. */
  named(path: string): SourceText | undefined {
    return ifReadable(() => {
      const real = this.workspace.files.realPath(path);
      const top = this.workspace.files.realPath(this.project) ?? this.project;
      const source = real && paths.isInside(top, real) ? this.workspace.readIfPresent(path) : undefined;
      if (source) this.#read.add(path);
      return source;
    });
  }

  /** The absolute form of a path that a run wrote down; `undefined` for a URL, a remark or a place outside the project. */
  resolve(written: string): string | undefined {
    if (/[\s*?<>{}$]|^~|^[a-z][\w+.-]+:/i.test(written) || !/[./]/.test(written)) return undefined;
    const path = paths.resolve(this.project, written.replaceAll("\\", "/"));
    return paths.isInside(this.project, path) ? path : undefined;
  }
}
