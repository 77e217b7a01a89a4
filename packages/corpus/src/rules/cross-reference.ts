import { code, defineRule, listOf, nearMiss, paths } from "@audit/core";
import type { RoutingRule } from "../map.ts";
import { termsOf } from "../vocabulary.ts";
import { CART_REFERENCE, shopContext } from "./examples.ts";

const MIN_TERMS = 2;
const FITS = 0.6;

const routingTo = (target: string) =>
  shopContext({ "SKILL.md": `## Cross-reference map\n\n- **Discounts and tax** → \`${target}\`\n`, ...CART_REFERENCE });

export const crossReference = defineRule<RoutingRule>({
  id: "cross-reference",
  aliases: ["check-5"],
  severity: "medium",
  confidence: "certain",
  why: "The map sends an agent to a file that is missing or silent on the topic, and it answers from memory instead.",
  offWhen: "The map names references of another contextualizer.",
  example: { bad: routingTo("billing.md"), good: routingTo("cart") },

  *check({ navigator, rule, routes, router, vocabulary, isReadable }) {
    const dead = routes.filter((route) => route.paths.length === 0);
    for (const route of dead) {
      const similar = nearMiss(route.written.replace(/\.md$/, ""), router.names);
      yield {
        at: navigator.at(route),
        subject: route.written,
        message: `The map routes to ${code(route.written)}, which is not a reference`,
        help: similar ? `Check whether ${code(similar)} is meant.` : "Route the topic to a reference that covers it.",
      };
    }

    // A question is often worded unlike its answer, so only a topic with no word at all in its targets is doubted.
    const terms = termsOf(rule.topic);
    const targets = routes.flatMap((route) => route.paths);
    const mentions = (path: string): boolean =>
      vocabulary.share(terms, path) > 0 || [...termsOf(router.describe(path))].some((term) => terms.has(term));
    if (!routes[0] || dead.length > 0 || !isReadable || terms.size < MIN_TERMS || targets.some(mentions)) return;

    const best = vocabulary.bestFit(terms, targets);
    const better = best && best.share >= FITS ? paths.basename(best.path) : undefined;
    const topic = rule.topic.replaceAll("**", "").trim();
    yield {
      at: navigator.at(routes[0]),
      subject: topic,
      confidence: better ? "likely" : "speculative",
      message: `The map routes ${code(topic)} to ${listOf(routes.map(({ written }) => code(written)))}, where none of its words occur`,
      help: better ? `Verify the routing by hand; ${code(better)} covers the topic.` : "Verify the routing by hand.",
    };
  },
});
