import { code, defineRule, type Edit, type ExampleCommits, type Fix, listOf, plural, replace } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Citation, CitedDocument } from "../citations.ts";
import { labelLinesOf } from "../label.ts";
import { describeLines, repin } from "../permalink.ts";
import type { Drift } from "../verify.ts";

type Drifted = Citation & { drift: Drift };

const afterEditing = (text: string): ExampleCommits => [
  { "src/cart.ts": "export const rate = 0.2;\n" },
  {
    "src/cart.ts": text,
    "shop-context/SKILL.md": "# Shop\n",
    "shop-context/references/cart.md": "Tax is [20%](https://github.com/example/shop/blob/v1/src/cart.ts#L1).\n",
  },
];

export const permalinkDrift = defineRule<CitedDocument>({
  id: "permalink-drift",
  severity: "medium",
  confidence: "certain",
  why: "A permalink keeps working after the code it shows has changed, so an agent describes old behaviour as current.",
  offWhen: "The reference describes one fixed release on purpose.",
  example: {
    bad: afterEditing("export const rate = 0.25;\n"),
    good: afterEditing("export const rate = 0.2;\nexport const currency = 'EUR';\n"),
  },

  *check({ document, citations }) {
    const drifted = citations.flatMap((citation): Drifted[] => {
      const { verification } = citation;
      return verification.status === "valid" && verification.drift ? [{ ...citation, drift: verification.drift }] : [];
    });
    const moved = drifted.filter(({ drift }) => drift.kind === "moved");
    const changed = drifted.filter(({ drift }) => drift.kind === "changed");
    const gone = drifted.filter(({ drift }) => drift.kind === "gone" || drift.kind === "deleted");
    const [first, ...others] = [...gone, ...changed, ...moved];
    if (!first) return;

    const kinds = Object.entries({ gone, changed, "only moved": moved }).filter(([, links]) => links.length > 0);
    const onlyMoved = moved.length === drifted.length;
    yield {
      at: document.at(first.link),
      subject: kinds.map(([kind]) => kind).join(", "),
      severity: onlyMoved ? "low" : "medium",
      message: `Upstream has moved on from ${drifted.length} of this file's ${plural(citations.length, "permalink")}: ${listOf(kinds.map(([kind, links]) => `${links.length} ${kind}`))}`,
      help: onlyMoved
        ? "Re-pin the links; the lines themselves are the same."
        : "Reread the text against the current code, then re-pin its links.",
      evidence: [{ kind: "commit", ref: first.drift.head.slice(0, 12), note: describe(first) }],
      related: others.map((other) => ({ at: document.at(other.link), note: describe(other) })),
      fix: repinning(document, moved),
    };
  },
});

function describe({ link, drift }: Drifted): string {
  const cited = `${code(link.path)}${link.lines ? ` ${describeLines(link.lines)}` : ""}`;
  if (drift.kind === "deleted") return `${cited}: the file was deleted in ${drift.commit.slice(0, 7)}`;
  const file = drift.path === link.path ? "" : ` ${code(drift.path)}`;
  if (drift.kind === "moved") return `${cited} moved to${file}${drift.lines ? ` ${describeLines(drift.lines)}` : ""}`;
  return `${cited} ${drift.kind === "gone" ? "is gone" : "changed"}${file && `, and the file is now${file}`}`;
}

function repinning(document: MarkdownDocument, moved: Drifted[]): Fix | undefined {
  if (moved.length === 0) return undefined;
  return {
    safety: "unsafe",
    title: `Re-pin ${plural(moved.length, "permalink")} whose lines only moved`,
    warning:
      "The links will name the clone's HEAD, which has to be pushed. The code around the lines may have changed.",
    edits: moved.flatMap((citation) => [...editsFor(document, citation)]),
  };
}

function* editsFor(document: MarkdownDocument, { link, label, drift }: Drifted): Generator<Edit> {
  if (drift.kind !== "moved") return;
  yield replace(document.at(link), repin(link, { ...drift, revision: drift.head }));

  // A label that is the URL itself is a citation of its own.
  const text = label ? document.slice(label) : "";
  if (!label || text.includes(link.url)) return;
  const within = (start: number, end: number) => document.at({ start: label.start + start, end: label.start + end });
  const shift = (drift.lines?.first ?? 0) - (link.lines?.first ?? 0);
  for (const { start, end } of (shift !== 0 && labelLinesOf(text, link.path)?.numbers) || []) {
    yield replace(within(start, end), String(Number(text.slice(start, end)) + shift));
  }

  const tail = (path: string, segments: number): string => path.split("/").slice(-segments).join("/");
  const named = [...text.matchAll(/[\w./-]+/g)].find(([word]) => word === tail(link.path, word.split("/").length));
  const renamed = named && (named[0] === link.path ? drift.path : tail(drift.path, named[0].split("/").length));
  if (named && renamed && renamed !== named[0])
    yield replace(within(named.index, named.index + named[0].length), renamed);
}
