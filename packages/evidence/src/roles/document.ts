// The role of a whole document, from its place and its opening.
import { paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Page } from "../prover/page.ts";
import type { Role } from "./role.ts";

const OPENING = 800;

/** A host loads these, whatever they or their folders are called. */
const COMPONENT = /(?:^|\/)(?:(?:SKILL|CLAUDE|AGENTS|GEMINI)\.md$|(?:agents|commands|rules)\/)/;
const RECORD_NAME =
  /(?:^|\/)(?:change-?log|changes|history|release[-_ ]?(?:notes|v?\d+)|roadmap|backlog|todos?)(?:[-_.][^/]*)?\.md$|[-_.](?:report|proposal|decisions)\.md$|\.(?:plan|design)\.md$|\d{4}-\d\d-\d\d|20\d\d\/\d\d\/\d\d\/|(?:^|\/)(?:20\d\d[01]\d[0-3]\d|\d{3,4})[-_T][^/]*$/i;
const RECORD_FOLDER =
  /^(?!references?\/)(?:.*\/)?\.?(?:plans|specs?|migrations?|adrs?|rfcs?|proposals|ideas|brainstorms|solutions|research|reports|notes|archived?|history|legacy|deprecated|evals?|tests?|(?:test[-_])?fixtures|blog|talks|tickets|issues|sprints|retros?|handoffs)\//i;
const WORKING_PAPER = /(?:^|[/_-])(?:REPORT|PROPOSAL|PLAN|MIGRATION|SUMMARY|ANALYSIS|RESULTS)\.md$/;
/** A memory of one day's review says how things stood on that day. */
const REVIEW = /(?:^|[/_-])(?:review|audit|handoff)\.md$/i;
const DATE = /\b20\d\d-\d\d-\d\d\b/;
const FILED_BY_DAY = /\b20\d\d([-/])\d\d\1\d\d.*\//;
/** A page full of days and ticked tasks keeps track of work as it was done. */
const LOG_ENTRY = /\b20\d\d-\d\d-\d\d\b(?![T"'`])|^ *[-*] \[x\] /gm;
const FEWEST_LOG_ENTRIES = 12;
const GONE_PAGE = /^(?:description: *["']?|#+ [Ss]tatus\W+)(?:DELETED|REMOVED|OBSOLETE|SUPERSEDED|ARCHIVED)\b/m;

const TEMPLATE_PATH =
  /(?:^|\/)_?(?:assets|fixtures?|snippets|partials|fragments)\/|(?:^|[/_.-])(?:template|example|sample)s?(?:[/_.-]|$)/i;
/** A skill about writing skills is full of paths that belong to the reader's. */
const GUIDE = /^(?=.*(?:skill|plugin|hook|command|agent))(?=.*(?:creat|writ|author|develop|build|structur|template))/;
const STARTERS = /(?:^|\/)(?:docs\/examples|(?<!skills\/)templates)\//;
const BLANK_IN_TITLE = /^# .{0,200}?(?:(?<=\s)\[[A-Z][\w -]{2,60}\](?![([])|\{\{?[\w -]{2,60}\})/gm;
const BLANK_LINE_END = /\][ \t]*$(?<=[-:] \[[A-Z][^\]\r\n]{3,200}\][ \t]*)/gm;
const FEWEST_BLANKS = 5;

const COPIED_PATH =
  /(?:^|[/_-])(?:upstream|vendor(?:ed)?|third[-_]party|scraped)(?:[/_-]|\.md$)|(?:^|\/)llms[^/]*\.md$/i;
const CREDITED =
  /^[ \t>*_<!-]{0,8}(?:source(?:[-_ ]url)?|url|original|\w+ed from)\b[^\r\n]{0,80}?https?:\/\/|^[ \t]*"?og:\w+"?:|\bauto-?generated\b|\bdo not edit\b|\bllms(?:-full)?\.txt\b/im;
/** The mark beside each heading of a web page, which no author types. */
const SITE_MARKUP = /\[\\?[#¶§\u200b]?\]\(#/;

/** Whether a file's path, from the top of its skill, plugin or project, marks it as a record of another time. */
export function isRecordPath(inside: string): boolean {
  const own = inside.replace(/(^|\/)skills\/[^/]+\//, "$1");
  return !COMPONENT.test(own) && (RECORD_NAME.test(own) || RECORD_FOLDER.test(own) || WORKING_PAPER.test(own));
}

export function roleOfDocument(page: Page, root: string): Role {
  const { document, bundle, pluginRoot, isLoaded } = page;
  const opening = document.text.slice(0, OPENING);
  const owner = [bundle, pluginRoot, root].find((folder) => folder && paths.isInside(folder, document.path));
  const inside = paths.display(owner ?? page.folder, document.path);
  if (GONE_PAGE.test(opening) || (!COMPONENT.test(inside) && REVIEW.test(inside) && DATE.test(opening)))
    return "record";
  if (isLoaded) return FILED_BY_DAY.test(inside) ? "record" : "live";
  // A skill that names a working paper has its reader work from it.
  if (isRecordPath(inside) && !(page.isReference && WORKING_PAPER.test(inside))) return "record";

  if (!bundle && !COMPONENT.test(inside) && (document.text.match(LOG_ENTRY)?.length ?? 0) >= FEWEST_LOG_ENTRIES)
    return "record";

  const isPage = page.isReference || inside.includes("references/") || !COMPONENT.test(inside);
  // A skill's README is that of the repository which it was first published in.
  if (page.isReference && paths.basename(inside) === "README.md") return "foreign";
  if (isPage && (COPIED_PATH.test(inside) || CREDITED.test(opening) || SITE_MARKUP.test(document.text)))
    return "foreign";
  if (bundle && isCompiledFrom(bundle, document)) return "foreign";
  if ((isPage && TEMPLATE_PATH.test(inside)) || isForm(document)) return "template";
  if (!bundle) return "live";
  const title = /^# .*/m.exec(opening)?.[0].toLowerCase() ?? "";
  return GUIDE.test(paths.basename(bundle)) || GUIDE.test(title) || STARTERS.test(paths.display(root, bundle))
    ? "template"
    : "live";
}

/** A skill's AGENTS.md is compiled from its other pages, for hosts that load no skills. */
function isCompiledFrom(bundle: string, { path, text }: { path: string; text: string }): boolean {
  return path === paths.join(bundle, "AGENTS.md") && /^## Table of Contents/m.test(text);
}

/** A blank in a title, or many lines that end in `[Describe this]`, make a form: its links are to be filled in too. */
function isForm(document: MarkdownDocument): boolean {
  const has = (fewest: number, pattern: RegExp): boolean => {
    const matches = [...document.text.matchAll(pattern)];
    return (
      matches.length >= fewest &&
      matches.filter(({ index }) => document.blockAt(index)?.type !== "code").length >= fewest
    );
  };
  return has(1, BLANK_IN_TITLE) || has(FEWEST_BLANKS, BLANK_LINE_END);
}
