import { describe, expect, test } from "vitest";
import { tempRepository } from "../../../test/support/files.ts";
import { verifyText } from "../src/index.ts";

const WRITTEN = new Date("2026-01-20");
const body = (name) => Array.from({ length: 8 }, (_, n) => `const ${name}${n} = ${n};\n`).join("");
const json = JSON.stringify;

/** Checks each text against one history: `[text, verdict of its last claim, reason, correction]`. */
function verdicts(history, cases) {
  let repository: string;
  test.each(cases)("%j is %s", async (text, verdict, reason = /./, corrected = undefined) => {
    repository ??= tempRepository(history);
    const { claims } = await verifyText(text, { repository, written: WRITTEN });
    const last = claims.findLast((claim) => claim.verdict === "STALE") ?? claims.at(-1);
    expect(last).toMatchObject({ verdict, reason: expect.stringMatching(reason) });
    if (verdict === "STALE" && last.hasResolved)
      expect(last.evidence[0]).toMatchObject({ kind: "commit", ref: expect.stringMatching(/^[\da-f]{7}$/) });
    if (!corrected) return;
    const { start, end, text: replacement } = last.correction;
    expect(text.slice(0, start) + replacement + text.slice(end)).toBe(corrected);
  });
}

describe("paths", () => {
  verdicts(
    [
      {
        "src/cart.ts": body("cart"),
        "src/tax.ts": body("tax"),
        "src/jobs/mail.ts": body("mail"),
        "src/jobs/bill.ts": body("bill"),
        "old/useCart.ts": body("old"),
        "apps/web/hooks/useCart.ts": body("hook"),
        "local/settings.json": "{}",
        "api/users.ts": body("users"),
        "fixtures/rates.csv": "1,2\n",
      },
      {
        ".gitignore": "dist/\nlocal/\n",
        "src/cart.ts": null,
        "src/basket.ts": body("cart"),
        "src/tax.ts": null,
        "src/jobs": null,
        "workers/mail.ts": body("mail"),
        "workers/bill.ts": `${body("bill")}// edited\n`,
        old: null,
        local: null,
        api: null,
        fixtures: null,
        "packages/server/api/users.ts": body("users"),
      },
      { "src/basket.ts": null, "lib/basket.ts": body("cart") },
    ],
    [
      ["`src/cart.ts`", "STALE", /moved to `lib\/basket.ts`/, "`lib/basket.ts`"],
      ["`./src/cart.ts`", "STALE", /moved/, "`./lib/basket.ts`"],
      ["`src/cart`", "STALE", /moved/, "`lib/basket`"],
      ["`cart.ts`", "STALE", /moved/, "`lib/basket.ts`"],
      ["`src/jobs/`", "STALE", /moved to `workers`/, "`workers/`"],
      ["`src/jobs/bill.ts`", "STALE", /workers\/bill.ts/],
      ["```sh\nnode src/tax.ts\n```", "STALE", /was deleted/],
      ["```\n.\n└── src/\n    └── tax.ts\n```", "STALE", /was deleted/],
      ["`api/users.ts`", "STALE", /packages\/server/],
      ["Under packages/server, see `api/users.ts`.", "CONFIRMED"],
      ["`useCart.ts`", "CONFIRMED", /apps\/web/],
      ["`hooks/useCart`", "CONFIRMED"],
      ["`/hooks/useCart.ts`", "CONFIRMED"],
      ["`dist/index.js`", "NOT-CHECKABLE", /ignores/],
      ["`local/settings.json`", "NOT-CHECKABLE", /ignores/],
      ["`/etc/src/tax.ts`", "NOT-CHECKABLE", /outside/],
      ["`rates.csv`", "NOT-CHECKABLE", /./],
      ["`lib/baskte.ts`", "NOT-CHECKABLE", /never|no commit/i],
    ],
  );
});

