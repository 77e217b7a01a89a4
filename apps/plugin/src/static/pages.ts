import { paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { type ComponentKind, isRecord } from "@audit/platform";
import type { Owner } from "./owner.ts";
import type { StaticTarget } from "./target.ts";

/** A Markdown file that speaks of the present, and where it stands in its plugin. */
export interface Page {
  document: MarkdownDocument;
  /** Nothing for a file beside a marketplace's manifest. */
  owner: Owner | undefined;
  pluginRoot: string | undefined;
  /** The folder of the skill that it is part of. */
  bundle: string | undefined;
  /** Set for a component's own file. */
  kind: ComponentKind | undefined;
}

const PLUGIN_PAGE =
  /^(?:(?:agents|commands|hooks|skills|references?|rules|scripts|shared|templates)\/|(?:docs\/)?[^/]+$)|\/CLAUDE\.md$/;

const pages = new WeakMap<StaticTarget, Page[]>();

export function pagesOf(target: StaticTarget): Page[] {
  const front = (document: MarkdownDocument): Page => ({
    document,
    owner: undefined,
    pluginRoot: undefined,
    bundle: undefined,
    kind: undefined,
  });
  const found = pages.get(target) ?? [
    ...target.frontDocuments.map(front),
    ...target.owners.flatMap((owner) => inUse(ownPages(owner), owner, target)),
  ];
  pages.set(target, found);
  return found.filter(({ document, owner, kind }) => kind || !isRecord(document.path, owner?.root ?? target.folder));
}

function ownPages(owner: Owner): Page[] {
  const kinds = new Map(owner.components.map(({ path, kind }) => [path, kind]));
  // A skill at the top of a plugin does not bundle the whole plugin's documentation.
  const bundleOf = (path: string): string | undefined =>
    paths
      .ancestors(paths.dirname(path))
      .find((folder) => kinds.has(`${folder}/SKILL.md`) && (folder !== owner.root || path === `${folder}/SKILL.md`));
  return owner.documents.map((document) => ({
    document,
    owner,
    pluginRoot: owner.pluginRoot,
    bundle: bundleOf(document.path),
    kind: kinds.get(document.path),
  }));
}

/** A plugin at the top of a repository has all its working papers too. Only what it keeps for use, or names, is kept true. */
function inUse(own: Page[], { root }: Owner, { options }: StaticTarget): Page[] {
  if (options.workspace.repositoryOf(root) !== root) return own;
  const isCore = ({ document, kind, bundle }: Page): boolean =>
    Boolean(kind || bundle) ||
    PLUGIN_PAGE.test(paths.display(root, document.path)) ||
    /^description:/m.test(document.text.slice(0, document.frontmatter?.end ?? 0));
  if (own.every(isCore)) return own;
  const current = own.filter((page) => isCore(page) && (page.kind || !isRecord(page.document.path, root)));
  const named = new Set(current.flatMap(({ document }) => document.text.match(/(?<![\w.-])[\w.-]+\.md\b/g) ?? []));
  const isNamed = ({ document: { path } }: Page): boolean =>
    named.has(paths.basename(path)) && !path.endsWith("/README.md");
  return own.filter((page) => isCore(page) || isNamed(page));
}

/** The pages that describe a plugin or a marketplace as a whole. */
export function isOverview({ document, owner }: Page): boolean {
  const isAtTop = !owner || paths.dirname(document.path) === owner.pluginRoot;
  return isAtTop && /^(?:README(?:[._-][\w-]+)?|CLAUDE|AGENTS)\.md$/i.test(paths.basename(document.path));
}
