import type { MarkdownDocument } from "@audit/markdown";
import type { Memory } from "../memory.ts";
import type { Pointer } from "../memory-index.ts";

/** What the rules about the index are given. */
export interface IndexInput {
  document: MarkdownDocument;
  memories: readonly Memory[];
  /** The pointers that lead nowhere. */
  dead: readonly Pointer[];
  /** The memories that no chain of pointers leads to. */
  unreached: readonly Memory[];
  wantsAdvice: boolean;
}
