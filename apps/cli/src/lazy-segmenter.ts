/** The bundle's `Intl.Segmenter`. A dependency makes one as it loads, which takes as long as Node does to start. */
export class LazySegmenter {
  readonly #settings: ConstructorParameters<typeof Intl.Segmenter>;
  #real: Intl.Segmenter | undefined;

  constructor(...settings: ConstructorParameters<typeof Intl.Segmenter>) {
    this.#settings = settings;
  }

  segment(text: string): Intl.Segments {
    this.#real ??= new globalThis.Intl.Segmenter(...this.#settings);
    return this.#real.segment(text);
  }
}
