import { code, defineRule, groupBy } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { MARKETPLACE_MANIFEST } from "../../facts/plugins.ts";
import { marketplaceExample } from "../example.ts";
import type { Marketplace } from "../marketplace.ts";
import { marketplaceSchema, misfits } from "../schemas.ts";

export const invalidMarketplace = defineRule<Marketplace>({
  id: "invalid-marketplace",
  severity: "high",
  confidence: "certain",
  why: "The host refuses to add the marketplace, so none of its plugins can be installed.",
  offWhen: "The manifest is a template that is filled in before use.",
  source: DOCS.marketplace,
  example: { bad: [{ [MARKETPLACE_MANIFEST]: '{ "name": "tools", "plugins": [] }\n' }], good: marketplaceExample({}) },

  *check({ json, entries }) {
    yield* misfits(marketplaceSchema(), json, [], "the marketplace cannot be added");
    for (const [name, [first, ...others]] of groupBy(entries, ({ fields }) => fields.name)) {
      if (typeof name !== "string") continue;
      for (const { at } of others) {
        yield {
          at: json.at([...at, "name"]),
          subject: name,
          message: `Two entries are named ${code(name)}, and only one of them can be installed`,
          help: "Give each plugin its own name.",
          related: [{ at: json.at([...first.at, "name"]) }],
        };
      }
    }
  },
});
