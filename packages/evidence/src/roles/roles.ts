import { cached, paths, type Span } from "@audit/core";
import type { Block, MarkdownDocument } from "@audit/markdown";
import { isNotAsserted } from "../prover/cues.ts";
import { type ClaimSource, Page } from "../prover/page.ts";
import { roleOfDocument } from "./document.ts";
import type { Role } from "./role.ts";
import { isInPluginsLog, roleOfBlock } from "./section.ts";

/** How far back an opening `~~` is looked for. */
const LONGEST_STRIKE = 2000;
const DATE_CELL = /\| *20\d\d-\d\d-\d\d *\|/;

const hasPluginsLog = ({ document }: Page): boolean => document.text.includes("<claude-mem-context>");

/** The role of each part of one page. Each is decided when it is first asked for, and once. */
export class Roles {
  readonly #page: Page;
  readonly #root: string;
  readonly #blocks = new Map<Block, Role>();
  #whole: Role | undefined;

  /** `root` is the top of the project that holds the page. */
  constructor(source: ClaimSource, root: string) {
    this.#page = source instanceof Page ? source : new Page(source);
    this.#root = root;
  }

  get whole(): Role {
    this.#whole ??= roleOfDocument(this.#page, this.#root);
    return this.#whole;
  }

  at({ start }: Span): Role {
    const { document } = this.#page;
    const block = this.whole === "live" ? document.blockAt(start) : undefined;
    if (!block) return this.whole;
    const lead = block.type === "code" ? "" : document.text.slice(Math.max(block.start, start - LONGEST_STRIKE), start);
    const isDatedRow = block.type === "table" && DATE_CELL.test(document.lineText(document.position(start).line));
    if (this.#page.once(hasPluginsLog) && isInPluginsLog(document, block)) return "record";
    if (isDatedRow || lead.split("~~").length % 2 === 0) return "record";
    return cached(this.#blocks, block, () => roleOfBlock(document, block));
  }
}

/** The role of a span of a document that is known to be in use. */
export function roleAt(document: MarkdownDocument, span: Span): Role {
  return new Roles({ document, isLoaded: true }, paths.dirname(document.path)).at(span);
}

/** Whether such a document asserts what stands at a span: its role is `live`, and its clause does not take it back. */
export function speaksOfNow(document: MarkdownDocument, span: Span): boolean {
  return roleAt(document, span) === "live" && !isNotAsserted(new Page({ document }).statementAt(span), span);
}
