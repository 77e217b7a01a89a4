import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `requests` lists what it was asked, as `METHOD /path`. */
export async function loopbackServer(respond) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    respond(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const resolve = async (hostname) => {
    throw new Error(`a test tried to look up ${hostname}`);
  };
  return { origin, requests, net: { trustedOrigins: [origin], resolve } };
}
