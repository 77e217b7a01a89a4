// The same facts from the fast path and from micromark's tree, in a shape that can be compared.
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { isTextBlock } from "../src/index.ts";

const CONTAINERS = ["root", "blockquote", "list", "listItem", "footnoteDefinition"];
const squeeze = (text) => text.replace(/\s+/g, " ").trim();

function treeOf(document) {
  const bodyStart = document.frontmatter?.end ?? 0;
  const text = document.text.slice(0, bodyStart).replace(/[^\r\n]/g, " ") + document.text.slice(bodyStart);
  // Bare URLs and task boxes are text to the outline.
  const disabled = ["emailAutolink", "protocolAutolink", "wwwAutolink", "tasklistCheck"];
  return fromMarkdown(text, {
    extensions: [gfm(), { disable: { null: disabled } }],
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  });
}

function* walk(node, path = []) {
  yield [node, path];
  for (const child of node.children ?? []) yield* walk(child, [...path, node.type]);
}

// Where verbatim blocks end is compared through what follows them: micromark counts trailing line endings into some.
const describeBlock = (type, path, line, endLine, extra) =>
  `${[...path, type].join(">")} ${line}${type === "code" || type === "html" ? "" : `-${endLine}`} ${extra ?? ""}`;

export function slowOutline(document) {
  return [...walk(treeOf(document))]
    .filter(([node, path]) => CONTAINERS.includes(path.at(-1)) && !CONTAINERS.includes(node.type))
    .map(([{ type, position, depth, children }, path]) => {
      // A setext heading that follows a definition starts, for micromark, where the definition does.
      const { start } = type === "heading" && children[0] ? children[0].position : position;
      const extra = { heading: depth, paragraph: start.offset, table: children?.length }[type];
      return describeBlock(type, path.slice(1), start.line, position.end.line, extra);
    });
}

export function fastOutline(document) {
  const pathOf = (block) => (block ? [...pathOf(block.parent), block.type] : []);
  return document.blocks
    .filter((block) => !CONTAINERS.includes(block.type))
    .map(({ type, parent, line, endLine, depth, start, lines }) =>
      describeBlock(
        type,
        pathOf(parent),
        line,
        endLine,
        { heading: depth, paragraph: start, table: lines.length }[type],
      ),
    );
}

export function slowInlines(document) {
  const nodes = [...walk(treeOf(document))];
  const urlOf = ({ identifier }) =>
    nodes.find(([node]) => node.type === "definition" && node.identifier === identifier)[0].url;
  return nodes
    .filter(([node, path]) => /^(link|image|inlineCode|html)/.test(node.type) && !CONTAINERS.includes(path.at(-1)))
    .map(([node]) => {
      const type = node.type.replace("Reference", "").replace("inlineCode", "code");
      const detail = { code: squeeze(node.value ?? ""), html: "" }[type] ?? node.url ?? urlOf(node);
      return `${type} ${node.position.start.offset}-${node.position.end.offset} ${detail}`;
    });
}

export function fastInlines(document) {
  return document.blocks.filter(isTextBlock).flatMap((block) =>
    document.inlinesOf(block).map(({ type, start, end, value, url }) => {
      const code = block.type === "table" ? value?.replaceAll("\\|", "|") : value;
      return `${type} ${start}-${end} ${url ?? squeeze(code ?? "")}`;
    }),
  );
}
