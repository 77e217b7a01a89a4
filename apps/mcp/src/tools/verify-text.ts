import { InputError } from "@audit/core";
import { type Mention, verifyMemoryText } from "@audit/suite";
import * as z from "zod";
import { clipped, offsetSchema, pageOf, reply } from "../replies.ts";
import { READ_ONLY, type Toolbox } from "./tool.ts";

const LONGEST_TEXT = 200_000;

function urgencyOf({ verdict }: Mention): number {
  if (verdict === "STALE") return 2;
  return Number(verdict !== "CONFIRMED");
}

export function addVerifyText({ server, roots }: Toolbox): void {
  server.registerTool(
    "verify_text",
    {
      description:
        "Check what a text says about the code (paths, symbols, scripts, versions, commits) against the repository and its history. Use it before saving a memory or a note. Put names in backticks. Only CONFIRMED means that a mention holds: correct or drop one that is STALE, and look up the others yourself.",
      inputSchema: z.object({
        text: z.string().max(LONGEST_TEXT).describe("Markdown, as it would be saved"),
        repository: z.string().default(".").describe("The folder that the text is about. By default the first root"),
        written: z.iso.date().optional().describe("When the text was true, if not today, as YYYY-MM-DD"),
        offset: offsetSchema,
      }),
      annotations: READ_ONLY,
    },
    ({ text, repository: named, written, offset }) =>
      reply(async () => {
        const repository = roots.resolve(named);
        if (roots.stat(repository)?.kind !== "folder") throw new InputError(named, "it is not a folder");
        const { summary, mentions, notes } = await verifyMemoryText(text, {
          repository,
          files: roots,
          written: written ? new Date(`${written}T23:59:59Z`) : undefined,
        });
        const sorted = mentions.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
        const { items, ...counts } = pageOf(sorted.map(clipped), offset);
        const toCorrect = mentions.filter(({ verdict }) => verdict === "STALE").length;
        return { summary, toCorrect, ...counts, notes, mentions: items };
      }),
  );
}
