// A skill often bundles pages that were copied from elsewhere, or will be. Their paths are written for that other place.
import { groupBy, paths } from "@audit/core";
import type { LinkedDocument } from "./pointers.ts";

const HEAD = 800;
const COPIED_PATH =
  /(?:^|[/_-])(?:upstream|vendor(?:ed)?|third[-_]party|scraped)(?:[/_-]|\.md$)|(?:^|\/)llms[^/]*\.md$/i;
const CREDITED =
  /^[ \t>*_<!-]{0,8}(?:source(?:[-_ ]url)?|url|original|(?:copied|fetched|scraped|synced|mirrored|vendored) from)\b[^\r\n]{0,80}?https?:\/\/|^[ \t]*"?og:\w+"?:|\bauto-?generated\b|\bdo not edit\b|\bllms(?:-full)?\.txt\b/im;
/** The mark beside each heading of a web page, which no author types, or a site's own syntax and styles. */
const SITE_MARKUP = /\[\\?[#¶§\u200b]?\]\(#|`\{lang=|<a href="https?:[^"]{1,300}"\s+class="/;
const RECORD =
  /^(?:evals?|tests?)\/|(?:^|\/)(?:(?:[a-z\d.]+[-_]){2,}report|\d{3,4}[-_][^/]+|[^/]+\.(?:plan|design|analysis|report))\.md$/i;
const COMPILED = /^## Table of Contents/m;
const OFTEN_MIRRORED = /\/\.(?:claude|github)\/(?:agents|rules|instructions)\//;
const FEWEST_STRAYS = 3;
const FEWEST_STRAY_PAGES = 4;
const HANDED_OUT = /^(?:templates?|assets)\/|(?:^|[/_-])(?:example|sample)s?[_.-][^/]*$/i;
const GUIDE = /^(?=.*(?:skill|plugin|hook)).*(?:creat|writ|author|develop|build|architect|manag)/;
const TEACHES = /\b(?:creat|writ|author|develop|build|structur)\w* (?:\S+ ){0,3}(?:skills?|plugins?|hooks?)\b/i;
const OPENING = 2000;
const STARTER = /^[_.]?(?:skill[-_])?template(?:[-_]skill)?$/i;

/** Whether the page is to be copied out: a skill's asset or sample, or part of a blank skill that authors start from. */
export function isForCopying({ document, bundle }: LinkedDocument): boolean {
  if (!bundle) return false;
  return (
    STARTER.test(paths.basename(bundle)) ||
    /\/docs\/examples\/|(?<!\/skills)\/templates\/(?:[^/]+$|.*-template$)/.test(bundle) ||
    HANDED_OUT.test(paths.display(bundle, document.path))
  );
}

/** What a tool once found, or a decision as it was taken, is not brought up to date. */
export function isRecord({ document, bundle }: LinkedDocument): boolean {
  return bundle !== undefined && RECORD.test(paths.display(bundle, document.path));
}

/** A guide to writing skills or plugins is full of paths that belong to the reader's. */
export function isInGuide({ document: { text }, bundle }: LinkedDocument): boolean {
  if (GUIDE.test(paths.basename(bundle ?? ""))) return true;
  const mentions = text.match(/(?<![\w-]\/)\bSKILL\.md|\b(?:plugin|hooks)\.json/g)?.length ?? 0;
  return mentions >= 3 && TEACHES.test(text.slice(0, OPENING));
}

/** A skill's AGENTS.md is compiled from its other pages, for hosts that load no skills. */
export function isCompiledFrom(bundle: string, { path, text }: { path: string; text: string }): boolean {
  return path === paths.join(bundle, "AGENTS.md") && COMPILED.test(text);
}

/** Whether a page shows, by its name, its credit or its markup, that it is a copy. */
export function isMarkedAsCopy({ document: { path, text }, bundle, pluginRoot }: LinkedDocument): boolean {
  // Without a bundle it is a vendored README, or an instructions file that is mirrored among a skill's references.
  if (!bundle)
    return (
      /\/upstream[-_]readme\.md$|\/references\/upstream\//i.test(path) ||
      (pluginRoot !== undefined && /^vendor(?:ed)?\//.test(paths.display(pluginRoot, path))) ||
      (path.includes("/references/") && CREDITED.test(text.slice(0, HEAD)))
    );
  if (path === paths.join(bundle, "SKILL.md")) return false;
  if (isCompiledFrom(bundle, { path, text })) return true;
  return COPIED_PATH.test(paths.display(bundle, path)) || CREDITED.test(text.slice(0, HEAD)) || SITE_MARKUP.test(text);
}

export const isReferencePage = ({ document, bundle }: LinkedDocument): boolean =>
  bundle !== undefined && document.path !== `${bundle}/SKILL.md`;

/** Whether several links of a bundled page, or most of a project's agent or rule, lead to files that were never here, as when it is taken from a larger set. */
export function hasLeftItsSet(linked: LinkedDocument): boolean {
  if (!isReferencePage(linked) && (linked.bundle || !OFTEN_MIRRORED.test(linked.document.path))) return false;
  const links = linked.pointers.filter(({ kind, path }) => kind !== "bundled" && path);
  const targets = new Map(links.map(({ target }) => [target.path, target]));
  const strays = [...targets.values()].filter(
    (target) => target.status === "missing" && !target.fate && !target.namesake,
  );
  return strays.length >= FEWEST_STRAYS && (isReferencePage(linked) || strays.length * 2 > targets.size);
}

/** The reference pages of each skill in which many of them link to files that were never here. */
export function copiedSetsIn(documents: readonly LinkedDocument[]): LinkedDocument[] {
  const strays = ({ pointers }: LinkedDocument): boolean =>
    pointers.some(({ kind, target }) => kind !== "bundled" && target.status === "missing" && !target.fate);
  const pages = documents.filter((linked) => linked.pointers.length > 0 && isReferencePage(linked));
  return [...groupBy(pages, ({ bundle }) => bundle).values()]
    .filter((set) => set.filter(strays).length >= FEWEST_STRAY_PAGES)
    .flat();
}
