// The two parts of a contextualizer's SKILL.md that route an agent: the catalog and the cross-reference map.
import { paths, type Span } from "@audit/core";
import { decodeUrlPart, type Link, type MarkdownDocument, type Paragraph } from "@audit/markdown";

export interface CatalogRow {
  link: Link;
  label: string;
  /** The absolute path of the reference's primary file. */
  path: string;
  description: Span;
}

export interface MapRule {
  paragraph: Paragraph;
  /** What the user is asking about; empty when the rule does not set it apart. */
  topic: string;
  /** Where the routing starts. */
  routeStart: number;
}

/** The file under `references/` that a link means, if it means one. A folder stands for the file named after it. */
export function referenceLinkedBy(navigator: MarkdownDocument, { url }: Link): string | undefined {
  const written = url.replace(/[#?].*/, "").replaceAll("\\", "/");
  if (!/^(?:\.\/)?references\/[^<{]+$/.test(written)) return undefined;
  const path = paths.join(paths.dirname(navigator.path), decodeUrlPart(written));
  if (/\.md$/i.test(path)) return path;
  return written.endsWith("/") || !paths.extname(path) ? paths.join(path, `${paths.basename(path)}.md`) : undefined;
}

function blocksUnder(navigator: MarkdownDocument, title: RegExp): (block: Span) => boolean {
  const sections = navigator.sections.filter((section) => title.test(section.title));
  return (block) => sections.some(({ start, end }) => start < block.start && block.end <= end);
}

export function catalogRowsIn(navigator: MarkdownDocument): CatalogRow[] {
  const tables = navigator.blocksOf("table").filter(blocksUnder(navigator, /^Catalog(?::|$)/i));
  return tables.flatMap((table) => {
    const [header, ...rows] = navigator.rowsOf(table);
    const named = header?.cells.findIndex((cell) => /description/i.test(navigator.slice(cell))) ?? -1;
    const links = navigator.inlinesOf(table).filter((inline) => inline.type === "link") as Link[];
    return rows.flatMap(({ cells }) => {
      const [first, description] = [cells[0], cells[named < 0 ? 1 : named]];
      const link = first && links.find(({ start, end }) => first.start <= start && end <= first.end);
      const path = link && referenceLinkedBy(navigator, link);
      return link && path && description ? [{ link, label: navigator.plainText(link.label), path, description }] : [];
    });
  });
}

/** `undefined` when the navigator has no map at all. */
export function mapRulesIn(navigator: MarkdownDocument): MapRule[] | undefined {
  const title = /^Cross-(?:reference|source|domain) map/i;
  if (!navigator.sections.some((section) => title.test(section.title))) return undefined;
  const paragraphs = navigator.blocksOf("paragraph").filter(blocksUnder(navigator, title));
  return paragraphs.flatMap((paragraph) => {
    const text = navigator.slice(paragraph);
    if (/^[*_]\(/.test(text)) return [];
    const topic = /^(?:\*\*[^*]+\*\*(?:\s+or\s+)?)+/.exec(text)?.[0] ?? "";
    const arrow = /→|->|=>/.exec(text.slice(topic.length));
    const length = topic.length + (arrow?.index ?? 0);
    return [{ paragraph, topic: text.slice(0, length), routeStart: paragraph.start + length }];
  });
}
