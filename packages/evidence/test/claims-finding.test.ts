import { parseMarkdown } from "@audit/markdown";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/files.ts";
import { findClaims } from "../src/index.ts";

const claimsIn = (text) => findClaims(parseMarkdown(text));

test.each([
  ["Totals are in `src/cart.ts`.", "path", "src/cart.ts"],
  ["Totals are in src/cart.ts.", "path", "src/cart.ts"],
  ["See `docs/User Guide.md`.", "path", "docs/User Guide.md"],
  ["See src/café.ts now.", "path", "src/café.ts"],
  ["See `app/[id]/page.tsx`.", "path", "app/[id]/page.tsx"],
  ["See `src\\cart.ts`.", "path", "src\\cart.ts"],
  ["It is at `cart.ts:10-12`.", "line", "cart.ts:10-12"],
  ["It is in `cart.ts` (line 10).", "line", "line 10"],
  ["It is on line 10 of `cart.ts`.", "line", "line 10"],
  ["Call `Cart::total()`.", "symbol", "Cart::total()"],
  ["Set `$SHOP_URL`.", "symbol", "$SHOP_URL"],
  ["It stops at `MAX_TRIES = 3`.", "constant", "MAX_TRIES = 3"],
  ["`MAX_TRIES` is 3.", "constant", "MAX_TRIES"],
  ["```bash\n$ CI=1 pnpm --filter web run build # slow\n```", "script", "pnpm --filter web run build"],
  ["Run just seed first.", "script", "just seed"],
  ["It uses Next.js 15.", "version", "Next.js 15"],
  ["`cart.ts` has 120 lines.", "count", "120 lines"],
  ["There are 12 files in `src/jobs/`.", "count", "12 files"],
  ["Fixed in commit 4d34992.", "commit", "4d34992"],
  ["Work is on branch `tides`.", "branch", "tides"],
  ["See https://github.com/example/shop/pull/7 too.", "pull-request", "https://github.com/example/shop/pull/7"],
  ["There is no `docs/api.md`.", "absence", "docs/api.md"],
  ["Tracked in SHOP-142.", "ticket", "SHOP-142"],
  ["Checkout p95 is 240 ms.", "metric", "p95 is 240 ms"],
  ["---\ndescription: 'Totals are in src/cart.ts'\n---\n", "path", "src/cart.ts"],
])("%j holds a %s", (text, kind, subject) => {
  expect(claimsIn(text).map((claim) => [claim.kind, claim.subject])).toContainEqual([kind, subject]);
});

test.each([
  "Name it `xxx_store.go`, `src/<name>.ts`, `{a,b}.ts`, `src/*.ts` or `[Name]/index.ts`.",
  "Import `@scope/pkg`; make sure it is UTF-8, and just go.",
  "See [the cart](src/cart.ts), [`src/a.ts`](src/a.ts) and https://example.com/a/b.ts here.",
  "See [src/jobs/](src/jobs) too.",
  "<!-- `src/cart.ts` -->",
  "```ts\nimport cart from './src/cart.ts';\n```",
  "```sh\nmkdir out/x.d && rm old/a.ts\n```",
])("%j holds nothing", (text) => {
  expect(claimsIn(text).filter(({ mention }) => mention.force !== "tentative")).toEqual([]);
});

test("a drawing of folders gives each name its path", () => {
  const tree = (top) => `\`\`\`\n${top}\n├── src/\n│   └── cart.ts  # totals\n└── README.md\n\`\`\``;
  expect(claimsIn(tree(".")).map(({ mention }) => mention.key.path)).toEqual(["src/", "src/cart.ts", "README.md"]);
  expect(claimsIn(tree("my-plugin/")).filter(({ mention }) => mention.key.isInTree)).toEqual([]);
});

test("any text gives claims that lie in their statements, the same with every line ending", () => {
  const piece = fc.constantFrom(
    ..."`src/a.ts`|`b.ts:3`|`run()`|src/c.py|zod 3.2|removed|not|(|)|.|\n|\n\n|- |> |## |**|`|[x](y.md)|```sh\nmake a\n```\n|9 lines|PR #4".split(
      "|",
    ),
  );
  const shape = (text) => claimsIn(text).map(({ kind, at }) => [kind, at.source.position(at.start)]);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const text = pieces.join(" ");
      for (const { at, statement } of claimsIn(text))
        expect(statement.start <= at.start && at.end <= statement.end).toBe(true);
      expect(shape(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(shape(text));
      expect(shape(text.replaceAll("\n", "\r"))).toEqual(shape(text));
    }),
    runs(300),
  );
});
