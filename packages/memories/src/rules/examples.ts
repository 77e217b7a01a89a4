import type { ExampleCommits } from "@audit/core";

export const CART_POINTER = "- [Cart](cart.md) — how totals work\n";

export const memoryText = (body: string, type = "project", description = "How totals work"): string =>
  `---\nname: cart\ndescription: ${description}\ntype: ${type}\n---\n\n${body}\n`;

/** A commit with a sound store of one memory, and then these changes to it. */
export function committedStore(
  changes: Record<string, string> = {},
  code: Record<string, string> = {},
): ExampleCommits {
  const files = { "MEMORY.md": CART_POINTER, "cart.md": memoryText("Totals round half up."), ...changes };
  return [
    { ...code, ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`.claude/memory/${name}`, text])) },
  ];
}
