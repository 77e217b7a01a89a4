import { defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { drafts } from "./examples.ts";

export const authorityTransfer = defineRule<Draft>({
  id: "authority-transfer",
  severity: "medium",
  confidence: "likely",
  why: "Standing in one field lends no weight to an opinion about another.",
  offWhen: "Never: it is part of the gate. Say in the draft what the speaker's field is.",
  example: {
    ...drafts(
      "Experts expect fares to fall. [Source: talk.md]",
      "A hull engineer guesses that fares will fall. [Source: talk.md]",
      {
        "notes/talk.md": "# Talk\n\nA hull engineer guessed that fares will fall.\n",
      },
    ),
    needs: "--review",
  },
  // Only a model finds it.
  check: () => [],
});
