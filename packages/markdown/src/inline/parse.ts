import type { Span } from "@audit/core";
import type { Image, ImageReference, LinkReference, Link as MdastLink, Nodes } from "mdast";
import { fromMarkdown, type Options } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { toString as textOf } from "mdast-util-to-string";
import { gfm } from "micromark-extension-gfm";
import { normalizeIdentifier } from "micromark-util-normalize-identifier";
import { plainDestinationEnd } from "./destination.ts";
import { codeSpanAt, type Inline, type Link, type References, type Run } from "./nodes.ts";
import { scanInlines } from "./scan.ts";

/** micromark takes quadratic time on some bracket patterns, so a longer or denser run keeps the scan's best effort. */
const MAX_PARSED_RUN = 10_000;
const MAX_PARSED_MARKS = 400;

const isTooHard = (text: string): boolean =>
  text.length > MAX_PARSED_RUN || text.split(/[[\]<*_~`]/, MAX_PARSED_MARKS + 1).length > MAX_PARSED_MARKS;

/** Keeps the run's first line from being read as a block marker or a definition. */
const LEAD = "x ";

// The block structure is already known. Bare URLs are found apart, so that they cannot swallow a code span.
const DISABLED = [
  ...["blockQuote", "codeFenced", "codeIndented", "headingAtx", "htmlFlow", "list", "setextUnderline", "table"],
  ...["thematicBreak", "emailAutolink", "protocolAutolink", "wwwAutolink"],
];

/** Most headings have no markup but a code span or bold words; `A & B` and `snake_case` only look as if they had. */
const LIGHT_MARKUP =
  /^(?:[^\\`<[*_~&]|[&<] |(?<=[A-Za-z\d])_(?=[A-Za-z\d])|`[^`\s](?:[^`\r\n]*[^`\s])?`(?!`)|(?<=^| )\*\*[A-Za-z\d](?:[A-Za-z\d .,:()-]*[A-Za-z\d.:)])?\*\*(?= |$))*$/;

let options: Options | undefined;

/** The code spans, links and tags of a run, in order. */
export function inlinesOf(run: Run, references: References): Inline[] {
  const { inlines, settled } = scanInlines(run, references);
  if (settled || isTooHard(run.text)) return inlines;
  return [...collect(parseRun(run.text, references), run, references)];
}

/** A run as a reader sees it, without markup. */
export function plainTextOf(run: Run, references: References): string {
  const text = run.text.trim();
  if (!/[\\`<[*_~&]/.test(text) || isTooHard(text)) return text;
  if (LIGHT_MARKUP.test(text)) return text.replace(/`([^`]+)`|\*\*/g, "$1");
  return textOf(parseRun(text, references), { includeHtml: false, includeImageAlt: false }).slice(LEAD.length);
}

function parseRun(text: string, references: References): Nodes {
  const labels = Array.from(text.matchAll(/\[((?:[^\\[\]]|\\[\s\S]){1,999})\]/g), ([, label = ""]) => label);
  const definitions = labels.filter((label) => references.has(normalizeIdentifier(label)));
  options ??= {
    extensions: [gfm(), { disable: { null: DISABLED } }],
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  };
  const root = fromMarkdown(LEAD + text + definitions.map((label) => `\n\n[${label}]: x`).join(""), options);
  return root.children[0] ?? root;
}

function spanOf({ position }: Nodes): Span {
  return { start: (position?.start.offset ?? 0) - LEAD.length, end: (position?.end.offset ?? 0) - LEAD.length };
}

function* collect(node: Nodes, run: Run, references: References): Generator<Inline> {
  const { start, end } = spanOf(node);
  if (node.type === "inlineCode") yield codeSpanAt(run, start, end);
  else if (node.type === "html") yield { type: "html", start: run.offset + start, end: run.offset + end };
  else if (/^(link|image)/.test(node.type)) yield toLink(node as AnyLink, run, references);
  if ("children" in node) for (const child of node.children) yield* collect(child, run, references);
}

type AnyLink = MdastLink | Image | LinkReference | ImageReference;

function toLink(node: AnyLink, { text, offset }: Run, references: References): Link {
  const shift = (start: number, end: number): Span => ({ start: offset + start, end: offset + end });
  const { start, end } = spanOf(node);
  const type = node.type.startsWith("image") ? "image" : "link";
  const whole = { type, ...shift(start, end) } as const;
  if ("url" in node && text[start] === "<") {
    const inside = shift(start + 1, end - 1);
    return { ...whole, form: "autolink", url: node.url, target: inside, label: inside };
  }

  const labelStart = start + (type === "image" ? 2 : 1);
  const lastChild = "children" in node ? node.children.at(-1) : undefined;
  const labelEnd = text.indexOf("url" in node ? "](" : "]", lastChild ? spanOf(lastChild).end : labelStart);
  const label = shift(labelStart, labelEnd);
  if (!("url" in node)) {
    const definition = references.get(normalizeIdentifier(node.identifier));
    return { ...whole, form: "reference", url: definition?.url ?? "", target: definition?.target ?? label, label };
  }

  const from = labelEnd + 2 + text.slice(labelEnd + 2, end).search(/\S/);
  const angled = /^<((?:[^\\>]|\\.)*)>/.exec(text.slice(from, end))?.[1];
  const target =
    angled === undefined
      ? shift(from, Math.min(end, plainDestinationEnd(text, from, Infinity) ?? from))
      : shift(from + 1, from + 1 + angled.length);
  return { ...whole, form: "inline", url: node.url, target, label };
}
