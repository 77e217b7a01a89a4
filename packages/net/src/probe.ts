import { causeOf, errorCode, noProgress, type Progress } from "@audit/core";
import { Client, type NetOptions, type Reply } from "./client.ts";
import { Blocked } from "./guard.ts";

export interface Probe {
  /** `unknown`: the answer says nothing about the page. `blocked`: it leads to a private address, and was not followed. */
  status: "ok" | "broken" | "archived" | "unknown" | "blocked";
  /** Such as `HTTP 404` or `timed out`. */
  reason: string;
  /** Where the redirects ended, when there was an answer. */
  finalUrl?: string;
}

export interface ProbeOptions extends NetOptions {
  progress?: Progress;
  /** Answers from earlier calls, by URL. Pass the same map again and no page is asked for twice. */
  known?: Map<string, Probe>;
}

const NETWORK_CAUSES: Record<string, string> = {
  EAI_AGAIN: "the host name did not resolve",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  ENOTFOUND: "the host name did not resolve",
  ERR_INVALID_URL: "not a valid URL",
};

/** An archive's host, or an owner or top folder such as `acme-archive` or `attic`. */
const ARCHIVE = /^https?:\/\/(?:(?:[^/]*\.)?archive\.(?:org|today|ph|is)|[^/]+\/(?:[^/]*[-_])?(?:archived?|attic))\//i;

/** Why a request got no answer, in a few words. */
export function networkCause(error: unknown): string {
  return NETWORK_CAUSES[errorCode(error) ?? ""] ?? causeOf(error);
}

/** Asks whether each URL still leads somewhere. URLs that differ only in their fragment share one request. */
export async function probeUrls(urls: readonly string[], options: ProbeOptions = {}): Promise<Map<string, Probe>> {
  const client = new Client(options);
  const pageOf = (url: string): string => url.replace(/#.*/, "");
  const { known = new Map<string, Probe>(), progress = noProgress } = options;
  const pages = [...new Set(urls.map(pageOf))].filter((page) => !known.has(page));
  const task = progress("Probing URLs", pages.length);
  await Promise.all(
    pages.map(async (page) => {
      known.set(page, await probe(client, page));
      task.advance();
    }),
  );
  task.finish();
  return new Map(urls.map((url) => [url, known.get(pageOf(url)) as Probe]));
}

async function probe(client: Client, url: string): Promise<Probe> {
  try {
    const head = await client.request(url, { method: "HEAD" }).catch((error) => {
      if (errorCode(error) !== "ECONNRESET") throw error;
    });
    // Servers refuse HEAD with all sorts of statuses, 404 included, so only a GET can call a page broken.
    const isSettled = head && (head.status < 400 || head.status === 429);
    return judge(url, isSettled ? head : await client.request(url, { method: "GET" }));
  } catch (error) {
    return { status: error instanceof Blocked ? "blocked" : "unknown", reason: networkCause(error) };
  }
}

function judge(url: string, { status, url: finalUrl }: Reply): Probe {
  const answer = { reason: `HTTP ${status}`, finalUrl };
  if (status === 404 || status === 410 || (status >= 500 && status < 600)) return { status: "broken", ...answer };
  if (status >= 300) return { status: "unknown", ...answer };
  if (ARCHIVE.test(finalUrl) && !ARCHIVE.test(url))
    return { status: "archived", reason: "redirects to an archive", finalUrl };
  return { status: "ok", ...answer };
}
