import { type ForgeHost, findPermalinks } from "@audit/permalink";

/** What a model did with one prompt. */
export interface Attempt {
  /** The text of each reference that it opened. */
  opened: readonly string[];
  response: string;
  error?: "per-prompt-timeout" | "tool-turn-cap-exceeded" | "api-error" | undefined;
}

export interface Grade {
  /** The first thing that went wrong; `undefined` for a grounded answer. */
  marker: NonNullable<Attempt["error"]> | "no-reference-opened" | "no-permalink-in-response" | undefined;
  cited: number;
  /** Cited permalinks that are in none of the opened references. They do not fail the answer. */
  unseen: number;
}

/** An answer is grounded when the model opened a reference and cited a permalink. */
export function gradeAttempt({ opened, response, error }: Attempt, hosts: readonly ForgeHost[] = []): Grade {
  const urlsIn = (text: string): string[] => findPermalinks(text, hosts).map(({ url }) => url);
  const cited = [...new Set(urlsIn(response))];
  const seen = new Set(opened.flatMap(urlsIn));
  const lapse =
    opened.length === 0 ? "no-reference-opened" : cited.length === 0 ? "no-permalink-in-response" : undefined;
  return { marker: error ?? lapse, cited: cited.length, unseen: cited.filter((url) => !seen.has(url)).length };
}