describe("symbols and constants", () => {
  verdicts(
    [
      {
        "a.ts":
          "export function checkToken() {\n  setInterval(run);\n}\nclass CartStore {\n  addItem(id: string) {\n  }\n}\nconst url = process.env.SHOP_URL;\nconst MAX_TRIES = 3;\nconst WAIT_MS = 60000;\n",
        "b.py": "def load_rates():\n    return os.environ['RATE_FILE']\nPAGE_SIZE = 20\n",
        "c.go": "func (s *Server) HandleOrder(w Writer) {}\nconst MAX_BODY int = 10\n",
        "d.rs": "pub fn parse_order() {}\npub struct OrderBook;\nconst MAX_DEPTH: usize = 8;\n",
        "e.ts": "export function sendMail() {}\n",
      },
      {
        "a.ts":
          "// checkToken was here\nexport function verifyToken() {\n}\nclass OldCartStore {}\nconst MAX_TRIES = 5;\nconst WAIT_MS = 60 * 1000;\n",
        "b.py": "PAGE_SIZE = 50\n",
        "c.go": "const MAX_BODY int = 12\n",
        "d.rs": "const MAX_DEPTH: usize = 16;\n",
        "e.ts": null,
        "mail.ts": "export const sendMail = () => {};\n",
        "README.md": "load_rates, CartStore\n",
      },
    ],
    [
      ["`checkToken()`", "STALE", /`verifyToken` took its place/, "`verifyToken()`"],
      ["It calls checkToken first.", "STALE"],
      ["`CartStore`", "STALE"],
      ["`store.addItem(id)`", "STALE", /addItem/],
      ["`SHOP_URL`", "STALE"],
      ["`load_rates()`", "STALE"],
      ["`RATE_FILE=rates.csv`", "STALE"],
      ["`HandleOrder`", "STALE"],
      ["`orders::parse_order`", "STALE"],
      ["`OrderBook`", "STALE"],
      ["`sendMail()`", "CONFIRMED"],
      ["`setInterval()`", "NOT-CHECKABLE"],
      ["`MAX_TRIES = 3`", "STALE", /now `5`/, "`MAX_TRIES = 5`"],
      ["`PAGE_SIZE` is 20.", "STALE", /50/, "`PAGE_SIZE` is 50."],
      ["`MAX_BODY = 10`", "STALE", /12/],
      ["`MAX_DEPTH = 8`", "STALE", /16/],
      ["`MAX_TRIES = 5`", "CONFIRMED"],
      ["`MAX_TRIES = 4`", "NOT-CHECKABLE"],
      ["`WAIT_MS = 60000`", "NOT-CHECKABLE"],
    ],
  );
});

