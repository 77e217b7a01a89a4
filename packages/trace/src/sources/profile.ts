import type { MarkdownDocument } from "@audit/markdown";

export type Credibility = "high" | "moderate" | "low" | "unknown";

/** What a note says about itself. */
export interface Profile {
  title: string;
  id?: string | undefined;
  url?: string | undefined;
  type?: string | undefined;
  author?: string | undefined;
  credibility: Credibility;
  phases: number[];
  /** `cites` names the work that a secondary source reports on. */
  origin?: { kind: "primary" | "secondary" | "unclear"; cites?: string | undefined } | undefined;
  /** How many publications the note was compiled from; at least 1. */
  publications: number;
}

const FIELD = /^[ \t>*-]{0,8}([A-Za-z][A-Za-z _]{1,24}?)\*{0,2}:\*{0,2}[ \t]*(\S.*)$/gm;

function fieldsOf(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const [, key = "", value = ""] of text.matchAll(FIELD)) {
    const name = key.toLowerCase().replaceAll("_", " ");
    if (!fields.has(name)) fields.set(name, value.trim().replace(/^["']|["']$/g, ""));
  }
  return fields;
}

/** Credibility is free text: only its leading label is read. */
export function credibilityOf(text = ""): Credibility {
  const label = text.replace(/^\W+/, "").toLowerCase();
  if (/^(?:very )?(?:authoritative|high)|^(?:moderate|medium)(?:-| to |–| )high/.test(label)) return "high";
  if (/^(?:moderate|medium|mixed)/.test(label)) return "moderate";
  return /^(?:very )?low|^inadmissible/.test(label) ? "low" : "unknown";
}

function originOf(text = ""): Profile["origin"] {
  const kind = /^\W*(primary|secondary|unclear)/i.exec(text)?.[1]?.toLowerCase();
  if (kind !== "primary" && kind !== "secondary" && kind !== "unclear") return undefined;
  return { kind, cites: /\b(?:cites|citing|reports on|based on|from)\s+([^();]+)/i.exec(text)?.[1]?.trim() };
}

function countPublications(document: MarkdownDocument, listed = ""): number {
  const section = document.sections.find(({ title }) => /^(?:sources?|references)\b(?! note)[\w ]{0,12}$/i.test(title));
  const list = section?.blocks.find((block) => block.type === "list");
  const named = listed.replace(/\([^()]*\)/g, "").split(/[,;]/).length;
  // One publication is often written "Author, Title".
  return Math.max(list && "children" in list ? list.children.length : 1, named > 2 ? named : 1);
}

export function readProfile(document: MarkdownDocument): Profile {
  const fields = fieldsOf(document.text);
  const field = (...keys: string[]): string | undefined => keys.map((key) => fields.get(key)).find(Boolean);
  const title = document.sections[0]?.title ?? field("title") ?? "";
  const phases = field("phase", "phases", "phase relevance", "relevant phases") ?? "";
  return {
    title: title.replace(/^(?:source note|SRC-\d+)\s*:\s*/i, ""),
    id: /^\W*(SRC-\d+)/.exec(field("source id") ?? title)?.[1],
    url: /https?:\/\/[^\s<>)]+/.exec(field("source url", "url", "source", "sources") ?? "")?.[0],
    type: field("source type", "type"),
    author: field("author", "publisher"),
    credibility: credibilityOf(field("credibility")),
    phases: (phases.match(/\d+/g) ?? []).map(Number),
    origin: originOf(field("origin chain")),
    publications: countPublications(document, field("sources consulted", "sources", "source")),
  };
}
