// Every parser of our own behind one signature, for the fuzz tests and for the benchmark of awkward input.
import { suppressionsIn } from "../apps/suite/src/project/directives.ts";
import { commandsOf } from "../packages/code/src/index.ts";
import { SourceText } from "../packages/core/src/index.ts";
import { findClaims } from "../packages/evidence/src/index.ts";
import { Page } from "../packages/evidence/src/prover/page.ts";
import { findFigures } from "../packages/figures/src/index.ts";
import { findUrls, isTextBlock, MarkdownDocument } from "../packages/markdown/src/index.ts";
import { findPermalinks } from "../packages/permalink/src/index.ts";
import { LoadedFrontmatter } from "../packages/platform/src/index.ts";
import { namesIn } from "../packages/platform/src/references/mentions.ts";
import { Source } from "../packages/trace/src/index.ts";

/** Returns what it found, and the text that the positions in it refer to. */
type Parser = (written: string) => { text: string; found: unknown };

const inDocument =
  (read: (document: MarkdownDocument) => unknown, wrap = (text: string) => text): Parser =>
  (written) => {
    const document = new MarkdownDocument("/tide/agents/a.md", wrap(written));
    return { text: document.text, found: read(document) };
  };

export const PARSERS: Record<string, Parser> = {
  markdown: inDocument((document) => [
    document.blocks,
    document.sections,
    document.anchors,
    document.blocks.filter(isTextBlock).map((block) => document.inlinesOf(block)),
    document.blocksOf("table").map((table) => document.rowsOf(table)),
  ]),
  frontmatter: inDocument(
    (document) => {
      const frontmatter = new LoadedFrontmatter(document);
      const { entries, fault, strictFault } = frontmatter;
      const values = entries.map(({ key }) => [frontmatter.text(key), frontmatter.items(key)]);
      return [entries, fault, strictFault, values];
    },
    (text) => `---\ndescription: ${text}\n---\n`,
  ),
  mentions: inDocument((document) => [
    namesIn(new Page({ document, pluginRoot: "/tide" }), "tide"),
    findClaims(document).map(({ mention }) => mention),
  ]),
  quantities: (text) => ({ text, found: findFigures(text) }),
  citations: inDocument((document) => new Source(document, "draft").reading),
  permalinks: (text) => ({ text, found: [findUrls(text), findPermalinks(text)] }),
  "shell words": (text) => ({ text, found: commandsOf(text) }),
  "suppression comments": inDocument(
    (document) => [suppressionsIn(document), suppressionsIn(new SourceText("/tide/a.sh", document.text))],
    (text) => `<!-- audit-disable ${text} -->\n`,
  ),
};
