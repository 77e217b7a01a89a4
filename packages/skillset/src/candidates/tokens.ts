import type { Block } from "@audit/markdown";
import { DOCS } from "@audit/platform";
import { candidate } from "./candidate.ts";

const LARGE_BLOCK_LINES = 60;
const LONG_PARAGRAPH = 1200;
const REPEAT_LENGTH = 120;

const PASSAGE =
  "Read every changed file from top to bottom, note what a user would notice, and write one line about it in the past tense, without jargon.";

export const tokenCandidates = [
  candidate({
    id: "large-inline-block",
    alias: "T2",
    source: DOCS.skills,
    why: "A script is cheaper to run than to read.",
    message: "This large block may belong in a file of its own",
    help: "Move it to `scripts/` or a reference file.",
    example: { body: `\`\`\`sh\n${"echo step\n".repeat(LARGE_BLOCK_LINES + 1)}\`\`\`` },
    find: ({ document }) =>
      document
        .blocksOf("code")
        .filter(({ lines }) => lines.length > LARGE_BLOCK_LINES)
        .map(({ line }) => document.line(line))[0],
  }),
  candidate({
    id: "wordy-passage",
    alias: "T3",
    severity: "low",
    why: "Every word is paid for on every use.",
    message: "This paragraph may be wordier than it needs to be",
    help: "Keep what the model could not work out by itself.",
    example: { body: `${PASSAGE} `.repeat(9) },
    find: ({ document }) => document.blocksOf("paragraph").find(({ start, end }) => end - start > LONG_PARAGRAPH),
  }),
  candidate({
    id: "repeated-passage",
    alias: "T4",
    why: "Two copies cost twice, and drift apart.",
    message: "This passage repeats an earlier one",
    help: "Say it once, and refer to it.",
    example: { body: `${PASSAGE}\n\n## Again\n\n${PASSAGE}` },
    find({ document }) {
      const seen = new Set<string>();
      const isRepeat = (block: Block): boolean => seen.size === seen.add(document.slice(block)).size;
      return document.blocks.find(
        (block) => "lines" in block && block.end - block.start >= REPEAT_LENGTH && isRepeat(block),
      );
    },
  }),
  candidate({
    id: "mergeable-tables",
    alias: "T5",
    severity: "low",
    why: "Tables with the same columns repeat their headers and their context.",
    message: "This table has the same columns as two earlier ones, and might be merged with them",
    help: "Merge them, or shorten them.",
    example: { body: "| Flag | Use |\n|---|---|\n\n".repeat(3) },
    find({ document }) {
      const headers = document.blocksOf("table").flatMap(({ lines }) => lines.slice(0, 1));
      const texts = headers.map((header) => document.slice(header));
      return headers.find((_, index) => texts.slice(0, index).filter((text) => text === texts[index]).length === 2);
    },
  }),
];
