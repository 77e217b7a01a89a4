import { describe, expect, test } from "vitest";
import { loopbackServer } from "../../../test/support/server.ts";
import { allowedAddresses, isPublicAddress, probeUrls } from "../src/index.ts";

describe("the address guard", () => {
  test.each([
    "127.0.0.1",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.0.1",
    "169.254.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::1",
    "fd00::1",
    "fe80::1",
    "::ffff:10.0.0.1",
    "::7f00:1",
    "64:ff9b::a00:1",
  ])("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

  // The guard only decides; with DNS stood in for, nothing here opens a connection.
  const decide = (url, ...addresses) => allowedAddresses(new URL(url), { resolve: async () => addresses });

  test("a name passes only when all its addresses are public", async () => {
    await expect(decide("https://a.example/", "11.0.0.1", "2600::1")).resolves.toEqual(["11.0.0.1", "2600::1"]);
    await expect(decide("https://a.example/", "11.0.0.1", "10.0.0.1")).rejects.toThrow("private address");
  });

  test.each(["http://2130706433/", "http://0x7f.1/", "http://[::1]/", "http://app.localhost/", "file:///etc/hosts"])(
    "refuses %s",
    async (url) => {
      await expect(decide(url, "11.0.0.1")).rejects.toMatchObject({ name: "Blocked" });
    },
  );
});

async function probe(respond, options = {}) {
  const server = await loopbackServer(respond);
  const url = `${server.origin}/example/page`;
  return { ...(await probeUrls([url], { ...server.net, ...options })).get(url), requests: server.requests };
}

test.each([
  [200, "ok"],
  [404, "broken"],
  [410, "broken"],
  [502, "broken"],
  [401, "unknown"],
  [403, "unknown"],
  [429, "unknown"],
])("HTTP %i is %s", async (code, status) => {
  expect(await probe((_, response) => response.writeHead(code).end())).toMatchObject({
    status,
    reason: `HTTP ${code}`,
  });
});

test.each([404, 405, "reset"])("a HEAD refused with %s is asked again with GET", async (code) => {
  const result = await probe(({ method, socket }, response) => {
    if (method === "GET") response.write("an endless body");
    else if (code === "reset") socket.destroy();
    else response.writeHead(code).end();
  });
  expect(result).toMatchObject({ status: "ok", requests: ["HEAD /example/page", "GET /example/page"] });
});

test("silence is unknown", async () => {
  expect(await probe(() => {}, { timeoutMs: 50 })).toMatchObject({ status: "unknown", reason: "timed out" });
});

test("Retry-After is obeyed, up to a limit", async () => {
  let calls = 0;
  const once = await probe((_, response) => response.writeHead(calls++ ? 200 : 429, { "retry-after": "0" }).end());
  expect([once.status, once.requests.length]).toEqual(["ok", 2]);
  const long = await probe((_, response) => response.writeHead(503, { "retry-after": "3600" }).end());
  expect([long.status, long.reason, long.requests.length]).toEqual(["unknown", "rate limited", 1]);
});

test.each([
  ["/example/moved", "ok"],
  ["/example-archive/page", "archived"],
  ["/example/page", "unknown"],
])("a redirect to %s is %s", async (location, status) => {
  const result = await probe(({ url }, response) =>
    response.writeHead(url === "/example/page" ? 301 : 200, { location }).end(),
  );
  expect(result.status).toBe(status);
});

test("neither a link nor a redirect reaches a private address", async () => {
  const inner = await loopbackServer((_, response) => response.end());
  const redirected = await probe((_, response) => response.writeHead(302, { location: inner.origin }).end());
  const direct = (await probeUrls([inner.origin])).get(inner.origin);
  expect([redirected.status, direct.status, inner.requests]).toEqual(["blocked", "blocked", []]);
});

test("one host gets few requests at a time, and each page only one", async () => {
  let [open, most, steps] = [0, 0, 0];
  const server = await loopbackServer((_, response) => {
    most = Math.max(most, ++open);
    setTimeout(() => response.end(() => {}) && open--, 5);
  });
  const urls = Array.from({ length: 24 }, (_, n) => `${server.origin}/${n % 12}#L${n}`);
  const progress = () => ({ advance: () => steps++, finish() {} });
  const probes = await probeUrls(urls, { ...server.net, perHost: 2, progress });
  expect([probes.size, server.requests.length, steps]).toEqual([24, 12, 12]);
  expect(most).toBeLessThanOrEqual(2);
});
