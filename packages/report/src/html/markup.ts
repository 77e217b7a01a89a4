// A template tag that escapes whatever it is given, so that no part of the page can forget to.
import { piecesOf } from "../findings.ts";
import { withoutControls } from "../printable.ts";

/** HTML that the page itself wrote. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

// Brackets and double colons too, since the page may be printed to a CI log.
const SPECIAL = /[&<>"'[]|:(?=\p{DI}*:)/gu;

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return withoutControls(String(content)).replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(
    literals.map((literal, index) => literal.replace(/\n +/g, "\n") + sourceOf(values[index])).join(""),
  );
}

/** A message, with its code spans set as code. */
export function prose(message: string): Content {
  return piecesOf(message).map(({ text, isCode }) => (isCode ? html`<code>${text}</code>` : text));
}

/** One of the page's titled parts. */
export function part(id: string, title: string, lead: string, body: Content): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title">
    <div class="part-head"><h2 id="${id}-title">${title}</h2><p>${prose(lead)}</p></div>${body}</section>`;
}
