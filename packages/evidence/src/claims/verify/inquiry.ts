import { cached, type Progress, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Commit } from "@audit/repo";
import type { Claim } from "../claim.ts";
import type { Codebase } from "../codebase/codebase.ts";
import { commitAt, committedIn, type Version, versionsOf } from "../codebase/dating.ts";
import { type Manifest, readManifest } from "../codebase/manifests.ts";
import { NameSearch } from "../codebase/name-search.ts";
import type { Past } from "../codebase/past.ts";

/** A text to verify. */
export interface ClaimSource {
  document: MarkdownDocument;
  /** When it was last written. It dates whatever git cannot; by default, now. */
  written?: Date | undefined;
  /** Folders that its relative paths may start from, besides its own and the top of the repository. */
  folders?: readonly string[];
  /** By default, claims of every kind are verified. */
  kinds?: readonly Claim["kind"][] | undefined;
}

/** The history behind a claim. */
export interface Hindsight {
  past: Past;
  /** The state of the repository when the claim was written. */
  moment: Commit;
  /** Whether git holds the claim's text, and so dates it to the commit. */
  isCommitted: boolean;
}

/** Audits that share a workspace search for each name once. */
const searches = new WeakMap<Codebase, NameSearch>();

/** What the verifiers of one batch of claims share. */
export class Inquiry {
  readonly codebase: Codebase;
  readonly names: NameSearch;
  readonly #sources: ReadonlyMap<MarkdownDocument, ClaimSource>;
  readonly #manifests = new Map<string, Map<string, Manifest | undefined>>();
  readonly #listings = new Map<string, string[]>();
  readonly #moments = new Map<MarkdownDocument, Commit>();
  readonly #current = new Map<string, string | undefined>();
  #versions: Promise<Map<MarkdownDocument, Version[]>> | undefined;

  constructor(codebase: Codebase, sources: readonly ClaimSource[], progress: Progress) {
    this.codebase = codebase;
    this.names = searches.get(codebase) ?? new NameSearch(codebase, progress);
    searches.set(codebase, this.names);
    this.#sources = new Map(sources.map((source) => [source.document, source]));
  }

  /** Where a claim's relative paths may start, nearest first, ending with the top: `.`. */
  basesOf({ statement: { document } }: Claim): string[] {
    const { root } = this.codebase;
    const folders = [paths.dirname(document.path), ...(this.#sources.get(document)?.folders ?? []), root];
    return [
      ...new Set(folders.filter((folder) => paths.isInside(root, folder)).map((folder) => paths.display(root, folder))),
    ];
  }

  /** `undefined` where there is no history. */
  async hindsight(claim: Claim): Promise<Hindsight | undefined> {
    const past = await this.codebase.past();
    if (!past) return undefined;
    // For all the documents at once, so that the claims go on in step and their next questions make one batch.
    this.#versions ??= Promise.all(
      [...this.#sources.keys()].map(
        async (document) => [document, await versionsOf(this.#pathOf(document), past)] as const,
      ),
    ).then((entries) => new Map(entries));

    const { document } = claim.statement;
    const commit = committedIn(claim, (await this.#versions).get(document) ?? []);
    const moment =
      commit ?? cached(this.#moments, document, () => commitAt(this.#sources.get(document)?.written, past));
    return { past, moment, isCommitted: commit !== undefined };
  }

  /** A file as it is now, kept for the other claims about it. */
  read(file: string): string | undefined {
    return cached(this.#current, file, () => this.codebase.read(file));
  }

  /** A manifest in one of its versions; by default, as it is now. */
  manifest(file: string, text = this.read(file)): Manifest | undefined {
    if (text === undefined) return undefined;
    return cached(
      cached(this.#manifests, file, () => new Map()),
      text,
      () => readManifest(file, text),
    );
  }

  /** The result of a search through all the paths, kept under a name. */
  listing(name: string, search: () => string[]): string[] {
    return cached(this.#listings, name, search);
  }

  #pathOf({ path }: MarkdownDocument): string {
    const { root, workspace } = this.codebase;
    return paths.display(workspace.files.realPath(root) ?? root, workspace.files.realPath(path) ?? path);
  }
}
