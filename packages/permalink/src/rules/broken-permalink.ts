import { code, defineRule, type ExampleCommits, type Observation, plural } from "@audit/core";
import type { Citation, CitedDocument } from "../citations.ts";
import { labelLinesOf, linesAgree } from "../label.ts";
import { describeLines } from "../permalink.ts";

const citing = (lines: string): ExampleCommits => [
  { "src/cart.ts": "export const rate = 0.2;\n" },
  {
    "shop-context/SKILL.md": "# Shop\n",
    "shop-context/references/cart.md": `The [tax rate](https://github.com/example/shop/blob/v1/src/cart.ts#${lines}) is fixed.\n`,
  },
];

export const brokenPermalink = defineRule<CitedDocument>({
  id: "broken-permalink",
  severity: "medium",
  confidence: "certain",
  why: "A citation of a file or lines that never existed cannot back its claim, and an agent repeats it as a source.",
  offWhen: "The links are made-up examples that happen to use a real commit.",
  example: { bad: citing("L40-L52"), good: citing("L1") },

  *check({ document, citations }) {
    for (const citation of citations) {
      const { link, label } = citation;
      const fault = faultOf(citation, label ? document.slice(label) : "");
      if (!fault) continue;
      const evidence = [{ kind: "commit", ref: link.revision.slice(0, 12), note: link.repository }];
      yield { at: document.at(link), subject: link.url, evidence, ...fault };
    }
  },
});

function faultOf(
  { link, verification }: Citation,
  label: string,
): Pick<Observation, "message" | "help" | "severity"> | undefined {
  const file = code(link.path);
  const revision = link.revision.startsWith("v") ? link.revision : link.revision.slice(0, 7);
  if (verification.status === "missing-path") {
    return {
      severity: "high",
      message: `${file} does not exist at ${revision}`,
      help: "Correct the path, or pin a commit that has the file.",
    };
  }
  if (!link.lines) return undefined;
  if (verification.status === "past-end") {
    return {
      message: `The link cites ${describeLines(link.lines)}, but ${file} has ${plural(verification.lineCount, "line")} at ${revision}`,
      help: "Open the file at that commit and cite the lines that back the text.",
    };
  }
  const named = labelLinesOf(label, link.path);
  if (!named || linesAgree(named, link.lines)) return undefined;
  return {
    message: `The link's text says ${describeLines(named)}, but its URL opens ${describeLines(link.lines)} of ${file}`,
    help: "Make the text and the URL name the same lines.",
  };
}
