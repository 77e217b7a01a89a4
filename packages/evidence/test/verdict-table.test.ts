import { rmSync } from "node:fs";
import { parseMarkdown } from "@audit/markdown";
import { memoryWorkspace } from "@audit/repo";
import { describe, expect, test } from "vitest";
import { commit, git, readText, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { staleFacts, verifyClaims } from "../src/index.ts";

const CART = "export function totalPrice(prices: number[]) {\n  return prices.length;\n}\n";
const CODE = { "x/a.ts": CART, "x/b.ts": "export const b = 1;\n", ".gitignore": "dist/\n" };
const DELETION = { "x/a.ts": null };

const outcomeOf = (entry) => entry?.because ?? entry?.confidence ?? entry?.verdict;

/** What becomes of a subject of `file`, after a history in which each commit is a set of files. */
async function judged(history, { subject = "x/a.ts", file = "CLAUDE.md", files = {} } = {}) {
  const commits = history.map((changes, month) => ({ files: changes, date: new Date(Date.UTC(2026, month, 10)) }));
  const workspace = memoryWorkspace({ root: "/shop", commits, files });
  const document = parseMarkdown(workspace.readText(`/shop/${file}`), `/shop/${file}`);
  const { claims } = await verifyClaims([{ document }], { repository: "/shop", workspace });
  return outcomeOf(claims.find(({ claim }) => claim.subject === subject));
}

const before = (text, options) => judged([{ ...CODE, [options?.file ?? "CLAUDE.md"]: text }, DELETION], options);
const after = (text) => judged([CODE, DELETION, { "CLAUDE.md": text }]);

test.each([
  ["x/b.ts", "CONFIRMED"],
  ["dist/a.js", "generated"],
  ["~/notes/a.md", "outside"],
  ["x/c.ts", "never-there"],
])("`%s`, which history never lost, is %s", async (subject, outcome) => {
  expect(await judged([CODE, { "CLAUDE.md": `See \`${subject}\`.` }], { subject })).toBe(outcome);
});

test.each([
  "Totals are in `x/a.ts`.",
  "If the old build breaks, never delete `x/a.ts`.",
  "Do not import `x/a.ts`, e.g. from a test.",
  "```\nx/\n└── b.ts\n```\n\n`x/a.ts` was the first file.",
])("a line that held since it was last edited is stale whatever its words: %j", async (text) => {
  expect(await before(text)).toBe("certain");
});

describe("a line that is newer than the change", () => {
  test.each([
    "Totals are in `x/a.ts`.",
    "Use `x/a.ts`, not `x/b.ts`.",
    "We removed `x/b.ts`; totals are in `x/a.ts`.",
    "Do not ever change or edit `x/a.ts` by hand.",
    "## How to add a user\n\nSee `x/a.ts`.",
    "## Deleted\n\n- `x/b.ts`\n\n## Layout\n\n- `x/a.ts`",
  ])("is likely stale: %j", async (text) => {
    expect(await after(text)).toBe("likely");
  });

  test.each([
    "We removed `x/a.ts`.",
    "`x/a.ts` and `x/b.ts` were both deleted.",
    "`x/b.ts` replaces `x/a.ts`.",
    "Use `x/b.ts`, not `x/a.ts`.",
    "Don't import `x/a.ts`.",
    "Give it a short name, e.g. `x/a.ts`.",
    "`x/a.ts` 已删除。",
    "Die Datei `x/a.ts` wurde gelöscht.",
  ])("unless its clause takes it back: %j", async (text) => {
    expect(await after(text)).toBe("not-asserted");
  });

  test("stays stale when it is reworded, moved to another file or not committed", async () => {
    const history = [{ ...CODE, "CLAUDE.md": "See `x/a.ts`." }, DELETION];
    expect(await judged([...history, { "CLAUDE.md": "- Read `x/a.ts` first." }])).toBe("likely");
    expect(await judged([...history, { "AGENTS.md": "See `x/a.ts`." }], { file: "AGENTS.md" })).toBe("likely");
    expect(await judged(history, { files: { "CLAUDE.md": "Open `x/a.ts`." } })).toBe("likely");
  });

  test("has a figure that is stale only if the text had it while it held", async () => {
    const grown = [CODE, { "x/c.ts": "c" }];
    const subject = "2 files";
    expect(await judged([...grown, { "CLAUDE.md": "`x/` has 2 files." }], { subject })).toBe("ambiguous");
    const reworded = [{ ...CODE, "CLAUDE.md": "`x/` has 2 files." }, grown[1], { "CLAUDE.md": "`x/` holds 2 files." }];
    expect(await judged(reworded, { subject })).toBe("likely");
  });
});

test.each([
  ["record", "~~Totals are in `x/a.ts`.~~"],
  ["record", "## Deleted\n\n- `x/a.ts`"],
  ["record", "> This note is kept as history.\n\n## Totals\n\nThey are in `x/a.ts`."],
  ["record", "| Old | New |\n|---|---|\n| `x/a.ts` | cart |"],
  ["record", "### v1.2.0\n\n- Totals are in `x/a.ts`."],
  ["record", "- [x] Write `x/a.ts`"],
  ["record", "---\ndescription: DELETED, with the old cart\n---\n\nThey are in `x/a.ts`."],
  ["record", "Totals are in `x/a.ts`.", "docs/CHANGELOG.md"],
  ["record", "Reviewed 2026-05-06.\n\nTotals are in `x/a.ts`.", "memory/cart_review.md"],
  ["template", "## Example\n\nTotals are in `x/a.ts`."],
  ["template", "Totals are in `x/a.ts`.", "docs/report-template.md"],
  ["foreign", "Source: https://example.com/cart\n\nTotals are in `x/a.ts`.", "docs/cart.md"],
  ["foreign", `${[..."abcde"].map((name) => `- \`lib/${name}.rb\`\n`).join("")}- \`x/a.ts\`\n`, "agents/rails.md"],
])("only live text is reported: %s in %j", async (role, text, file = undefined) => {
  expect(await judged([CODE, { [file ?? "CLAUDE.md"]: text }, DELETION], { file })).toBe(role);
});

