import type { Place } from "@audit/core";
import { findUrls } from "@audit/markdown";
import type { Probe, ProbeOptions } from "@audit/net";
import { hostOf, PUBLIC_FORGES, parsePermalink, repositoryKey } from "@audit/permalink";
import type { Contextualizer } from "./contextualizer.ts";

export interface SourceUrl {
  at: Place;
  url: string;
  /** It has a part such as `<sha>`, to be filled in. */
  isPlaceholder: boolean;
}

export interface ProbedUrl extends SourceUrl {
  probe: Probe;
  /** The repository's own page, when that is missing too. */
  missingRepository: string | undefined;
}

const PLACEHOLDER = /[<{$…]|\/\.\.\.(?:\/|$)|\/(?:owner|org|user|your[\w-]*)\/(?:repo|your[\w-]*)\b/i;

/** The URLs that lead to a git host. */
export function sourceUrlsOf(contextualizer: Contextualizer): SourceUrl[] {
  const hosts = [...PUBLIC_FORGES, ...contextualizer.hosts];
  const isOnGitHost = (url: string): boolean => hosts.some(({ host }) => host === hostOf(url));
  return contextualizer.documents.flatMap((document) =>
    findUrls(document.text)
      .filter(({ url }) => isOnGitHost(url))
      // A URL in a code sample is input to that code, unless it is a citation.
      .filter(({ url, start }) => document.blockAt(start)?.type !== "code" || parsePermalink(url, hosts))
      .map((match) => ({ at: document.at(match), url: match.url, isPlaceholder: PLACEHOLDER.test(match.url) })),
  );
}

function repositoryPageOf(url: string): string {
  const page = url.replace(/\/(?:-|blob|tree|src|browse|issues|pull|commit|releases)\/.*|[?#].*/, "");
  return repositoryKey(page) ? page : url;
}

/** Asks for each URL over the network. */
export async function probeSourceUrls(urls: readonly SourceUrl[], options: ProbeOptions): Promise<ProbedUrl[]> {
  const { probeUrls } = await import("@audit/net");
  const shared = { known: new Map(), ...options };
  const all = urls.map(({ url }) => url);
  const probes = await probeUrls(all, shared);
  // A private repository answers 404 for every page. Asking for its front page tells that from one dead link.
  const notFound = all.filter((url) => probes.get(url)?.reason === "HTTP 404");
  const fronts = await probeUrls(notFound.map(repositoryPageOf), shared);
  return urls.map((one) => {
    const front = repositoryPageOf(one.url);
    const missingRepository = fronts.get(front)?.reason === "HTTP 404" ? front : undefined;
    return { ...one, probe: probes.get(one.url) as Probe, missingRepository };
  });
}
