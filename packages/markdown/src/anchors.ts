import Slugger from "github-slugger";
import { decodeUrlPart } from "./urls.ts";

const HTML_ANCHOR = /<[a-z][^<>]*?\s(?:id|name)\s*=\s*["']?([^\s"'<>]+)/gi;
const CUSTOM_ID = /\{\s*#([\w:.-]+)\s*\}$/;

/** The fragments that lead somewhere: GitHub's slugs for the headings, `{#custom}` ids, and ids in the HTML. */
export function anchorsOf(headings: readonly string[], html: readonly string[]): Set<string> {
  const slugger = new Slugger();
  return new Set([
    ...headings.map((title) => slugger.slug(title)),
    ...headings.flatMap((title) => CUSTOM_ID.exec(title)?.[1] ?? []),
    ...html
      .flatMap((markup) => Array.from(markup.matchAll(HTML_ANCHOR), ([, id = ""]) => id))
      .flatMap((id) => [id, decodeUrlPart(id)]),
  ]);
}
