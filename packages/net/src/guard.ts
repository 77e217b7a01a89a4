import { lookup as systemLookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";

export interface GuardOptions {
  /** Origins such as `http://127.0.0.1:8080` that may be reached although they are not public. */
  trustedOrigins?: readonly string[];
  /** Stands in for DNS. */
  resolve?(hostname: string): Promise<string[]>;
}

/** The URL may not be requested. Nothing was sent. */
export class Blocked extends Error {
  override readonly name = "Blocked";
}

/** False for loopback, private, link-local, multicast and reserved addresses, however they are spelled or mapped. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  // Only 2000::/3 is global unicast; the library's default range also holds such forms as ::127.0.0.1.
  const isGlobal = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return isGlobal && parsed.range() === "unicast";
}

async function resolveWithDns(hostname: string): Promise<string[]> {
  return (await systemLookup(hostname, { all: true })).map(({ address }) => address);
}

/**
 * The addresses that a URL may be reached at; throws Blocked unless all of them are public. The caller connects to
 * exactly these, so that a second DNS answer cannot swap in another.
 */
export async function allowedAddresses(url: URL, options: GuardOptions = {}): Promise<string[]> {
  const { trustedOrigins = [], resolve = resolveWithDns } = options;
  if (url.protocol !== "http:" && url.protocol !== "https:") throw new Blocked(`${url.protocol} URLs are not followed`);

  const hostname = url.hostname.replace(/^\[|\]$/g, "");
  const isTrusted = trustedOrigins.includes(url.origin);
  if (!isTrusted && /(?:^|\.)localhost\.?$/.test(hostname)) throw new Blocked(`${hostname} is a private address`);
  const addresses = ipaddr.isValid(hostname) ? [hostname] : await resolve(hostname);
  if (!isTrusted && !addresses.every(isPublicAddress)) throw new Blocked(`${hostname} is a private address`);
  return addresses;
}
