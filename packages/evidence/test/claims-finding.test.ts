import { parseMarkdown } from "@audit/markdown";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/files.ts";
import { findClaims } from "../src/index.ts";

const claimsIn = (text) => findClaims(parseMarkdown(text));
const asserted = (text) => claimsIn(text).filter(({ stance }) => stance === "asserted");
const isAsserted = (text, subject) => asserted(text).some((claim) => claim.subject === subject);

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
  expect(asserted(text).map((claim) => [claim.kind, claim.subject])).toContainEqual([kind, subject]);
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
  expect(claimsIn(text).filter(({ isTentative }) => !isTentative)).toEqual([]);
});

test.each([
  "We removed `x/a.ts`.",
  "`x/a.ts` and `x/b.ts` were both deleted.",
  "`x/a.ts` (deleted) held totals.",
  "Totals were promoted from `x/a.ts`.",
  "`x/b.ts` replaces `x/a.ts`.",
  "`x/a.ts` was replaced by `x/b.ts`.",
  "Renamed `x/a.ts` to `x/b.ts`.",
  "`x/a.ts` → `x/b.ts`",
  "The leak was reported upstream in `x/a.ts`.",
  "It may live elsewhere (e.g., in a small helper module `x/a.ts`).",
  "The review flagged `x/a.ts`.",
  "The shim (`x/a.ts`, `x/b.ts`) has been removed.",
  "~~Totals are in `x/a.ts`.~~",
  "## Deleted\n\n- `x/a.ts`",
  "Files to delete:\n\n- `x/a.ts`",
  "Prior baselines:\n\n- Step one touched `x/a.ts`",
  "> This note is kept as history.\n\n## Totals\n\nThey are in `x/a.ts`.",
  "| Old | New |\n|---|---|\n| `x/a.ts` | cart |",
  "**Why:** It was discovered when `x/a.ts` failed.",
  "Use `x/b.ts`, not `x/a.ts`.",
  "Don't import `x/a.ts`.",
  "Use the hook instead of calling `x/a.ts`.",
  "We will add `x/a.ts`.",
  "Plan: create `x/a.ts`.",
  "Bad: `x/a.ts`",
  "Totals were computed in `x/a.ts`.",
  "If `x/a.ts` exists, read it.",
  "- 2026-01-12: fixed a bug in `x/a.ts`",
  "Give it a short name, e.g. `x/a.ts`.",
  "| Mistake | Why |\n|-|-|\n| Using `x/a.ts` | Does not exist |",
  "### v1.2.0\n\n- Totals are in `x/a.ts`.",
  "## 変更履歴\n\n- `x/a.ts`",
  "Found in: `x/a.ts` (the cart's guard).",
  "---\ndescription: DELETED, with the old cart\n---\n\n## Totals\n\nThey are in `x/a.ts`.",
  "## Status: REMOVED\n\n## Totals\n\nThey are in `x/a.ts`.",
  "## 2026-01-02 scan\n\nSee `x/a.ts`.\n\n## 2026-01-03 scan\n\n## 2026-01-04 scan",
  "`x/a.ts` 已删除。",
  "Die Datei `x/a.ts` wurde gelöscht.",
])("%j does not assert the path", (text) => {
  expect(claimsIn(text).map(({ subject }) => subject)).toContain("x/a.ts");
  expect(isAsserted(text, "x/a.ts")).toBe(false);
});

test.each([
  "`x/a.ts` (old shim deleted) holds totals.",
  "`x/b.ts` was replaced by `x/a.ts`.",
  "Use `x/a.ts`, not `x/b.ts`.",
  "We removed `x/b.ts`; totals are in `x/a.ts`.",
  "Never edit `x/a.ts` by hand.",
  "Do not modify `x/a.ts`.",
  "Never commit without running `x/a.ts`.",
  "Totals should be in `x/a.ts`.",
  "## How to add a user\n\nSee `x/a.ts`.",
  "Deleted rows are purged by `x/a.ts`.",
  "`x/a.ts` purges deleted rows.",
  "## Deleted\n\n- `x/b.ts`\n\n## Layout\n\n- `x/a.ts`",
  "## Chat history\n\nIt is kept by `x/a.ts`.",
  "**Why:** `x/a.ts` rounds half up.",
  "Create new routes in `x/a.ts`.",
  "Totals can be found in: `x/a.ts`.",
  "---\ndescription: Deleted rows are purged nightly\n---\n\nSee `x/a.ts`.",
  "## 2026-01-02 rounding\n\nSee `x/a.ts`.",
])("%j asserts the path", (text) => {
  expect(isAsserted(text, "x/a.ts")).toBe(true);
});

test("a dated or bounded figure is no claim", () => {
  const text =
    "As of March, `a.ts` has 90 lines.\n\nKeep `a.ts` under 200 lines. React 18 introduced it. Use Node 20+.";
  expect(asserted(text).filter(({ kind }) => kind === "count" || kind === "version")).toEqual([]);
});

test("a dated heading dates the figures under it, and not its paths", () => {
  const text = "## Leaks (as of v2)\n\n- `x/a.ts:12`\n\n## Pumps\n\n- `x/b.ts:7`";
  expect(asserted(text).map(({ subject }) => subject)).toEqual(["x/a.ts", "x/b.ts", "x/b.ts:7"]);
});

test("a drawing of folders gives each name its path", () => {
  const tree = (top) => `\`\`\`\n${top}\n├── src/\n│   └── cart.ts  # totals\n└── README.md\n\`\`\``;
  expect(claimsIn(tree(".")).map(({ path }) => path)).toEqual(["src/", "src/cart.ts", "README.md"]);
  expect(claimsIn(tree("my-plugin/")).filter(({ inTree }) => inTree)).toEqual([]);
});

test("any text gives claims that lie in their statements, the same with every line ending", () => {
  const piece = fc.constantFrom(
    ..."`src/a.ts`|`b.ts:3`|`run()`|src/c.py|zod 3.2|removed|not|(|)|.|\n|\n\n|- |> |## |**|`|[x](y.md)|```sh\nmake a\n```\n|9 lines|PR #4".split(
      "|",
    ),
  );
  const shape = (text) => claimsIn(text).map(({ kind, stance, at }) => [kind, stance, at.source.position(at.start)]);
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

test.each([
  ["/shop/.claude/memory/port_review.md", "Reviewed 2026-05-06.", "history"],
  ["/shop/.claude/memory/port_review.md", "How to review.", "asserted"],
  ["/shop/.claude/commands/review.md", "Updated 2026-05-06.", "asserted"],
])("in %s, after %j, a path is %s", (path, opening, stance) => {
  const claims = findClaims(parseMarkdown(`${opening}\n\nThe count is in \`src/oars.ts\`.\n`, path));
  expect(claims).toMatchObject([{ subject: "src/oars.ts", stance }]);
});
