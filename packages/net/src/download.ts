import { Client, type NetOptions } from "./client.ts";
import { networkCause } from "./probe.ts";

const MAX_BYTES = 8 * 1024 * 1024;

/** A page's text, or why it could not be had. */
export async function download(url: string, options: NetOptions = {}): Promise<{ text: string } | { error: string }> {
  try {
    const { status, body } = await new Client(options).request(url, { method: "GET", maxBytes: MAX_BYTES });
    return status === 200 ? { text: new TextDecoder().decode(body) } : { error: `HTTP ${status}` };
  } catch (error) {
    return { error: networkCause(error) };
  }
}
