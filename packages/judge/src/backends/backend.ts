import type { Posed } from "../question.ts";

/** `isFinal` says that every other question would fail in the same way. `cost` is in US dollars, where it is known. */
export type Attempt = { cost?: number | undefined } & ({ answer: unknown } | { failure: string; isFinal?: boolean });

export interface Limits {
  /** For the reply, the model's thinking included. */
  outputTokens: number;
  /** What this call may cost at most, in US dollars. */
  budget: number | undefined;
}

/** One way to get a question answered by a model. */
export interface Backend {
  via: "api" | "claude";
  send(question: Posed, limits: Limits): Promise<Attempt>;
}

/**
 * Thinking counts against a reply's limit, and a reply that is cut off is paid for and of no use. So it gets `full`
 * room, and `least` only where the budget has no more.
 */
export const OUTPUT_TOKENS = { full: 16_000, least: 8000 };

/** Node's `fetch` waits no longer than this for a reply to begin. */
export const DEFAULT_TIMEOUT_MS = 300_000;
