import { encodeText } from "@audit/core";
import { describe, expect, test } from "vitest";
import { findUrls, parseMarkdown } from "../src/index.ts";

const GUIDE = `---
name: guide
---

# Set-up \`v2\`

Read [the café](docs/a.md#top "Title") and run \`make\`.

\`\`\`\`md
\`\`\`
[hidden](no.md)
\`\`\`
\`\`\`\`

## Tools

- first
\t[tabbed][ref]

| Name | Use |
|---|---|
| \`a\\|b\` | [cell](c.md) |

# Set-up v2

[ref]: <my file.md>
`;

const placesOf = (document, parts) =>
  parts.map((part) => `${Object.values(document.position(part.start)).join(":")} ${document.slice(part)}`);

describe.each([
  ["LF", GUIDE],
  ["CRLF", GUIDE.replaceAll("\n", "\r\n")],
  ["lone CR", GUIDE.replaceAll("\n", "\r")],
  ["a BOM in a string", `\ufeff${GUIDE}`],
  ["UTF-8 with a BOM", encodeText({ text: GUIDE, encoding: "utf-8", bom: true })],
  ["UTF-16 LE", Buffer.from(`\ufeff${GUIDE}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${GUIDE}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(GUIDE, "latin1")],
])("saved with %s", (_name, content) => {
  const document = parseMarkdown(content);

  test("links point at their destinations", () => {
    const targets = document.links.map((link) => link.target);
    expect(placesOf(document, targets)).toEqual(["7:17 docs/a.md#top", "26:9 my file.md", "22:19 c.md"]);
    expect(document.links.map((link) => document.slice(link.label))).toEqual(["the café", "tabbed", "cell"]);
  });

  test("code spans", () => {
    const contents = document.codeSpans.map((span) => span.content);
    expect(placesOf(document, contents)).toEqual(["5:11 v2", "7:49 make", "22:4 a\\|b"]);
  });

  test("frontmatter, sections and anchors", () => {
    expect(document.slice(document.frontmatter.content).trim()).toBe("name: guide");
    expect(document.sections.map(({ title, heading, blocks }) => [title, heading.line, blocks.length])).toEqual([
      ["Set-up v2", 5, 5],
      ["Tools", 15, 2],
      ["Set-up v2", 24, 1],
    ]);
    expect([...document.anchors]).toEqual(["set-up-v2", "tools", "set-up-v2-1"]);
  });

  test("table cells", () => {
    const rows = document.rowsOf(document.blocksOf("table")[0]);
    expect(rows.map(({ cells }) => cells.map((cell) => document.plainText(cell)))).toEqual([
      ["Name", "Use"],
      ["a\\|b", "cell"],
    ]);
  });
});

test("an unclosed fence runs to the end of its container", () => {
  const document = parseMarkdown("> ```\n> [a](a.md)\n\n[b](b.md)\n\n~~~\n[c](c.md)\n");
  expect(document.blocksOf("code").map(({ line, endLine, fence }) => [line, endLine, fence.closed])).toEqual([
    [1, 2, false],
    [6, 7, false],
  ]);
  expect(document.links.map(({ url }) => url)).toEqual(["b.md"]);
});

test("frontmatter needs both markers and the first line", () => {
  expect(parseMarkdown("---\nname: a\n").frontmatter).toBeUndefined();
  expect(parseMarkdown("\n---\nname: a\n---\n").frontmatter).toBeUndefined();
  expect(parseMarkdown("---\n---").frontmatter).toMatchObject({ endLine: 2, content: { start: 4, end: 4 } });
});

test("anchors come from HTML ids and custom ids too", () => {
  const { anchors } = parseMarkdown('## *Big* [idea](a.md)! {#plan}\n\n<a name="old"></a>\n\nText <b id=bold>x</b>');
  expect([...anchors]).toEqual(["big-idea-plan", "plan", "old", "bold"]);
});

test("blockAt gives the innermost block", () => {
  const document = parseMarkdown("> - item\n\ntext\n");
  expect([0, 2, 5, 9, 11].map((offset) => document.blockAt(offset)?.type)).toEqual([
    "blockquote",
    "listItem",
    "paragraph",
    undefined,
    "paragraph",
  ]);
});

test("the full tree has the document's own positions", () => {
  const [heading] = parseMarkdown(GUIDE).mdast().children;
  expect(heading.position.start).toMatchObject({ line: 5, offset: GUIDE.indexOf("# Set-up") });
});

test("binary content is refused by name", () => {
  expect(() => parseMarkdown(Uint8Array.of(0x89, 0, 1), "logo.md")).toThrow("logo.md: it is binary, not text");
});

test.each([
  ["See https://e.com/a.", ["https://e.com/a"]],
  ["([x](https://e.com/a_(b)), [y](https://e.com/c))", ["https://e.com/a_(b)", "https://e.com/c"]],
  ["<https://e.com/a> and `https://e.com/<sha>/b`", ["https://e.com/a", "https://e.com/<sha>/b"]],
  ["[https://e.com/a](https://e.com/b)", ["https://e.com/a", "https://e.com/b"]],
  ["|https://e.com/a|**http://[::1]:80/b**|", ["https://e.com/a", "http://[::1]:80/b"]],
])("finds the URLs in %s", (text, urls) => {
  expect(findUrls(text).map(({ start, end }) => text.slice(start, end))).toEqual(urls);
});
