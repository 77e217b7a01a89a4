import type { Posed } from "../question.ts";

/** `isFinal` says that every other question would fail in the same way. `cost` is in US dollars, where it is known. */
export type Attempt = { cost?: number | undefined } & ({ answer: unknown } | { failure: string; isFinal?: boolean });

/** One way to get a question answered by a model. */
export interface Backend {
  via: "api" | "claude";
  /** `budget` is what this call may cost at most, in US dollars. */
  send(question: Posed, budget: number | undefined): Promise<Attempt>;
}

/** Room for a long list of findings, and little enough that the SDK does not insist on streaming. */
export const MAX_OUTPUT_TOKENS = 8000;

export const DEFAULT_TIMEOUT_MS = 180_000;
