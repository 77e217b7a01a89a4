import type { Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { History } from "@audit/repo";
import type { ForgeHost } from "./forges.ts";
import { findPermalinks, type PermalinkMatch } from "./permalink.ts";
import { type Verification, verifyPermalinks } from "./verify.ts";

export interface Citation {
  link: PermalinkMatch;
  /** The link's text, where it is an inline Markdown link. */
  label: Span | undefined;
  verification: Verification;
}

/** The input of the permalink rules. */
export interface CitedDocument {
  document: MarkdownDocument;
  citations: Citation[];
}

export interface CitationOptions {
  clones: readonly History[];
  hosts?: readonly ForgeHost[];
  drift?: boolean;
}

/** Finds and verifies the permalinks of many documents in one batch. Documents without any are left out. */
export async function gatherCitations(
  documents: readonly MarkdownDocument[],
  { clones, hosts, drift }: CitationOptions,
): Promise<CitedDocument[]> {
  const found = documents
    .map((document) => ({ document, links: findPermalinks(document.text, hosts) }))
    .filter(({ links }) => links.length > 0);
  const verified = await verifyPermalinks(
    found.flatMap(({ links }) => links),
    clones,
    { drift },
  );

  return found.map(({ document, links }) => {
    const inline = document.links.filter(({ form }) => form === "inline");
    const labels = new Map(inline.map(({ target, label }) => [target.start, label]));
    const citations = links.map((link) => ({
      link,
      label: labels.get(link.start),
      verification: verified.get(link) as Verification,
    }));
    return { document, citations };
  });
}
