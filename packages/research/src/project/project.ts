import { cached, type InputError, ifReadable, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { Basis, type Source, sourceWithinLimits, type UnreadSource } from "@audit/trace";
import { isDocument, isText } from "./locate.ts";
import { readMaterial } from "./material.ts";
import { type Phase, readPhases } from "./plan.ts";
import { canonicalFiguresIn, graphIn } from "./registries.ts";
import { isHidden, notText, passedOver, unreadAt, unreadOf } from "./unread.ts";

const YEARS_BY_TYPE: Record<string, number> = {
  "competitive-analysis": 1,
  "company-non-profit": 3,
  "person-research": 3,
  "exploratory-thesis": 3,
  "curriculum-research": 5,
};

/** How many years a source stays fresh for the section tiers, by the `research-type` that a text declares. */
function freshYearsOf(text: string): number {
  return YEARS_BY_TYPE[/research[- ]type\W{1,5}([a-z-]+)/i.exec(text)?.[1]?.toLowerCase() ?? ""] ?? 2;
}

/** A research folder as it is on disk, or else a list of files and folders to use as the evidence. */
export class Project {
  /** `undefined` for a list of sources. */
  readonly folder: string | undefined;
  readonly basis: Basis;
  readonly freshYears: number;
  readonly plan: MarkdownDocument | undefined;
  readonly phases: Phase[];
  readonly state: MarkdownDocument | undefined;
  /** How many files were read. */
  examined = 0;
  readonly #workspace: Workspace;
  readonly #unreadable: InputError[] = [];
  readonly #unread = new Map<string, UnreadSource>();
  /** Those of `#unread` that were not read under another name either. */
  readonly #lost: UnreadSource[];
  readonly #cited = new Map<string, UnreadSource | undefined>();

  constructor(folder: string | undefined, sources: readonly string[], workspace: Workspace) {
    this.folder = folder;
    this.#workspace = workspace;
    const own = (name: string, role: Source["role"]): Source[] =>
      folder ? this.#sourcesIn(paths.join(folder, name), role) : [];
    const documents = [...own("notes", "note"), ...own("outputs", "output"), ...own("drafts", "draft")];
    const given = new Map(
      sources.flatMap((path) => this.#sourcesIn(path, "note")).map((source) => [source.path, source]),
    );
    this.#lost = [...this.#unread.values()].filter(({ path }) => !given.has(path));

    this.basis = new Basis([...documents, ...given.values()], {
      crossReference: this.read("cross-reference.md"),
      sourceStandards: this.read("reference/source-standards.md")?.text,
      writingStandards: this.read("reference/writing-standards.md")?.text,
      registry: this.read("sources/registry.md"),
      graph: folder ? graphIn(folder, workspace) : undefined,
      unread: this.#lost,
      unreadable: this.#unreadable,
      findUnread: (written, from) => this.#findUnread(written, from, sources),
      readCanonical: () => (folder ? canonicalFiguresIn(folder, workspace) : undefined),
      readMaterial: () => (folder && this.plan ? readMaterial(folder, this.plan, workspace) : undefined),
    });
    this.plan = this.read("research-plan.md");
    this.phases = readPhases(this.plan);
    this.state = this.read("STATE.md");
    this.freshYears = freshYearsOf(`${this.read("../CLAUDE.md")?.lineText(1)}\n${this.state?.text}`);
  }

  /** A file of the research folder, if it is there and can be read. */
  read(name: string): MarkdownDocument | undefined {
    const path = this.folder && paths.join(this.folder, name);
    return path && this.#workspace.kindOf(path) ? this.#document(path) : undefined;
  }

  /** The phase that the plan gives a file to. */
  phaseOf(name: string): Phase | undefined {
    return this.phases.find(({ outputs }) => outputs.includes(name));
  }

  #document(path: string): MarkdownDocument | undefined {
    const document = ifReadable(() => new MarkdownDocument(path, this.#workspace.readText(path)), this.#unreadable);
    if (document) this.examined++;
    return document;
  }

  #sourcesIn(path: string, role: Source["role"]): Source[] {
    const workspace = this.#workspace;
    const kind = workspace.kindOf(path);
    const { files, problems } = kind === "folder" ? workspace.walk(path) : { files: kind ? [path] : [], problems: [] };
    const failures = this.#unreadable.length;
    this.#unreadable.push(...problems);
    // A file that was named is tried whatever its type, except a PDF, whose bytes can pass for text.
    const isRead = (file: string): boolean =>
      file === path ? !/\.pdf$/i.test(file) : role === "note" ? isText(file) : isDocument(file);
    const sources = files.filter(isRead).flatMap((file) => {
      const document = this.#document(file);
      return (document && ifReadable(() => sourceWithinLimits(document, role), this.#unreadable)) ?? [];
    });
    if (role === "draft") return sources;

    const unread = [
      ...this.#unreadable.slice(failures).map(unreadOf),
      ...files.filter((file) => !isRead(file) && !isHidden(file)).map(notText),
      ...(kind === "folder" ? passedOver(path, workspace) : []),
    ];
    for (const source of unread) this.#unread.set(source.path, source);
    return sources;
  }

  /** By its path from wherever a writer would start, or else by its name among the evidence. */
  #findUnread(written: string, from: string, sources: readonly string[]): UnreadSource | undefined {
    const name = written.replaceAll("\\", "/");
    if (/^[a-z]+:\/\//i.test(name)) return undefined;
    const { folder } = this;
    const layout = folder
      ? ["notes", "sources", ".", "..", "../source-material"].map((one) => paths.join(folder, one))
      : [];
    for (const base of [...layout, ...sources, paths.dirname(from)]) {
      const path = paths.resolve(base, name);
      const found = this.#unread.get(path) ?? cached(this.#cited, path, () => unreadAt(path, this.#workspace));
      if (found) return found;
    }
    const wanted = paths.basename(name).normalize("NFC").toLowerCase();
    return this.#lost.find(({ path }) => {
      const own = paths.basename(path).normalize("NFC").toLowerCase();
      return own === wanted || own.replace(/\.\w+$/, "") === wanted;
    });
  }
}
