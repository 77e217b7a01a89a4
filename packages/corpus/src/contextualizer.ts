import { cached, type InputError, ifReadable, JsonDocument, type LeftOut, notCheckedOut, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { ForgeHost } from "@audit/permalink";
import type { Workspace } from "@audit/repo";
import { hostsOf, readSources, type Source } from "./sources.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The files of one contextualizer, read once. Await the workspace's `prepare` for the folder first. */
export class Contextualizer {
  readonly folder: string;
  readonly workspace: Workspace;
  readonly unreadable: InputError[] = [];
  readonly leftOut: LeftOut[];
  readonly navigator: MarkdownDocument | undefined;
  /** Every Markdown file under `references/`, readable or not. */
  readonly referencePaths: string[] = [];
  readonly references: MarkdownDocument[];
  readonly #research = new Map<string, JsonDocument | undefined>();
  #vocabulary: Vocabulary | undefined;

  constructor(folder: string, workspace: Workspace) {
    this.folder = folder;
    this.workspace = workspace;
    const listing = workspace.walk(folder);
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
    this.leftOut = workspace.notCheckedOut(folder).filter(isOwn).map(notCheckedOut);
    const files = listing.files.filter(isReference);
    this.referencePaths.push(
      ...files,
      ...[...this.unreadable.map(({ file }) => file), ...this.leftOut.map(({ path }) => path)].filter(isReference),
    );
    const isUnread =
      this.unreadable.some(({ file }) => file === navigatorPath) || workspace.isUnknowable(navigatorPath);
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

  /** The registered sources, or `undefined` when their file is malformed. `reviewStateOf` throws for that. */
  get sources(): Source[] | undefined {
    return ifReadable(() => readSources(this.research("source-paths.json")));
  }

  /** The hosts whose permalinks count. */
  get hosts(): readonly ForgeHost[] {
    return hostsOf(this.sources);
  }

  get vocabulary(): Vocabulary {
    this.#vocabulary ??= new Vocabulary(this.references);
    return this.#vocabulary;
  }

  /** The file that a link's path finds, whichever way its accents are encoded. */
  referenceAt(path: string): string | undefined {
    const listed = this.referencePaths.find((known) => known.normalize("NFC") === path.normalize("NFC"));
    const top = this.workspace.repositoryOf(this.folder) ?? this.folder;
    const isHidden = !paths.isInside(top, path) || this.unreadable.some(({ file }) => paths.isInside(file, path));
    const { workspace } = this;
    return listed ?? (isHidden || workspace.kindOf(path) || workspace.isUnknowable(path) ? path : undefined);
  }

  /** A path as the contextualizer's own files write it. */
  nameOf(path: string): string {
    return paths.display(this.folder, path);
  }

  /** A file of `research/`, or `undefined` when it is absent. Throws an InputError when it is not readable JSON. */
  research(name: string): JsonDocument | undefined {
    return cached(this.#research, name, () => {
      const source = this.workspace.readIfPresent(paths.join(this.folder, "research", name));
      return source && new JsonDocument(source);
    });
  }

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(() => new MarkdownDocument(path, this.workspace.readText(path)), this.unreadable);
  }
}
