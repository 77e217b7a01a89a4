import type { ExampleCommits } from "@audit/core";

/** A one-commit contextualizer for a rule's example, from paths inside it. */
export function shopContext(files: Record<string, string>): ExampleCommits {
  const entries = Object.entries({ "SKILL.md": "# Shop\n", ...files });
  return [Object.fromEntries(entries.map(([name, text]) => [`shop-context/${name}`, text]))];
}

export const CART_REFERENCE = { "references/cart.md": "# Cart\n\nThe cart adds up prices, discounts and tax.\n" };