describe("in a repository on disk", () => {
  const TEXT = "`totalPrice()` is in `x/a.ts`.\n\n```ts\nimport './x/a.ts';\n```\n";
  const start = () => tempRepository([{ ...CODE, "CLAUDE.md": TEXT }]);
  async function factsIn(repository) {
    const document = parseMarkdown(readText(repository, "CLAUDE.md"), `${repository}/CLAUDE.md`);
    return staleFacts((await verifyClaims([{ document }], { repository })).claims);
  }

  test("a move that is not committed counts, and its fix takes in the samples", async () => {
    const [fact] = await factsIn(writeFiles(start(), { "x/a.ts": null, "y/cart.ts": CART }));
    expect(fact).toMatchObject({
      proof: { reason: "`x/a.ts` moved to `y/cart.ts`", confidence: "certain", evidence: [{ ref: "0000000" }] },
      fix: { safety: "safe", edits: [{ line: 1 }, { line: 4, text: "y/cart.ts" }] },
    });
  });

  test("so does a rename inside a file", async () => {
    const [fact] = await factsIn(writeFiles(start(), { "x/a.ts": CART.replace("totalPrice", "sumPrices") }));
    expect(fact.proof.reason).toBe("`totalPrice` is no longer in the code; `sumPrices` took its place");
  });

  test("a file that a partial clone could not supply is not deleted", async () => {
    const repository = start();
    const blob = git(repository, ["rev-parse", "HEAD:x/a.ts"]);
    rmSync(`${repository}/.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`);
    expect(await factsIn(writeFiles(repository, DELETION))).toEqual([]);
  });

  test("a move is followed although another branch edited the file later", async () => {
    const repository = start();
    git(repository, ["branch", "side"]);
    commit(repository, { "x/a.ts": null, "y/cart.ts": CART }, "2026-02-01T12:00:00Z");
    git(repository, ["checkout", "--quiet", "side"]);
    commit(repository, { "x/a.ts": `${CART}// Net of tax.\n` }, "2026-03-01T12:00:00Z");
    git(repository, ["merge", "--quiet", "main"], { date: "2026-04-01T12:00:00Z" });
    expect((await factsIn(repository)).map(({ proof }) => proof.reason)).toEqual(["`x/a.ts` moved to `y/cart.ts`"]);
  });
});
