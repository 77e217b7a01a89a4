// Choosing how much to show in a limited number of characters.

/** How many findings of a rule, or rows of a table, to try for in turn. */
const CAPS = [Number.POSITIVE_INFINITY, 100, 50, 25, 10, 3];

/** With the blank line after each. */
export const sizeOf = (blocks: readonly string[]): number => blocks.reduce((sum, { length }) => sum + length + 2, 0);

/** A block for each of the first items, for as long as they fit. */
export function within<Item>(items: readonly Item[], room: number, render: (item: Item) => string): string[] {
  const blocks: string[] = [];
  let left = room;
  for (const item of items) {
    const block = render(item);
    left -= sizeOf([block]);
    if (left < 0) break;
    blocks.push(block);
  }
  return blocks;
}

/** Every item, cut as little as will fit; failing that, the first items at their shortest. */
export function fitted<Item>(
  items: readonly Item[],
  room: number,
  render: (item: Item, cap: number) => string,
): { blocks: string[]; cap: number } {
  const at = (cap: number): string[] => within(items, room, (item) => render(item, cap));
  for (const cap of CAPS) {
    const blocks = at(cap);
    if (blocks.length === items.length) return { blocks, cap };
  }
  return { blocks: at(1), cap: 1 };
}
