import { maskSecrets } from "@audit/core";
import { MarkdownDocument, type Paragraph } from "@audit/markdown";
import type { ForgeHost } from "./forges.ts";
import { findPermalinks, type PermalinkMatch } from "./permalink.ts";

/** The share of paragraphs, or of answers, that must cite a permalink. */
export const DEFAULT_THRESHOLD = 0.8;

const PREFIX_LENGTH = 60;
const MASKED_LENGTH = 1000;

export interface DensityOptions {
  /** From 0 to 1. Default 0.8. */
  threshold?: number;
  /** How many lines above or below a paragraph its permalink may be. Default 5. */
  window?: number;
  /** A corpus with fewer paragraphs is `n/a`. Default 5. */
  minParagraphs?: number;
  /** Hosts that count besides github.com. */
  hosts?: readonly ForgeHost[];
}

export interface Coverage {
  covered: number;
  total: number;
  /** `covered / total`, or 1 with no paragraphs. */
  coverage: number;
}

export interface UncoveredParagraph {
  line: number;
  endLine: number;
  /** The first 60 characters of its first line. */
  prefix: string;
}

export interface FileDensity extends Coverage {
  path: string;
  uncovered: UncoveredParagraph[];
}

export interface Density extends Coverage {
  status: "pass" | "fail" | "n/a";
  threshold: number;
  minParagraphs: number;
  /** In the order given. */
  files: FileDensity[];
}

/** Measures how many prose paragraphs have a permalink nearby. Only the corpus as a whole passes or fails. */
export function checkDensity(
  documents: Iterable<{ path: string; text: string }>,
  options: DensityOptions = {},
): Density {
  const { threshold = DEFAULT_THRESHOLD, window = 5, minParagraphs = 5, hosts = [] } = options;
  if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`threshold must be from 0 to 1, not ${threshold}`);
  for (const [name, value] of Object.entries({ window, minParagraphs })) {
    if (!Number.isInteger(value) || value < 0) throw new RangeError(`${name} must be a whole number, not ${value}`);
  }

  const files = Array.from(documents, (given) =>
    measure(given instanceof MarkdownDocument ? given : new MarkdownDocument(given.path, given.text), window, hosts),
  );
  const sum = (key: "covered" | "total"): number => files.reduce((total, file) => total + file[key], 0);
  const corpus = coverageOf(sum("covered"), sum("total"));
  const verdict = corpus.coverage >= threshold ? "pass" : "fail";
  const isThin = corpus.total === 0 || corpus.total < minParagraphs;
  return { status: isThin ? "n/a" : verdict, ...corpus, threshold, minParagraphs, files };
}

/** A ratio as a percentage with one decimal. An exact tie rounds to the even digit, so 1/16 is `6.2%`. */
export function formatPercent(part: number, whole: number): string {
  const scaled = part * 1000;
  const tenths = Math.floor(scaled / whole);
  const twiceRest = 2 * (scaled - tenths * whole);
  const roundsUp = twiceRest > whole || (twiceRest === whole && tenths % 2 === 1);
  return `${((tenths + Number(roundsUp)) / 10).toFixed(1)}%`;
}

function coverageOf(covered: number, total: number): Coverage {
  return { covered, total, coverage: total === 0 ? 1 : covered / total };
}

function measure(document: MarkdownDocument, window: number, hosts: readonly ForgeHost[]): FileDensity {
  const links = findPermalinks(document.text, hosts);
  const linkLines = links.map(({ start }) => document.position(start).line);
  const linkAt = new Map(links.map((link) => [link.start, link]));
  const uncovered: UncoveredParagraph[] = [];
  let total = 0;
  let next = 0;
  for (const block of document.blocks) {
    if (block.type !== "paragraph" || block.parent || isBarePermalinks(document, block, linkAt)) continue;
    total++;
    while ((linkLines[next] ?? Infinity) < block.line - window) next++;
    if ((linkLines[next] ?? Infinity) <= block.endLine + window) continue;
    // Masked before it is cut, since half a secret no longer looks like one.
    const opening = maskSecrets(document.slice(block.lines[0] ?? block).slice(0, MASKED_LENGTH)).slice(
      0,
      2 * PREFIX_LENGTH,
    );
    uncovered.push({ line: block.line, endLine: block.endLine, prefix: [...opening].slice(0, PREFIX_LENGTH).join("") });
  }
  return { path: document.path, ...coverageOf(total - uncovered.length, total), uncovered };
}

/** A citation on lines of its own is not prose, and would otherwise cover itself. */
function isBarePermalinks(
  document: MarkdownDocument,
  paragraph: Paragraph,
  linkAt: Map<number, PermalinkMatch>,
): boolean {
  return paragraph.lines.every(({ start, end }) => {
    const link = linkAt.get(start);
    return link !== undefined && /^\S*\s*$/.test(document.text.slice(link.end, end));
  });
}
