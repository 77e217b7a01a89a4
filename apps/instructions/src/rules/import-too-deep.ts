import { code, defineRule } from "@audit/core";
import { DOCS } from "@audit/platform";
import { type Import, MAX_HOPS } from "../imports.ts";

const chain = {
  "CLAUDE.md": "@a.md\n",
  "a.md": "@b.md\n",
  "b.md": "@c.md\n",
  "c.md": "@d.md\n",
  "e.md": "Use tabs.\n",
};

export const importTooDeep = defineRule<Import>({
  id: "import-too-deep",
  severity: "medium",
  confidence: "certain",
  why: `The loader follows ${MAX_HOPS} imports in a row, and leaves out whatever lies further.`,
  offWhen: "The files are for a host that follows more.",
  source: DOCS.memory,
  example: { bad: [{ ...chain, "d.md": "@e.md\n" }], good: [{ ...chain, "d.md": "Use tabs.\n" }] },

  *check({ document, start, end, written, status, hops }) {
    if (status !== "found" || hops <= MAX_HOPS) return;
    yield {
      at: document.at({ start, end }),
      subject: written,
      message: `${code(`@${written}`)} is import ${hops} in a row, and only ${MAX_HOPS} are followed`,
      help: "Import it from a file earlier in the chain.",
    };
  },
});
