import { defineCheck, groupBy, listOf, notApplicable, plural } from "@audit/core";
import { findUrls } from "@audit/markdown";
import type { Probe } from "@audit/net";
import { hostOf, PUBLIC_FORGES, parsePermalink, repositoryKey } from "@audit/permalink";
import type { Contextualizer } from "../contextualizer.ts";
import { brokenUrl } from "../rules/broken-url.ts";
import { hostsOf } from "../sources.ts";

const PLACEHOLDER = /[<{$…]|\/\.\.\.(?:\/|$)|\/(?:owner|org|user|your[\w-]*)\/(?:repo|your[\w-]*)\b/i;

function gitHostUrls({ documents, sources }: Contextualizer) {
  const hosts = [...PUBLIC_FORGES, ...hostsOf(sources)];
  const isOnGitHost = (url: string): boolean => hosts.some(({ host }) => host === hostOf(url));
  return documents.flatMap((document) =>
    findUrls(document.text)
      .filter(({ url }) => isOnGitHost(url))
      // A URL in a code sample is input to that code, unless it is a citation.
      .filter(({ url, start }) => document.blockAt(start)?.type !== "code" || parsePermalink(url, hosts))
      .map((match) => ({ at: document.at(match), url: match.url })),
  );
}

function repositoryPageOf(url: string): string {
  const page = url.replace(/\/(?:-|blob|tree|src|browse|issues|pull|commit|releases)\/.*|[?#].*/, "");
  return repositoryKey(page) ? page : url;
}

export const urls = defineCheck({
  id: "broken-url",
  title: "Broken source URLs",
  async gather(contextualizer: Contextualizer) {
    const { online, progress } = contextualizer.options;
    const all = gitHostUrls(contextualizer);
    const real = all.filter(({ url }) => !PLACEHOLDER.test(url));
    if (real.length === 0) return notApplicable("no source URLs in scope");
    if (!online)
      return notApplicable(`${plural(new Set(real.map(({ url }) => url)).size, "URL")} not probed; needs --online`);

    const { probeUrls } = await import("@audit/net");
    const options = { known: new Map(), progress, ...online };
    const probes = await probeUrls(
      real.map(({ url }) => url),
      options,
    );
    // A private repository answers 404 for every page. Asking for its front page tells that from one dead link.
    const notFound = real.filter(({ url }) => probes.get(url)?.reason === "HTTP 404");
    const fronts = await probeUrls(
      notFound.map(({ url }) => repositoryPageOf(url)),
      options,
    );
    const probed = real.map(({ at, url }) => {
      const front = repositoryPageOf(url);
      const missingRepository = fronts.get(front)?.reason === "HTTP 404" ? front : undefined;
      return { at, url, probe: probes.get(url) as Probe, missingRepository };
    });
    return [{ urls: probed, placeholders: all.length - real.length }];
  },
  rules: [brokenUrl],
  conclude({ inputs: [{ urls: probed, placeholders } = { urls: [], placeholders: 0 }] }) {
    const probes = [...new Map(probed.map(({ url, probe }) => [url, probe])).values()];
    const isUnknown = ({ status }: Probe): boolean => status === "unknown" || status === "blocked";
    const unknown = probes.filter(isUnknown);
    const places = probed.filter(({ probe }) => isUnknown(probe)).map(({ at, url }) => ({ at, subject: url }));
    const reasons = listOf([...groupBy(unknown, ({ reason }) => reason).keys()], "and", 3);
    return {
      // With no answer about any URL, a pass would claim more than is known.
      ...(unknown.length === probes.length && { status: "n/a" }),
      summary:
        `${plural(probes.length, "URL")} probed, ${plural(placeholders, "placeholder URL")} skipped` +
        (unknown.length > 0 ? `, ${unknown.length} unknown (${reasons})` : ""),
      metrics: { probed: probes.length, placeholders, unknown: unknown.length },
      unchecked:
        places.length > 0
          ? [
              {
                reason: `Some URLs gave no clear answer (${reasons})`,
                remedy: "Run again later, or open them yourself.",
                places,
              },
            ]
          : [],
    };
  },
});
