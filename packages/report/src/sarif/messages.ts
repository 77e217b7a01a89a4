// In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link, even in plain text.
import type { MultiformatMessageString } from "sarif";
import { inline } from "../markdown/syntax.ts";
import { withoutControls } from "../printable.ts";

const withoutPlaceholders = (text: string): string => text.replace(/[{}]/g, "$&$&");
const withoutLinks = (text: string): string => text.replace(/[\\[\]]/g, "\\$&");

/** A link to one of a result's related locations. */
export interface PlaceLink {
  text: string;
  id: number;
}

export function messageOf(sentences: readonly string[], links: readonly PlaceLink[] = []): MultiformatMessageString {
  const plain = sentences.map(withoutControls).join("\n");
  const also = (format: (text: string) => string): string[] =>
    links.length > 0 ? [`Also at ${links.map(({ text, id }) => `[${format(text)}](${id})`).join(", ")}.`] : [];
  // Not every viewer removes the backslashes, so they are added only where a link could form.
  const mayLink = links.length > 0 || plain.includes("](");
  const text = [mayLink ? withoutLinks(plain) : plain, ...also((place) => withoutLinks(withoutControls(place)))];
  const markdown = [...sentences.map((sentence) => inline(sentence)), ...also(inline)];
  return { text: withoutPlaceholders(text.join("\n")), markdown: withoutPlaceholders(markdown.join("\n\n")) };
}
