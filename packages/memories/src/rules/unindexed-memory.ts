import { code, defineRule, paths, replace } from "@audit/core";
import { DOCS } from "@audit/platform";
import type { IndexHealth } from "../index-file/health.ts";
import { committedStore, memoryText } from "./examples.ts";

export const unindexedMemory = defineRule<IndexHealth>({
  id: "unindexed-memory",
  severity: "medium",
  confidence: "certain",
  why: "Only the index loads by itself, so a file that it does not lead to goes unread.",
  offWhen: "The file is kept for people rather than for the agent.",
  source: DOCS.memory,
  example: { bad: committedStore({ "deploys.md": memoryText("Deploys are on Tuesdays.") }), good: committedStore() },

  *check({ document, unreached }) {
    const end = document.at({ start: document.text.length, end: document.text.length });
    const { newline } = document;
    for (const { path, name, summary } of unreached) {
      const file = paths.display(paths.dirname(document.path), path);
      const line = `- [${name.replace(/[[\]]/g, "")}](${file.replace(/[ ()#?%]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}) — ${summary}`;
      const text = /(?:^|[\r\n])$/.test(document.text.slice(-1)) ? line + newline : newline + line;
      yield {
        at: path,
        subject: file,
        message: `Nothing in the index points at ${code(file)}`,
        help: "Add a line for it to MEMORY.md, or remove the file.",
        fix: {
          safety: "unsafe",
          title: `Add ${file} to the index`,
          warning: "It may have been left out on purpose.",
          edits: [replace(end, text)],
        },
      };
    }
  },
});
