import type { Place, Span } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";

/** A manifest's description as a text of its own, so that the JSON around it is not read as part of its sentences. */
export class Description extends MarkdownDocument {
  readonly #value: Place;
  readonly #shift: number;

  /** `value` is the JSON string, with its quotes. */
  constructor(value: Place) {
    const { source, start, end } = value;
    // Blank lines keep its line number.
    const padding = "\n".repeat(source.position(start).line - 1);
    super(source.path, padding + source.text.slice(start + 1, end - 1));
    this.#value = value;
    this.#shift = start + 1 - padding.length;
  }

  inManifest({ start, end }: Span): Place {
    return this.#value.source.at({ start: start + this.#shift, end: end + this.#shift });
  }
}
