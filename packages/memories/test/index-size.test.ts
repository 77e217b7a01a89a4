import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/files.ts";
import { indexHealthOf, indexOverLimit } from "../src/index.ts";
import { read } from "./support.ts";

const entries = (count) => "- A fact.\n".repeat(count);
const FRONTMATTER = "---\nname: index\n---\n";
const COMMENT = `<!--\n${"A note for people.\n\n".repeat(15)}-->\n`;

/** The line from which nothing loads. */
async function cutAt(text) {
  const health = indexHealthOf(await read(tempFolder({ "MEMORY.md": text })));
  const cut = [...indexOverLimit.check(health)].find(({ message }) => message.includes("is cut"));
  return cut && health.document.position(cut.at.start).line;
}

test.each([
  ["frontmatter and a block comment", FRONTMATTER + COMMENT + entries(200), undefined],
  ["those and one entry too many", FRONTMATTER + COMMENT + entries(201), 236],
  ["those with Windows line ends", (FRONTMATTER + COMMENT + entries(201)).replaceAll("\n", "\r\n"), 236],
  ["a comment larger than the limit", `<!-- ${"a ".repeat(13_000)}-->\n${entries(2)}`, undefined],
  ["a comment past the last line that loads", entries(200) + COMMENT, undefined],
  ["text after a comment", `<!-- a --> A fact.\n${entries(200)}`, 201],
  ["a comment in code", `\`\`\`\n${COMMENT}\`\`\`\n${entries(175)}`, 201],
  ["a comment that is never closed", `<!--\n${entries(200)}`, 201],
])("an index with %s", async (_name, text, line) => {
  expect(await cutAt(text)).toBe(line);
});
