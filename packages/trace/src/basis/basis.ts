import type { InputError, Place } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { Library, type LibraryOptions } from "../sources/library.ts";
import type { Source } from "../sources/source.ts";
import type { UnreadSource } from "../sources/unread.ts";
import type { CanonicalFigure } from "./canonical.ts";
import type { Graph } from "./graph.ts";
import { readStandards, type Standards } from "./standards.ts";

/** What a project was handed. It is no evidence, but the plan has to account for it. */
export interface Material {
  plan: MarkdownDocument;
  /** The text files that the plan does not rule out. */
  sources: Source[];
  unread: UnreadSource[];
}

/** What a project may keep beside its sources. */
export interface Records extends Pick<LibraryOptions, "registry" | "findUnread"> {
  /** Lists the notes that share an origin, and those that contradict each other. */
  crossReference?: MarkdownDocument | undefined;
  sourceStandards?: string | undefined;
  writingStandards?: string | undefined;
  graph?: Graph | undefined;
  /** The evidence that could not be read. */
  unread?: readonly UnreadSource[];
  /** Every file whose reading failed. */
  unreadable?: readonly InputError[];
  /** Called when a check needs it, so that a corrupt file fails that check alone. */
  readCanonical?(): CanonicalFigure[] | undefined;
  /** Called only when someone will see what it leads to. */
  readMaterial?(): Material | undefined;
}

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

/** Everything that a draft is held against: the sources, and the records kept beside them. */
export class Basis {
  readonly library: Library;
  readonly standards: Standards;
  readonly contradictions: Place[];
  readonly graph: Graph | undefined;
  readonly unread: readonly UnreadSource[];
  readonly unreadable: readonly InputError[];
  readonly #records: Records;
  #canonical: { figures: CanonicalFigure[] | undefined } | undefined;
  #material: { read: Material | undefined } | undefined;

  constructor(sources: readonly Source[], records: Records = {}) {
    const { registry, findUnread, crossReference } = records;
    this.#records = records;
    this.standards = readStandards(records.sourceStandards, records.writingStandards);
    this.library = new Library(sources, {
      registry,
      findUnread,
      sharedOrigins: entriesUnder(crossReference, /^shared.origin/i).map((entry) => entry.source.slice(entry)),
      rankOf: this.standards.rankOf,
    });
    this.contradictions = entriesUnder(crossReference, /^contradictions/i);
    this.graph = records.graph;
    this.unread = records.unread ?? [];
    this.unreadable = records.unreadable ?? [];
  }

  /** `undefined` without a registry. Throws an InputError for a corrupt one. */
  get canonical(): CanonicalFigure[] | undefined {
    this.#canonical ??= { figures: this.#records.readCanonical?.() };
    return this.#canonical.figures;
  }

  get material(): Material | undefined {
    this.#material ??= { read: this.#records.readMaterial?.() };
    return this.#material.read;
  }
}
