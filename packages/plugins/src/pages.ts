import { groupBy, paths } from "@audit/core";
import { isRecordPath } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { type ComponentKind, isStrayPage, isTranslation, setAside } from "@audit/platform";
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

const FRONT_PAGE =
  /^(?:README(?:[._-][\w-]+)?|CLAUDE|AGENTS|GEMINI|CONTRIBUTING|INSTALL\w*|QUICK_?START|SETUP|USAGE)\.md$/i;
const USUAL_PAGE =
  /^(?:agents|commands|hooks|skills|references?|rules|scripts|shared|templates)\/|^docs\/[^/]+$|\/CLAUDE\.md$/;
/** Where working papers collect: at the top, and deep in the docs. */
const AMONG_PAPERS = /^(?:[^/]+$|docs?\/)/;

/** Of another time, or a translation that lags behind. */
const isRecord = (path: string, root: string): boolean =>
  [isRecordPath, isTranslation].some((is) => is(paths.display(root, path)));

export const pagesOf = (target: StaticTarget): Page[] => target.once(findPages);

function findPages(target: StaticTarget): Page[] {
  const front = (document: MarkdownDocument): Page => ({
    document,
    owner: undefined,
    pluginRoot: undefined,
    bundle: undefined,
    kind: undefined,
  });
  const isWholeRepository = ({ root }: Owner): boolean => target.options.workspace.repositoryOf(root) === root;
  const isCurrent = ({ document: { path }, owner, kind, bundle }: Page): boolean => {
    const skill =
      bundle && !kind && !target.options.named?.includes(path) && target.reader.markdown(`${bundle}/SKILL.md`);
    if (skill && isStrayPage(path, skill)) return false;
    const root = owner?.root ?? target.folder;
    return kind !== undefined || !(isRecord(path, root) || setAside(path, root, target.options.workspace));
  };
  return [
    ...inUse(target.frontDocuments.map(front), target.folder, true),
    ...target.owners.flatMap((owner) => inUse(ownPages(owner), owner.root, isWholeRepository(owner))),
  ].filter(isCurrent);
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

/** Working papers lie among a plugin's pages, and anywhere in a whole repository. Only those that it names are kept true. */
function inUse(own: Page[], root: string, isWholeRepository: boolean): Page[] {
  const isCore = ({ document, kind, bundle }: Page): boolean => {
    const inside = paths.display(root, document.path);
    if (kind || bundle || FRONT_PAGE.test(inside) || USUAL_PAGE.test(inside)) return true;
    if (!isWholeRepository && !AMONG_PAPERS.test(inside)) return true;
    return /^description:/m.test(document.text.slice(0, document.frontmatter?.end ?? 0));
  };
  if (own.every(isCore)) return own;
  const current = own.filter((page) => isCore(page) && (page.kind || !isRecord(page.document.path, root)));
  const named = new Set(current.flatMap(({ document }) => document.text.match(/(?<![\w.-])[\w.-]+\.md\b/g) ?? []));
  // A name that several papers share, such as `SPEC.md`, is a kind of paper and points to none of them.
  const byName = groupBy(own, ({ document }) => paths.basename(document.path));
  const isNamed = ({ document: { path } }: Page): boolean => {
    const name = paths.basename(path);
    if (!named.has(name) || name === "README.md") return false;
    const ending = path.split("/").slice(-2).join("/");
    const namesakes = byName.get(name) ?? [];
    if (namesakes.length === 1) return true;
    const isOnlyOne = namesakes.filter(({ document }) => document.path.endsWith(`/${ending}`)).length === 1;
    return isOnlyOne && current.some(({ document }) => document.text.includes(ending));
  };
  return own.filter((page) => isCore(page) || isNamed(page));
}

/** The pages that describe a plugin or a marketplace as a whole. */
export function isOverview({ document, owner }: Page): boolean {
  const isAtTop = !owner || paths.dirname(document.path) === owner.pluginRoot;
  return isAtTop && /^(?:README(?:[._-][\w-]+)?|CLAUDE|AGENTS)\.md$/i.test(paths.basename(document.path));
}
