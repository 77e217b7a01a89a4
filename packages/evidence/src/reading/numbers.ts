const WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** A count in digits or in words. */
export const COUNT_WORD = String.raw`\d{1,4}|${WORDS.join("|")}`;

export const countOf = (written: string): number => WORDS.indexOf(written.toLowerCase()) + 1 || Number(written);
