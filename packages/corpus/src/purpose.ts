import { applyReplacements } from "@audit/core";
import { type Block, type MarkdownDocument, type Paragraph, sentencesOf } from "@audit/markdown";

const MAX_LENGTH = 400;
const PROVENANCE = /^[*_]*(?:Sources?|Content-hash|As-of)[*_]*:|^<?https?:/i;

/** What a reference says it is for, on one line: its "When to use" bullets, or else its opening paragraph. */
export function purposeOf(reference: MarkdownDocument): string | undefined {
  const whenToUse = reference.sections.find(({ title }) => /^when to use this reference$/i.test(title));
  const bullets = whenToUse?.blocks
    .flatMap(firstParagraphs)
    .map((bullet) => oneLine(reference, bullet).replace(/[.;]$/, ""));
  if (bullets?.length) return shorten(bullets.map((bullet) => `${bullet};`))?.replace(/;$/, ".");

  const blocks = reference.sections.find(({ heading }) => heading.depth === 1)?.blocks ?? [];
  const opening = blocks.find((block) => block.type !== "html" && !PROVENANCE.test(reference.slice(block)));
  if (opening?.type !== "paragraph") return undefined;
  const text = oneLine(reference, opening);
  const sentences = sentencesOf(text).map(({ start, end }) => text.slice(start, end));
  // A sentence that ends in a colon needs what follows it.
  return shorten(sentences.filter((sentence) => !sentence.endsWith(":")));
}

function firstParagraphs(block: Block): Paragraph[] {
  if (block.type !== "list") return [];
  return block.children.flatMap((item) =>
    "children" in item && item.children[0]?.type === "paragraph" ? [item.children[0]] : [],
  );
}

/** As many whole parts as fit. */
function shorten(parts: readonly string[]): string | undefined {
  let text = "";
  for (const part of parts) {
    if (text.length + part.length > MAX_LENGTH) break;
    text = `${text} ${part}`.trim();
  }
  return text || undefined;
}

/** Links would be wrong from the navigator's folder, so each becomes its text; a citation after the sentence goes. */
function oneLine(reference: MarkdownDocument, paragraph: Paragraph): string {
  const text = reference.slice(paragraph);
  const links = reference.inlinesOf(paragraph).flatMap((link) => {
    if (link.type !== "link") return [];
    const [start, end] = [link.start - paragraph.start, link.end - paragraph.start];
    const isCitation = /[.(]\s*$/.test(text.slice(0, start)) && /^\s*(?:\)|\.?$)/.test(text.slice(end));
    return [{ start, end, text: isCitation ? "" : reference.slice(link.label) }];
  });
  return applyReplacements(text, links)
    .replace(/\s\(\s*\)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
