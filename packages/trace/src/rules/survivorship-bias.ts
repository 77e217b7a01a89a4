import { defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { drafts } from "./examples.ts";

export const survivorshipBias = defineRule<Draft>({
  id: "survivorship-bias",
  severity: "medium",
  confidence: "likely",
  why: "The cases that lasted say nothing about those that did not.",
  offWhen: "Never: it is part of the gate. Say in the draft which cases were studied.",
  example: {
    ...drafts("Night routes pay. [Source: routes.md]", "The night routes that still run pay. [Source: routes.md]", {
      "notes/routes.md": "# Routes\n\nWe studied the night routes that still run. All are profitable.\n",
    }),
    needs: "--review",
  },
  // Only a model finds it.
  check: () => [],
});