describe("scripts and versions", () => {
  const python = (scripts, django) =>
    `[project]\nname = "shop"\ndependencies = ["Django>=${django}"]\n[project.scripts]\n${scripts}`;
  const cargo = (bin, tokio) =>
    `[package]\nname = "shop"\n[[bin]]\nname = "${bin}"\n[dependencies]\ntokio = { version = "${tokio}" }\n`;
  verdicts(
    [
      {
        "package.json": json({
          scripts: { build: "", "lint:all": "", vitest: "" },
          dependencies: { zod: "^3.22.0", next: "14.1.0", express: "4.18.2", react: "^18.1.0" },
        }),
        "web/package.json": json({ name: "@shop/web", scripts: { build: "", dev: "" } }),
        Makefile: "seed:\n\t./seed\nup down: env\n",
        justfile: "deploy env='prod':\n  ./deploy\nfmt:\n  cargo fmt\n",
        "pyproject.toml": python('migrate = "shop:migrate"\n', "4.2"),
        "Cargo.toml": cargo("importer", "0.2"),
        "go.mod": "module shop\n\ngo 1.21\n\nrequire (\n\tgithub.com/go-chi/chi/v4 v4.1.2\n)\n",
      },
      {
        "package.json": json({
          scripts: { build: "" },
          dependencies: { zod: "^4.1.0", next: "15.0.3", react: "^18.1.0", vitest: "^4" },
        }),
        "package-lock.json": json(
          {
            packages: {
              "node_modules/react": { version: "18.3.1" },
              "node_modules/x/node_modules/zod": { version: "3.22.4" },
            },
          },
          null,
          2,
        ),
        "web/package.json": json({ name: "@shop/web", scripts: { dev: "" } }),
        Makefile: "up down: env\n",
        justfile: "fmt:\n  cargo fmt\n",
        "pyproject.toml": python("", "5.1"),
        "Cargo.toml": cargo("loader", "1.40"),
        "go.mod": "module shop\n\ngo 1.23\n\nrequire github.com/go-chi/chi/v5 v5.0.0\n",
      },
    ],
    [
      ["`npm run lint:all`", "STALE", /script `lint:all`/],
      ["`yarn lint:all`", "STALE"],
      ["`make seed`", "STALE", /target/],
      ["`just deploy`", "STALE", /recipe/],
      ["`uv run migrate`", "STALE"],
      ["`cargo run --bin importer`", "STALE"],
      ["`cd web && npm run build`", "STALE", /web\/package.json/],
      ["`pnpm --filter @shop/web build`", "STALE"],
      ["`npm run dev`", "CONFIRMED", /web/],
      ["`make down`", "CONFIRMED"],
      ["`pnpm vitest`", "CONFIRMED"],
      ["`npm run never`", "STALE", /has no script/],
      ["We use zod 3.22.", "STALE", /4.1/, "We use zod 4.1."],
      ["It is built on Next.js 14.", "STALE", /15/, "It is built on Next.js 15."],
      ["`zod@3.22.0`", "STALE", /4.1/, "`zod@4.1.0`"],
      ["Express 4.18", "STALE", /no longer a dependency/],
      ["Django 4.2", "STALE", /5.1/],
      ["tokio 0.2", "STALE", /1.40/],
      ["Go 1.21", "STALE", /1.23/],
      ["chi v4", "STALE", /5.0/, "chi v5"],
      ["React 18.1", "CONFIRMED"],
      ["React 18.3", "CONFIRMED", /package-lock/],
    ],
  );
});

describe("lines, counts and absence", () => {
  const retry = "export function retryLoop() {\n  return fetch(url);\n}\n";
  verdicts(
    [
      { "retry.ts": retry, "same.ts": body("same"), "a/moved.ts": body("moved"), "jobs/a.ts": "", "jobs/b.ts": "" },
      {
        "retry.ts": body("step") + retry,
        a: null,
        "b/moved.ts": `// new\n${body("moved")}`,
        "jobs/c.ts": "",
        ".github/workflows/ci.yml": "",
        "docs/api.md": "",
        "cache.ts": "export function clearCache() {}\n",
        "package.json": json({ scripts: { lint: "" } }),
      },
    ],
    [
      ["`retryLoop` is at `retry.ts:1`.", "STALE", /line 9/, "`retryLoop` is at `retry.ts:9`."],
      ["`retryLoop` is in `retry.ts`, lines 1-3.", "STALE", /9-11/, "`retryLoop` is in `retry.ts`, lines 9-11."],
      ["The request is at `retry.ts:2`.", "STALE", /line 10/],
      ["`moved3` is at `a/moved.ts:4`.", "STALE", /moved to `b\/moved.ts`/],
      ["`retryLoop` is at `retry.ts:9`.", "CONFIRMED"],
      ["See `same.ts:2`.", "CONFIRMED", /as it was/],
      ["`retry.ts` has 3 lines.", "STALE", /11 lines/, "`retry.ts` has 11 lines."],
      ["`retry.ts` has 40 lines.", "NOT-CHECKABLE"],
      ["`same.ts` has 8 lines.", "CONFIRMED"],
      ["`jobs/` has 2 files.", "STALE", /3 files/, "`jobs/` has 3 files."],
      ["No CI yet.", "STALE", /ci.yml/],
      ["There is no `docs/api.md`.", "STALE"],
      ["`clearCache()` does not exist.", "STALE"],
      ["There is no `lint` script.", "STALE"],
      ["There are no tests.", "CONFIRMED"],
      ["There is no `same.ts`.", "NOT-CHECKABLE"],
    ],
  );
});
