import { expect, test } from "vitest";
import { renderReport } from "../src/index.ts";
import { markdownNodes } from "./readers.ts";
import { audit, checks, filledWith, finding, place, reportOf } from "./reports.ts";

const LIMIT = 65_536;
const markdown = (report) => renderReport(report, "markdown");
const many = (length, make) => Array.from({ length }, (_, n) => make(n));

test("a comment", async () => {
  const report = reportOf(
    finding({ severity: "low", rule: "odd-name", message: "Ask @ada about #12", confidence: "speculative" }),
    finding({ evidence: [{ kind: "commit", ref: "4d34992", note: "moved it" }], related: [place()] }),
  );
  const changes = { changed: 2, snapshots: 2, undo: "7" };
  await expect(await markdown({ ...report, changes })).toMatchFileSnapshot("snapshots/comment.txt");
});

test("a reader sees the text as it was written", async () => {
  const note = "1. a_b *c* [d](e) <f> &amp; C:\\g | ~h~ @i";
  const nodes = markdownNodes(await markdown({ ...reportOf(), audits: [], notes: [note] }));
  const item = nodes.slice(nodes.findIndex(({ type }) => type === "listItem"));
  expect(item.map(({ value = "" }) => value).join("")).toBe(note);
});

test("what fits is shown whole", async () => {
  const text = await markdown(reportOf(...many(200, (n) => finding({ file: `${n}.md` }))));
  expect(text.match(/^(?:- )?`\d+\.md:3:6`/gm)).toHaveLength(200);
  expect(text).not.toMatch(/Showing|not shown/);
});

test("a large report is cut to fit, says the full count, and still shows its rare rules", async () => {
  const report = reportOf(
    ...many(5000, (n) => finding({ file: `${n}.md` })),
    finding({ file: "5000.md", severity: "low", rule: "rare" }),
  );
  const text = await markdown(report);
  const shown = text.match(/^(?:- )?`\d+\.md:3:6`/gm).length;
  expect(text.length).toBeLessThan(LIMIT);
  expect(text).toContain(`Showing ${shown} of 5,001 findings`);
  expect(text).toContain("### low: `rare` (1)");
  expect(text).toContain("| Links | FAIL | 1 | 2 links |");
});

test.each(["*", "`", "@ ", "潮"])(
  "long texts of %j in hundreds of everything fit too, with the undo command",
  async (piece) => {
    const base = filledWith(piece.repeat(700));
    const text = await markdown({
      ...base,
      findings: many(100, (n) => ({ ...base.findings[0], rule: `rule-${n}` })),
      ...Object.fromEntries(["audits", "notes", "fixes"].map((key) => [key, many(100, () => base[key][0])])),
      changes: { changed: 1, snapshots: 1, undo: "7" },
    });
    expect(text.length).toBeLessThan(LIMIT);
    expect(text).toMatch(/To undo: `audit undo 7`.*Showing \d+ of 100 findings.*of \d+ of 100 audits/s);
    expect(text.match(/^<details>/gm).length).toBe(text.match(/^<\/details>/gm).length);
  },
);

test("of more audits than fit, those that fail come first", async () => {
  const passing = many(2000, (n) => ({ ...audit, target: `fine-${n}`, checks: [{ ...checks[0], status: "pass" }] }));
  const text = await markdown({ ...reportOf(), audits: [...passing, { ...audit, target: "broken" }] });
  expect(text.length).toBeLessThan(LIMIT);
  expect(text).toMatch(/ of 2,001 audits<\/summary>\n\n### `audit skills broken`/);
});
