import type { Rule } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { invisibleText } from "./invisible-text.ts";
import { mergeConflict } from "./merge-conflict.ts";
import { overflowingRow } from "./overflowing-row.ts";
import { unclosedComment } from "./unclosed-comment.ts";
import { unclosedFence } from "./unclosed-fence.ts";

/** The rules about Markdown that hides text from a reader, or from the other rules. */
export const damageRules: readonly Rule<MarkdownDocument>[] = [
  unclosedFence,
  unclosedComment,
  invisibleText,
  mergeConflict,
  overflowingRow,
];
