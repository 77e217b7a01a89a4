import type { Fix } from "@audit/core";

/** A fix is safe unless there is something to check before approving it. */
export function safeUnless(warning: string | undefined): Pick<Fix, "safety" | "warning"> {
  return warning ? { safety: "unsafe", warning } : { safety: "safe" };
}

const lettersOf = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

/** Only letter case and separators can be corrected for certain. Any other near miss may be another word. */
export function doubtAboutName(written: string, meant: string): string | undefined {
  return lettersOf(written) === lettersOf(meant)
    ? undefined
    : `Check that ${meant} is meant: the name is only similar.`;
}

/** A prefix such as `un` or `no` takes no more letters than a typo, and reverses the meaning. */
export function addsPrefix(written: string, known: string): boolean {
  return lettersOf(written) !== lettersOf(known) && lettersOf(written).endsWith(lettersOf(known));
}
