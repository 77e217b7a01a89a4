import { code, defineRule } from "@audit/core";
import type { StoreLocation } from "../location.ts";
import { committedStore } from "./examples.ts";

export const linkedStore = defineRule<StoreLocation>({
  id: "linked-store",
  severity: "low",
  confidence: "certain",
  why: "Fixes are never written through a link that leaves the memory root, so this store can be read but not mended from here.",
  offWhen: "The store is audited at its real place with --dir.",
  example: {
    bad: committedStore(),
    good: committedStore(),
    needs: "a store under the memory root that is a symbolic link",
  },

  *check({ path, linkedTo }) {
    if (!linkedTo) return;
    yield {
      at: path,
      subject: linkedTo,
      message: `This store is a symbolic link to ${code(linkedTo)}, outside the memory root`,
      help: `To fix it, run ${code(`audit memory --dir ${linkedTo} --fix`)}.`,
    };
  },
});
