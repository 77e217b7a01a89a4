import { htmlBlockNames, htmlRawNames } from "micromark-util-html-tag-name";

const ATTRIBUTE = String.raw`[ \t]+[A-Za-z_:][\w.:-]*(?:[ \t]*=[ \t]*(?:[^\s"'=<>${"`"}]+|'[^']*'|"[^"]*"))?`;

/** A whole opening or closing tag on one line. */
export const TAG = String.raw`<[A-Za-z][A-Za-z\d-]*(?:${ATTRIBUTE})*[ \t]*/?>|</[A-Za-z][A-Za-z\d-]*[ \t]*>`;

export interface HtmlKind {
  opens: RegExp;
  /** The block ends with the first line that matches; without this, before the first blank line. */
  closes?: RegExp;
  interruptsParagraph: boolean;
}

const RAW = htmlRawNames.join("|");

const KINDS: HtmlKind[] = [
  {
    opens: new RegExp(`^<(?:${RAW})(?:[ \t>]|$)`, "i"),
    closes: new RegExp(`</(?:${RAW})>`, "i"),
    interruptsParagraph: true,
  },
  { opens: /^<!--/, closes: /-->/, interruptsParagraph: true },
  { opens: /^<\?/, closes: /\?>/, interruptsParagraph: true },
  { opens: /^<![A-Za-z]/, closes: />/, interruptsParagraph: true },
  { opens: /^<!\[CDATA\[/, closes: /\]\]>/, interruptsParagraph: true },
  { opens: new RegExp(`^</?(?:${htmlBlockNames.join("|")})(?:[ \t>]|/>|$)`, "i"), interruptsParagraph: true },
  { opens: new RegExp(`^(?:${TAG})[ \t]*$`), interruptsParagraph: false },
];

/** Which of CommonMark's seven kinds of HTML block a line opens. */
export function htmlKindOf(line: string): HtmlKind | undefined {
  return KINDS.find(({ opens }) => opens.test(line));
}
