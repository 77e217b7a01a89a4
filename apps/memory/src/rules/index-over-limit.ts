import { defineRule, groupDigits, plural, truncate } from "@audit/core";
import { DOCS } from "@audit/platform";
import { loadedLines, MAX_INDEX_BYTES, MAX_INDEX_LINES } from "../memory-index.ts";
import { CART_POINTER, committedStore } from "./examples.ts";
import type { IndexInput } from "./index-input.ts";

const NEAR = 0.9;
const LIMITS = { lines: `${MAX_INDEX_LINES} lines`, bytes: `${MAX_INDEX_BYTES / 1000} KB` };
const HELP = "Move detail into topic files, and keep one short line for each.";

export const indexOverLimit = defineRule<IndexInput>({
  id: "index-over-limit",
  severity: "high",
  confidence: "certain",
  why: `Only the first ${LIMITS.lines} or ${LIMITS.bytes} of the index load. New entries go at the end, so they are the ones lost.`,
  offWhen: "The index is read by a host without that limit.",
  source: DOCS.memory,
  example: {
    bad: committedStore({ "MEMORY.md": CART_POINTER + "- A fact.\n".repeat(MAX_INDEX_LINES) }),
    good: committedStore(),
  },

  *check({ document, wantsAdvice }) {
    const { lines, bytes, limit } = loadedLines(document);
    const beyond = Array.from({ length: document.lineCount - lines }, (_, offset) => document.line(lines + 1 + offset));
    const [first, ...others] = beyond.filter((line) => document.slice(line).trim() !== "");
    if (limit && first) {
      yield {
        at: first,
        subject: "MEMORY.md",
        message: `The index is cut at ${LIMITS[limit]}: ${plural(others.length + 1, "entry", "entries")} from line ${lines + 1} on never ${others.length > 0 ? "load" : "loads"}`,
        help: HELP,
        related: others.map((at) => ({ at, note: truncate(document.slice(at).trim(), 80) })),
      };
    } else if (lines >= NEAR * MAX_INDEX_LINES || bytes >= NEAR * MAX_INDEX_BYTES) {
      yield {
        at: document.line(lines),
        subject: "MEMORY.md",
        severity: "low",
        ...(!wantsAdvice && { confidence: "speculative" as const }),
        message: `The index has ${plural(lines, "line")} and ${groupDigits(bytes)} bytes, close to its limits of ${LIMITS.lines} and ${LIMITS.bytes}`,
        help: HELP,
      };
    }
  },
});
