import { paths, type Span } from "@audit/core";
import { type MarkdownDocument, sentencesOf } from "@audit/markdown";

/** Long enough that two authors would not write it alike by chance. */
const DISTINCTIVE = { characters: 60, words: 10 };

type Sentence = Span & { words: string };

/** The distinctive sentences of a document, and such lines of its code and tables, without case or punctuation. */
function sentencesIn(document: MarkdownDocument): Sentence[] {
  const isLong = ({ start, end }: Span): boolean => end - start >= DISTINCTIVE.characters;
  // Whole statements would cost a parse of every paragraph's markup, which is dropped here anyway.
  const spans = document.blocks.filter(isLong).flatMap((block): readonly Span[] => {
    if (block.type !== "paragraph") return "lines" in block ? block.lines : [];
    const sentences = sentencesOf(document.slice(block));
    return sentences.map(({ start, end }) => ({ start: block.start + start, end: block.start + end }));
  });
  return spans.filter(isLong).flatMap(({ start, end }) => {
    const words =
      document.text
        .slice(start, end)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.length >= DISTINCTIVE.words ? { start, end, words: words.join(" ") } : [];
  });
}

/** A folder named `shared` beside some skills, with the protocols that they cite. */
export class SharedFolder {
  readonly path: string;
  /** By file name. */
  readonly documents: ReadonlyMap<string, MarkdownDocument>;
  #owners: Map<string, string | null> | undefined;

  constructor(path: string, documents: readonly MarkdownDocument[]) {
    this.path = path;
    this.documents = new Map(documents.map((document) => [paths.basename(document.path), document]));
  }

  /** The sentences of a document that exactly one file here has too, each with that file's name. */
  copiesIn(document: MarkdownDocument): (Span & { owner: string })[] {
    this.#owners ??= this.#index();
    return (this.#owners.size > 0 ? sentencesIn(document) : []).flatMap(({ start, end, words }) => {
      const owner = this.#owners?.get(words);
      return owner ? { start, end, owner } : [];
    });
  }

  /** Each sentence with the file that has it, or null when several do. */
  #index(): Map<string, string | null> {
    const owners = new Map<string, string | null>();
    for (const [name, document] of this.documents) {
      for (const { words } of sentencesIn(document))
        owners.set(words, owners.has(words) && owners.get(words) !== name ? null : name);
    }
    return owners;
  }
}
