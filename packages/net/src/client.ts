import type { IncomingMessage } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { cached } from "@audit/core";
import pLimit, { type LimitFunction } from "p-limit";
import { allowedAddresses, type GuardOptions } from "./guard.ts";

export interface NetOptions extends GuardOptions {
  /** For one request, DNS included. Default 10,000. */
  timeoutMs?: number;
  /** Requests in flight to one host. Default 4. */
  perHost?: number;
}

/** The longest `Retry-After` that is waited for. */
const MAX_WAIT_MS = 30_000;

export interface Reply {
  status: number;
  /** Where the redirects ended. */
  url: string;
  /** Empty unless it was asked for. */
  body: Uint8Array;
}

export interface RequestOptions {
  method: "HEAD" | "GET";
  /** Read the body, and fail if it is longer than this. */
  maxBytes?: number;
}

type Answer = Omit<Reply, "url"> & { location: string | undefined; retryAfter: string | undefined };

const MAX_REDIRECTS = 8;
const MAX_RETRIES = 2;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Sends requests through the address guard, redirect by redirect, without crowding any one host. */
export class Client {
  readonly #options: NetOptions;
  readonly #hosts = new Map<string, { limit: LimitFunction; quietUntil: number }>();

  constructor(options: NetOptions = {}) {
    this.#options = options;
  }

  async request(address: string, request: RequestOptions): Promise<Reply> {
    let url = new URL(address);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const { status, body, location } = await this.#politely(url, request);
      if (!location || !REDIRECTS.includes(status)) return { status, url: url.href, body };
      url = new URL(location, url);
    }
    throw new Error("too many redirects");
  }

  /** A `Retry-After` holds back every request to that host, not just the one that met it. */
  #politely(url: URL, request: RequestOptions): Promise<Answer> {
    const { perHost = 4 } = this.#options;
    const host = cached(this.#hosts, url.host, () => ({ limit: pLimit(perHost), quietUntil: 0 }));
    return host.limit(async () => {
      for (let retries = 0; ; retries++) {
        const wait = host.quietUntil - Date.now();
        if (wait > MAX_WAIT_MS) throw new Error("rate limited");
        if (wait > 0) await sleep(wait);
        const answer = await this.#send(url, request);
        const delay = answer.status >= 400 ? delayOf(answer.retryAfter) : undefined;
        if (delay === undefined) return answer;
        host.quietUntil = Math.max(host.quietUntil, Date.now() + delay);
        if (retries === MAX_RETRIES) throw new Error("rate limited");
      }
    });
  }

  async #send(url: URL, request: RequestOptions): Promise<Answer> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), this.#options.timeoutMs ?? 10_000);
    const timeout = new Promise<never>((_, reject) =>
      abort.signal.addEventListener("abort", () => reject(new Error("timed out"))),
    );
    const exchange = async (): Promise<Answer> => {
      const response = await open(url, request.method, await allowedAddresses(url, this.#options), abort.signal);
      const { location, "retry-after": retryAfter } = response.headers;
      return {
        status: response.statusCode ?? 0,
        location,
        retryAfter,
        body: await readBody(response, request.maxBytes),
      };
    };
    try {
      return await Promise.race([timeout, exchange()]);
    } finally {
      clearTimeout(timer);
    }
  }
}

async function open(url: URL, method: string, addresses: string[], signal: AbortSignal): Promise<IncomingMessage> {
  const transport = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const entries = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, { all }, done) =>
    all ? done(null, entries) : done(null, entries[0]?.address ?? "", entries[0]?.family);
  // Credentials written in an audited file are not ours to send.
  const anonymous = Object.assign(new URL(url), { username: "", password: "" });
  const options = { method, lookup, signal, agent: false, headers: { "user-agent": "audit-cli", accept: "*/*" } };
  return new Promise((resolve, reject) => transport.request(anonymous, options, resolve).on("error", reject).end());
}

async function readBody(response: IncomingMessage, maxBytes: number | undefined): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of maxBytes === undefined ? [] : response) {
    length += chunk.length;
    if (length > (maxBytes ?? 0)) throw new Error(`larger than ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  response.destroy();
  return Buffer.concat(chunks);
}

/** `Retry-After` is seconds or an HTTP date. */
function delayOf(header: string | undefined): number | undefined {
  const delay = /^\d+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}
