// Finding a name in source code, before anything is parsed.

const LONGEST_LINE = 1000;
/** Shorter words are everywhere, and tell nothing about a file. */
const SHORTEST_WORD = 3;

const IS_IN_WORD = Uint8Array.from({ length: 128 }, (_, unit) => Number(/\w/.test(String.fromCharCode(unit))));
/** A hash table that every call of `wordsOf` reuses. A text with more words than it holds gives some of them twice. */
const seen = new Int32Array(1 << 13);
let distinct = new Int32Array(1 << 12);

/** A number for each word of a text. Equal words get equal numbers, so these stand for the text in a search. */
export function wordsOf(text: string): Int32Array {
  seen.fill(0);
  let count = 0;
  let hash = 0;
  let length = 0;
  for (let index = 0; index <= text.length; index++) {
    const unit = index < text.length ? text.charCodeAt(index) : 0;
    if (unit < 128 && IS_IN_WORD[unit] === 1) {
      hash = (Math.imul(hash, 131) + unit) | 0;
      length++;
    } else if (length > 0) {
      const word = hash & 0x3fffffff || 1;
      const slot = (word ^ (word >>> 13)) & (seen.length - 1);
      if (length >= SHORTEST_WORD && seen[slot] !== word) {
        if (count === distinct.length) distinct = Int32Array.from({ length: count * 2 }, (_, at) => distinct[at] ?? 0);
        seen[slot] = distinct[count++] = word;
      }
      hash = length = 0;
    }
  }
  return distinct.slice(0, count);
}

/** The number that `wordsOf` gives for any text that holds a phrase. `undefined` where its words are all too short. */
export function keyWordOf(phrase: string): number | undefined {
  return wordsOf(phrase.split(/\W+/).reduce((longest, word) => (word.length >= longest.length ? word : longest)))[0];
}

export interface Use {
  /** Where the name starts. */
  at: number;
  /** The line's text on each side of the name. */
  lead: string;
  tail: string;
}

/** Each whole-word use of a name outside comments. */
export function* usesOf(name: string, text: string): Generator<Use> {
  const startsWord = /^\w/.test(name);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const end = at + name.length;
    if ((startsWord && /\w/.test(text[at - 1] ?? "")) || /[\w$]/.test(text[end] ?? "")) continue;
    const above = text.slice(Math.max(0, at - LONGEST_LINE), at);
    const lead = above.slice(above.lastIndexOf("\n") + 1);
    const isComment = /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?:\s|#)|-- |<!--)|\s(?:\/\/|#) /.test(lead);
    if (!isComment) yield { at, lead, tail: text.slice(end, end + 300).split(/[\r\n]/, 1)[0] ?? "" };
  }
}

export const uses = (name: string, text: string): boolean => !usesOf(name, text).next().done;
