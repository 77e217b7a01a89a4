import { code, defineRule, groupBy, listOf, nearMiss, paths } from "@audit/core";
import { DOCS } from "@audit/platform";
import { withoutPointer } from "../fix/removal.ts";
import type { IndexHealth } from "../index-file/health.ts";
import { CART_POINTER, committedStore } from "./examples.ts";

/** With this many, and more than the store has files, the index was copied without them. */
const MANY = 10;

export const deadPointer = defineRule<IndexHealth>({
  id: "dead-pointer",
  severity: "high",
  confidence: "certain",
  why: "Every session is promised a memory that is not there, and an agent that needs it comes back with only the hook.",
  offWhen: "The file is on another machine that shares this index.",
  source: DOCS.memory,
  example: { bad: committedStore({ "MEMORY.md": `${CART_POINTER}- [Tax](tax.md)\n` }), good: committedStore() },

  *check({ document, memories, dead }) {
    const groups = [...groupBy(dead, ({ target }) => target).values()];
    if (groups[0] && groups.length >= MANY && groups.length > memories.length) {
      const names = groups.map(([{ written }]) => code(written));
      yield {
        at: document.at(groups[0][0]),
        subject: groups[0][0].written,
        message: `The index points at ${groups.length} files that do not exist: ${listOf(names, "and", 3)}`,
        help: "It may have been copied without its memories. Bring them here, or remove the pointers.",
        related: dead.slice(1).map((other) => ({ at: document.at(other) })),
      };
      return;
    }
    for (const group of groups) {
      const [first, ...others] = group;
      const similar = nearMiss(
        paths.basename(first.target),
        memories.map(({ path }) => paths.basename(path)),
      );
      const edits = group.flatMap((pointer) => withoutPointer(document, pointer) ?? []);
      const title = `Remove the pointer to ${first.written}`;
      const warning = "Its hook may be the last trace of that memory.";
      yield {
        at: document.at(first),
        subject: first.written,
        message: `The index points at ${code(first.written)}, which does not exist`,
        help: similar ? `Check whether ${code(similar)} is meant.` : "Restore the file, or remove the pointer.",
        related: others.map((other) => ({ at: document.at(other) })),
        fix: edits.length === group.length ? { safety: "unsafe", title, warning, edits } : undefined,
      };
    }
  },
});
