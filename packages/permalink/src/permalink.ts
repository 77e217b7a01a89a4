import type { Span } from "@audit/core";
import { decodeUrlPart, findUrls } from "@audit/markdown";
import { type Forge, type ForgeHost, forgesOn, GRAMMARS, type LineRange, repositoryKey } from "./forges.ts";

/** A URL of a file or folder at a commit, or on github.com at a version tag. */
export interface Permalink {
  url: string;
  forge: Forge;
  /** As `repositoryKey` spells it. */
  repository: string;
  revision: string;
  /** Decoded, from the top of the repository. */
  path: string;
  lines: LineRange | undefined;
}

export interface PermalinkMatch extends Permalink, Span {}

/** Reads a permalink. `hosts` lists the hosts that count besides github.com. */
export function parsePermalink(url: string, hosts: readonly ForgeHost[] = []): Permalink | undefined {
  const [, host = "", rest = ""] = /^https:\/\/([^/]+)([^#]*)/.exec(url) ?? [];
  for (const forge of forgesOn(host.toLowerCase(), hosts)) {
    const { repo, revision, path = "" } = GRAMMARS[forge].location.exec(rest)?.groups ?? {};
    if (!repo || !revision || (revision.startsWith("v") && host !== "github.com")) continue;
    const [, first, last = first] = GRAMMARS[forge].lines.exec(url) ?? [];
    const [low, high] = [Number(first), Number(last)];
    return {
      url,
      forge,
      repository:
        (forge === "github" ? `${host}/${repo}`.toLowerCase() : repositoryKey(`https://${host}/${repo}`)) ?? host,
      revision,
      path: decodeUrlPart(path).replace(/^\/|\/$/g, ""),
      lines: first === undefined ? undefined : { first: Math.min(low, high), last: Math.max(low, high) },
    };
  }
  return undefined;
}

/** Every permalink in a text, code and comments included. */
export function findPermalinks(text: string, hosts: readonly ForgeHost[] = []): PermalinkMatch[] {
  const found: PermalinkMatch[] = [];
  for (const { url, start, end } of findUrls(text)) {
    const permalink = parsePermalink(url, hosts);
    if (permalink) found.push(Object.assign(permalink, { start, end }));
  }
  return found;
}

/** The same link at another commit, path and lines. */
export function repin(link: Permalink, to: Pick<Permalink, "revision" | "path" | "lines">): string {
  const { location, lines, writeLines } = GRAMMARS[link.forge];
  const [, origin = "", rest = "", fragment = ""] = /^(https:\/\/[^/]+)([^#]*)(.*)/.exec(link.url) ?? [];
  const groups = new RegExp(location, "d").exec(rest)?.indices?.groups ?? {};
  const encoded = encodeURI(to.path).replace(/[()#?&]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const parts = [
    { at: groups.revision, text: to.revision },
    {
      at: to.path === link.path ? undefined : groups.path,
      text: link.forge === "azure-devops" ? `/${encoded}` : encoded,
    },
  ];

  let moved = rest;
  for (const { at, text } of parts.sort((a, b) => (b.at?.[0] ?? 0) - (a.at?.[0] ?? 0))) {
    if (at) moved = moved.slice(0, at[0]) + text + moved.slice(at[1]);
  }
  const url = origin + moved + fragment;
  return to.lines ? url.replace(lines, writeLines(to.lines)) : url;
}

/** `L10` or `L10-L20`. */
export function describeLines({ first, last }: LineRange): string {
  return first === last ? `L${first}` : `L${first}-L${last}`;
}
