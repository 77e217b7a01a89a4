export {
  type Block,
  type CodeBlock,
  type Container,
  type Definition,
  type Heading,
  isTextBlock,
  type Leaf,
  type Paragraph,
  type TableBlock,
  type TextBlock,
} from "./blocks.ts";
export { type DocumentSection, MarkdownDocument, parseMarkdown, type TableRow } from "./document.ts";
export type { Frontmatter } from "./frontmatter.ts";
export type { CodeSpan, Inline, Link, Run } from "./inline/nodes.ts";
export { sentencesOf } from "./sentences.ts";
export { decodeUrlPart, findUrls, type UrlMatch } from "./urls.ts";
