// A reply lands in an agent's context, so each has a bounded size and says how much was left out.
import { causeOf, InputError, Refusal, truncate } from "@audit/core";
import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";

const PAGE = { items: 50, characters: 20_000 };
const LONGEST_TEXT = 500;
const MOST_DETAILS = 10;

export const offsetSchema = z.int().min(0).default(0).describe("Where to start: an earlier reply's nextOffset");

export interface Page<Item> {
  /** How many there are, on all pages. */
  total: number;
  shown: number;
  nextOffset?: number;
  items: Item[];
}

/** As many items as fit, and at least one. */
export function pageOf<Item>(all: readonly Item[], offset: number): Page<Item> {
  const items: Item[] = [];
  let size = 0;
  for (const item of all.slice(offset, offset + PAGE.items)) {
    size += JSON.stringify(item).length;
    if (size > PAGE.characters && items.length > 0) break;
    items.push(item);
  }
  const next = offset + items.length;
  return { total: all.length, shown: items.length, ...(next < all.length && { nextOffset: next }), items };
}

/** Data with its long texts cut. A long list ends with the count of what it leaves out. */
export function clipped(value: unknown): unknown {
  if (typeof value === "string") return truncate(value, LONGEST_TEXT);
  if (Array.isArray(value)) {
    const rest = value.length - MOST_DETAILS;
    return [...value.slice(0, MOST_DETAILS).map(clipped), ...(rest > 0 ? [`and ${rest} more`] : [])];
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, clipped(inner)]));
}

/** Runs a tool. Data is sent as JSON, and a failure as a message that the agent can act on. */
export async function reply(run: () => Promise<object>): Promise<CallToolResult> {
  try {
    return { content: [{ type: "text", text: JSON.stringify(await run()) }] };
  } catch (error) {
    const isExpected = error instanceof InputError || error instanceof Refusal;
    const text = isExpected ? error.message : `unexpected error: ${causeOf(error)}`;
    return { isError: true, content: [{ type: "text", text: truncate(text, 4 * LONGEST_TEXT) }] };
  }
}
