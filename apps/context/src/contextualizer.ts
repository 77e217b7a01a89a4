import {
  type AuditSettings,
  cached,
  type InputError,
  ifReadable,
  JsonDocument,
  type LeftOut,
  notCheckedOut,
  paths,
} from "@audit/core";
import type { Judge } from "@audit/judge";
import { MarkdownDocument } from "@audit/markdown";
import type { ProbeOptions } from "@audit/net";
import { type CitedDocument, checkDensity, type Density, gatherCitations } from "@audit/permalink";
import type { History, Workspace } from "@audit/repo";
import type { EvalOptions, Graded } from "./eval/run.ts";
import { hostsOf, readSources, type Source } from "./sources.ts";
import { Vocabulary } from "./vocabulary.ts";

export interface ContextOptions extends AuditSettings {
  workspace: Workspace;
  /** From 0 to 1, for permalink density and the grounded-citation rate. Default 0.8. */
  threshold?: number | undefined;
  /** Local clones of the cited repositories. The audited repository counts too. */
  clones?: readonly History[];
  /** Allows URL probes. */
  online?: ProbeOptions | undefined;
  /** Lets a model judge the catalog and the map. */
  judge?: Judge | undefined;
  /** Runs the eval prompts, which costs money. */
  eval?: EvalOptions | undefined;
}

/** One contextualizer's files, read once and shared by the checks. */
export class Contextualizer {
  readonly folder: string;
  readonly options: ContextOptions;
  readonly unreadable: InputError[] = [];
  readonly leftOut: LeftOut[];
  readonly navigator: MarkdownDocument | undefined;
  /** Every Markdown file under `references/`, readable or not. */
  readonly referencePaths: string[] = [];
  readonly references: MarkdownDocument[];
  /** The eval's results, once it has run. */
  graded: readonly Graded[] = [];
  readonly #research = new Map<string, JsonDocument | undefined>();
  #density: Density | undefined;
  #vocabulary: Vocabulary | undefined;
  #citations: Promise<CitedDocument[]> | undefined;

  constructor(folder: string, options: ContextOptions) {
    this.folder = folder;
    this.options = options;
    const listing = options.workspace.walk(folder);
    const navigatorPath = paths.join(folder, "SKILL.md");
    const references = paths.join(folder, "references");
    const isReference = (path: string): boolean => paths.isInside(references, path) && /\.md$/i.test(path);

    this.unreadable.push(
      ...listing.problems.filter(
        ({ file }) =>
          file === navigatorPath || isReference(file) || (paths.isInside(references, file) && !paths.extname(file)),
      ),
    );
    const isOwn = (path: string): boolean =>
      path === navigatorPath || isReference(path) || /^research\/[^/]+\.json$/.test(this.nameOf(path));
    this.leftOut = options.workspace.notCheckedOut(folder).filter(isOwn).map(notCheckedOut);
    const files = listing.files.filter(isReference);
    this.referencePaths.push(
      ...files,
      ...[...this.unreadable.map(({ file }) => file), ...this.leftOut.map(({ path }) => path)].filter(isReference),
    );
    const isUnread =
      this.unreadable.some(({ file }) => file === navigatorPath) || options.workspace.isUnknowable(navigatorPath);
    this.navigator = isUnread ? undefined : this.#read(navigatorPath);
    this.references = files.flatMap((path) => this.#read(path) ?? []);
  }

  /** The navigator, then the references. */
  get documents(): MarkdownDocument[] {
    return this.navigator ? [this.navigator, ...this.references] : this.references;
  }

  get examined(): number {
    return this.documents.length + [...this.#research.values()].filter(Boolean).length;
  }

  /** The registered sources, or `undefined` when their file is malformed. The review check reports that; others go on. */
  get sources(): Source[] | undefined {
    return ifReadable(() => readSources(this.research("source-paths.json")));
  }

  get density(): Density {
    this.#density ??= checkDensity(this.references, {
      threshold: this.options.threshold,
      hosts: hostsOf(this.sources),
    });
    return this.#density;
  }

  get vocabulary(): Vocabulary {
    this.#vocabulary ??= new Vocabulary(this.references);
    return this.#vocabulary;
  }

  /** The file that a link's path finds, whichever way its accents are encoded. */
  referenceAt(path: string): string | undefined {
    const listed = this.referencePaths.find((known) => known.normalize("NFC") === path.normalize("NFC"));
    const top = this.options.workspace.repositoryOf(this.folder) ?? this.folder;
    const isHidden = !paths.isInside(top, path) || this.unreadable.some(({ file }) => paths.isInside(file, path));
    const { workspace } = this.options;
    return listed ?? (isHidden || workspace.kindOf(path) || workspace.isUnknowable(path) ? path : undefined);
  }

  /** A path as the contextualizer's own files write it. */
  nameOf(path: string): string {
    return paths.display(this.folder, path);
  }

  /** A file of `research/`, or `undefined` when it is absent. Throws an InputError when it is not readable JSON. */
  research(name: string): JsonDocument | undefined {
    return cached(this.#research, name, () => {
      const source = this.options.workspace.readIfPresent(paths.join(this.folder, "research", name));
      return source && new JsonDocument(source);
    });
  }

  async clones(): Promise<History[]> {
    const { workspace, clones = [] } = this.options;
    const own = await workspace.history(this.folder);
    return "unavailable" in own ? [...clones] : [...clones, own];
  }

  citations(): Promise<CitedDocument[]> {
    this.#citations ??= this.clones().then((clones) =>
      gatherCitations(this.documents, { clones, hosts: hostsOf(this.sources), drift: true }),
    );
    return this.#citations;
  }

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(() => new MarkdownDocument(path, this.options.workspace.readText(path)), this.unreadable);
  }
}
