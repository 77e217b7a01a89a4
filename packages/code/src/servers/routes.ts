// The routes that a file serves. Web frameworks differ in their names for this, and hardly in its shape.
import { type Call, callsIn, stringOf } from "../syntax/calls.ts";
import { withSyntax } from "../syntax/parse.ts";

const VERBS = "get|post|put|patch|delete|all|any|options";
/** Express, Hono, Fastify, Flask, FastAPI, Django, Nest, net/http, gin, chi, axum, actix, Spring, ASP.NET, Rails and Laravel. */
const DECLARES = new RegExp(
  `^(?:(?:http|map)?(?:${VERBS})(?:mapping)?|requestmapping|(?:api_|add_)?route|websocket|path|handle(?:func)?)$`,
  "i",
);
const DECORATORS = ["decorator", "attribute_item", "attribute_list", "attribute_group", "modifiers"];
const CLIENT =
  /client|axios|requests|httpx|session|fetch|^(?:http|api|ky|got|page|request|cy|params|headers|cache|map)$/i;
/** Next.js, Nuxt and SvelteKit, where a file's place is its route. */
const ROUTE_FILE =
  /(?:^|\/)(?:app(\/.+)\/route|(?:pages|server)(\/api\/.+?)(?:\/index)?(?:\.(?:get|post|put|patch|delete))?|routes(\/.+)\/\+server)\.[jt]sx?$/;

/** A client is called by the same verbs. A server's call decorates a handler, or is given one. */
function isDeclaration({ name, receiver, args, node }: Call, isRuby: boolean): boolean {
  if (DECORATORS.includes(node.parent?.type ?? "")) return true;
  const hasHandler = args.length > 1 && !/^(?:object|dictionary|keyword_argument)$/.test(args.at(-1)?.type ?? "");
  if (isRuby) return receiver === "";
  return hasHandler && (/^handle/i.test(name) || !CLIENT.test(receiver));
}

/** The paths of a file's routes as it writes them, which may be the end of a longer one. */
export function routesIn(file: string, text: string): Promise<string[] | undefined> {
  return withSyntax(file, text, (root, language) =>
    callsIn(root, language, DECLARES).flatMap((call) => {
      const [first] = call.args;
      const path = stringOf(first) ?? stringOf(first?.childForFieldName("value"));
      // Go's own router takes the method in the same string.
      return path && isDeclaration(call, language.grammar === "ruby") ? path.replace(/^[A-Z]+ /, "") : [];
    }),
  );
}

/** The route that a file serves by its place alone. */
export const routeOfFile = (file: string): string | undefined =>
  ROUTE_FILE.exec(file)
    ?.slice(1)
    .join("")
    .replace(/\/\([^/]*\)/g, "");

/** The parts of a route, with `*` for each parameter. */
export const segmentsOf = (route: string): string[] =>
  route
    .replace(/[?#].*/, "")
    .split("/")
    .filter(Boolean)
    .map((segment) => (/[:{<[$*%]|^\d+$/.test(segment) ? "*" : segment));

/** Whether a declared route can be the end of a whole one, as it is where a router is mounted under a prefix. */
export function isEndOf(declared: string, whole: string): boolean {
  const [tail, all] = [segmentsOf(declared), segmentsOf(whole)];
  const offset = all.length - tail.length;
  return (
    offset >= 0 &&
    tail.some((segment) => segment !== "*") &&
    tail.every((segment, index) => segment === "*" || segment === all[offset + index])
  );
}
