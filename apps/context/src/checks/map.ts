import { defineCheck, notApplicable, plural } from "@audit/core";
import type { Contextualizer } from "../contextualizer.ts";
import { mapOf } from "../navigator.ts";
import { reviewMap } from "../review.ts";
import { Router } from "../routes.ts";
import { crossReference } from "../rules/cross-reference.ts";

export const map = defineCheck({
  id: "cross-reference",
  title: "Cross-reference map accuracy",
  gather(contextualizer: Contextualizer) {
    const { navigator, unreadable } = contextualizer;
    if (!navigator) return notApplicable("SKILL.md could not be read");
    const rules = mapOf(navigator);
    if (!rules) return notApplicable("SKILL.md has no cross-reference map");

    const router = new Router(contextualizer, navigator);
    const routing = rules
      .map((rule) => ({ rule, routes: router.routesOf(rule) }))
      .filter(({ routes }) => routes.length > 0);
    if (routing.length === 0)
      return notApplicable(rules.length === 0 ? "the map is empty" : "the map names no reference");
    return routing.map(({ rule, routes }) => {
      const isReadable = !unreadable.some(({ file }) => routes.some(({ paths }) => paths.includes(file)));
      return { navigator, rule, routes, router, vocabulary: contextualizer.vocabulary, isReadable };
    });
  },
  rules: [crossReference],
  review: ({ target, inputs }) => reviewMap(target, inputs),
  conclude({ inputs }) {
    const targets = inputs.reduce((sum, { routes }) => sum + routes.length, 0);
    return {
      summary: `${plural(inputs.length, "rule")}, ${plural(targets, "target")}`,
      metrics: { rules: inputs.length, targets },
    };
  },
});
