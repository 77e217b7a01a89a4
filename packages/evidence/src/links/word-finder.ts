const IS_WORD = Uint8Array.from({ length: 256 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));
const BUCKETS = 0xffff;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Finds which of many words a text holds. Cutting the text into strings first would take ten times as long. */
export class WordFinder {
  readonly #words: ReadonlySet<string>;
  readonly #mayBeOne = new Uint8Array(BUCKETS + 1);

  constructor(words: readonly string[]) {
    this.#words = new Set(words);
    for (const word of words) {
      let hash = 0;
      for (let at = 0; at < word.length; at++) hash = (hash * 31 + word.charCodeAt(at)) & BUCKETS;
      this.#mayBeOne[hash] = 1;
    }
  }

  /** Those that stand whole in the text, where a word is letters, digits, `_` and `-`. */
  in(text: string): string[] {
    const bytes = encoder.encode(`${text} `);
    const found = new Set<string>();
    for (let end = nextMatch(bytes, 0, this.#mayBeOne); end >= 0; end = nextMatch(bytes, end + 1, this.#mayBeOne)) {
      let start = end;
      while (start > 0 && IS_WORD[bytes[start - 1] as number]) start--;
      found.add(decoder.decode(bytes.subarray(start, end)));
    }
    return [...found].filter((word) => this.#words.has(word));
  }
}

function nextMatch(bytes: Uint8Array, from: number, mayBeOne: Uint8Array): number {
  let hash = 0;
  for (let at = from; at < bytes.length; at++) {
    const code = bytes[at] as number;
    if (IS_WORD[code] === 1) hash = (hash * 31 + code) & BUCKETS;
    else if (mayBeOne[hash] === 1) return at;
    else hash = 0;
  }
  return -1;
}
