import { defineRule, groupDigits, plural, truncate } from "@audit/core";
import { DOCS } from "@audit/platform";
import type { IndexHealth } from "../index-file/health.ts";
import { MAX_INDEX_BYTES, MAX_INDEX_LINES, measureIndex } from "../index-file/size.ts";
import { CART_POINTER, committedStore } from "./examples.ts";

const NEAR = 0.9;
const LIMITS = { lines: `${MAX_INDEX_LINES} lines`, bytes: `${MAX_INDEX_BYTES / 1000} KB` };
const HELP = "Move detail into topic files, and keep one short line for each.";

export const indexOverLimit = defineRule<IndexHealth>({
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
    const { loaded, cut, bytes, limit } = measureIndex(document);
    const [first, ...others] = cut.filter(({ text }) => text.trim() !== "");
    if (limit && first) {
      yield {
        at: document.line(first.line),
        subject: "MEMORY.md",
        message: `The index is cut at ${LIMITS[limit]}: ${plural(others.length + 1, "entry", "entries")} from line ${cut[0]?.line} on never ${others.length > 0 ? "load" : "loads"}`,
        help: HELP,
        related: others.map(({ line, text }) => ({ at: document.line(line), note: truncate(text.trim(), 80) })),
      };
    } else if (loaded.length >= NEAR * MAX_INDEX_LINES || bytes >= NEAR * MAX_INDEX_BYTES) {
      yield {
        at: document.line(loaded.at(-1)?.line ?? 1),
        subject: "MEMORY.md",
        severity: "low",
        ...(!wantsAdvice && { confidence: "speculative" as const }),
        message: `The index has ${plural(loaded.length, "line")} and ${groupDigits(bytes)} bytes, close to its limits of ${LIMITS.lines} and ${LIMITS.bytes}`,
        help: HELP,
      };
    }
  },
});
