import { cached, type InputError, ifReadable, type Place, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { Library, Source, type UnreadSource, withinLimits } from "@audit/trace";
import { type CanonicalFigure, readCanonicalFigures } from "./canonical.ts";
import { type Graph, readGraph } from "./graph.ts";
import { isDocument, isText, researchFolderOf } from "./locate.ts";
import { type Material, readMaterial } from "./material.ts";
import { type Phase, readPhases } from "./plan.ts";
import { freshYearsOf, readStandards, type Standards } from "./standards.ts";
import { isHidden, notText, passedOver, unreadAt, unreadOf } from "./unread.ts";

/** The entries under a heading of `cross-reference.md`: its subsections, or else its items and paragraphs. */
function entriesUnder(document: MarkdownDocument | undefined, title: RegExp): Place[] {
  const section = document?.sections.find((one) => title.test(one.title));
  if (!document || !section) return [];
  const subsections = document.sections.filter(({ start }) => start > section.start && start < section.end);
  const blocks = section.blocks.flatMap((block) =>
    block.type === "list" ? block.children : block.type === "table" ? block.lines : [block],
  );
  return (subsections.length > 0 ? subsections : blocks).map((span) => document.at(span));
}

/** Everything that drafts are held against: a research folder, or the paths of `--sources`. */
export class Project {
  static readonly #open = new WeakMap<Workspace, Map<string, Project>>();

  /** `undefined` under `--sources`. */
  readonly folder: string | undefined;
  readonly library: Library;
  readonly standards: Standards;
  readonly freshYears: number;
  readonly plan: MarkdownDocument | undefined;
  readonly phases: Phase[];
  readonly state: MarkdownDocument | undefined;
  readonly graph: Graph | undefined;
  readonly contradictions: Place[];
  readonly unreadable: InputError[] = [];
  /** The evidence that could not be read. */
  readonly unread: UnreadSource[];
  /** How many files were read. */
  examined = 0;
  readonly #workspace: Workspace;
  readonly #unread = new Map<string, UnreadSource>();
  readonly #cited = new Map<string, UnreadSource | undefined>();
  #canonical: { figures: CanonicalFigure[] | undefined } | undefined;
  #material: { read: Material | undefined } | undefined;

  /** Drafts of one project share its reading for as long as the workspace lasts. */
  static of(draft: string, sources: readonly string[], workspace: Workspace): Project {
    const open = Project.#open.get(workspace) ?? new Map<string, Project>();
    Project.#open.set(workspace, open);
    const folder = sources.length > 0 ? undefined : researchFolderOf(draft, workspace);
    return cached(open, folder ?? sources.join("\0"), () => new Project(folder, sources, workspace));
  }

  constructor(folder: string | undefined, sources: readonly string[], workspace: Workspace) {
    this.folder = folder;
    this.#workspace = workspace;
    const own = (name: string, role: Source["role"]): Source[] =>
      folder ? this.#sourcesIn(paths.join(folder, name), role) : [];
    const documents = [...own("notes", "note"), ...own("outputs", "output"), ...own("drafts", "draft")];
    const given = new Map(
      sources.flatMap((path) => this.#sourcesIn(path, "note")).map((source) => [source.path, source]),
    );
    this.unread = [...this.#unread.values()].filter(({ path }) => !given.has(path));

    const crossReference = this.read("cross-reference.md");
    this.standards = readStandards(
      this.read("reference/source-standards.md")?.text,
      this.read("reference/writing-standards.md")?.text,
    );
    this.library = new Library([...documents, ...given.values()], {
      registry: this.read("sources/registry.md"),
      sharedOrigins: entriesUnder(crossReference, /^shared.origin/i).map((entry) => entry.source.slice(entry)),
      rankOf: this.standards.rankOf,
      findUnread: (written, from) => this.#findUnread(written, from, sources),
    });
    this.contradictions = entriesUnder(crossReference, /^contradictions/i);
    this.plan = this.read("research-plan.md");
    this.phases = readPhases(this.plan);
    this.state = this.read("STATE.md");
    this.freshYears = freshYearsOf(`${this.read("../CLAUDE.md")?.lineText(1)}\n${this.state?.text}`);
    this.graph = folder ? readGraph(folder, workspace) : undefined;
  }

  /** `undefined` without a registry. Throws an InputError for a corrupt one. */
  get canonical(): CanonicalFigure[] | undefined {
    this.#canonical ??= { figures: this.folder ? readCanonicalFigures(this.folder, this.#workspace) : undefined };
    return this.#canonical.figures;
  }

  /** `undefined` without a `source-material` folder, or a plan to hold it against. */
  get material(): Material | undefined {
    this.#material ??= {
      read: this.folder && this.plan ? readMaterial(this.folder, this.plan, this.#workspace) : undefined,
    };
    return this.#material.read;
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
    const document = ifReadable(() => new MarkdownDocument(path, this.#workspace.readText(path)), this.unreadable);
    if (document) this.examined++;
    return document;
  }

  #sourcesIn(path: string, role: Source["role"]): Source[] {
    const workspace = this.#workspace;
    const kind = workspace.kindOf(path);
    const { files, problems } = kind === "folder" ? workspace.walk(path) : { files: kind ? [path] : [], problems: [] };
    const failures = this.unreadable.length;
    this.unreadable.push(...problems);
    // A file that was named is tried whatever its type, except a PDF, whose bytes can pass for text.
    const isRead = (file: string): boolean =>
      file === path ? !/\.pdf$/i.test(file) : role === "note" ? isText(file) : isDocument(file);
    const sources = files.filter(isRead).flatMap((file) => {
      const document = this.#document(file);
      return (document && ifReadable(() => withinLimits(new Source(document, role)), this.unreadable)) ?? [];
    });
    if (role === "draft") return sources;

    const unread = [
      ...this.unreadable.slice(failures).map(unreadOf),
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
    return this.unread.find(({ path }) => {
      const own = paths.basename(path).normalize("NFC").toLowerCase();
      return own === wanted || own.replace(/\.\w+$/, "") === wanted;
    });
  }
}
