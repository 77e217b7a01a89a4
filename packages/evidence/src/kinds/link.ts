import { code, ifReadable, paths, type Span, searchFrom } from "@audit/core";
import { decodeUrlPart, isTextBlock, type MarkdownDocument } from "@audit/markdown";
import type { WorkTree } from "@audit/repo";
import { explainPointer, foldersOf, namesakeOf, projectOf, VARIABLE } from "../paths/pointer.ts";
import { formerFilesOf, type PathKey, resolvePath } from "../paths/resolver.ts";
import { isPlaceholder } from "../paths/shape.ts";
import { absent, type Kind, type Mention, type Scope, unknown } from "../prover/kind.ts";
import type { Page } from "../prover/page.ts";
import { staleRule } from "../prover/stale-rule.ts";

export interface LinkKey extends PathKey {
  isImage: boolean;
  /** The variable that it starts from, such as `CLAUDE_SKILL_DIR`. */
  variable: string | undefined;
  fragment: (Span & { name: string }) | undefined;
}

/** `mdc:` is how Cursor's rules link to a file of the project. */
const TARGET = new RegExp(`^(${VARIABLE}|mdc:)?([^#?]*)(?:\\?[^#]*)?(?:#(.*))?$`, "s");
const NOT_LOCAL = /^(?:(?!mdc:)[a-z][a-z\d+.-]*:|\/\/|~|@|www\.)/i;
/** Code is full of `]:`, but a definition starts its line, after any container's markers. */
const MAY_LINK = /\](?:\((?!https?:)|:(?<=^[ \t>*+\d.)-]{0,40}\[[^\]]{1,999}\]:))/my;
/** Anything else may be a route of some web site, or a word in parentheses. */
const FILE =
  /^(?!\/|[\w-]+\.[a-z]{2,3}\/).*(?:\.(?!html?$|php$|aspx?$|com$|org$|io$|net$|dev$|ai$)[a-z][a-z\d]{0,5}|\/)$/i;
/** With more, the name is a common one, and reading them all would cost too much. */
const MOST_NAMESAKES = 12;

const readLinks = (page: Page): Mention<LinkKey>[] =>
  [...targetsIn(page.document)].flatMap((target) => mentionOf(page, target) ?? []);

/** Links, images and link definitions that lead to a local file, or to a heading. */
export const linksOf = (page: Page): Mention<LinkKey>[] => page.once(readLinks);

function* targetsIn(document: MarkdownDocument): Generator<{ type: string; url: string; target: Span }> {
  for (const block of document.blocksNear("]", MAY_LINK)) {
    if (block.type === "definition") yield { type: "link", url: document.slice(block.target), target: block.target };
    if (!isTextBlock(block) || searchFrom(document.slice(block), "]", MAY_LINK) < 0) continue;
    for (const inline of document.inlinesOf(block)) if ("url" in inline && inline.form === "inline") yield inline;
  }
}

/** A renderer starts from the document's folder. An agent also tries the skill's, the plugin's and the project's. */
const usualStarts = ({ folder, bundle, pluginRoot, document }: Page): string[] =>
  [...new Set([folder, bundle, pluginRoot, projectOf(document.path)])].filter((start) => start !== undefined);

function mentionOf(
  page: Page,
  { type, url, target }: { type: string; url: string; target: Span },
): Mention<LinkKey> | undefined {
  if (NOT_LOCAL.test(url)) return undefined;
  const [, prefix = "", shell, braces, written = "", name] = TARGET.exec(url) ?? [];
  if (isPlaceholder(written) || (!written && !name)) return undefined;
  const raw = page.document.slice(target);
  const pathEnd = raw.search(/[#?]|$/);
  const path = decodeUrlPart(written)
    .replaceAll("\\", "/")
    .replace(/:\d+(?:[-:]\d+)?$/, "");
  const variable = shell ?? braces;
  const isImage = type === "image";
  const fragment = name
    ? { name: decodeUrlPart(name), start: target.start + raw.indexOf("#") + 1, end: target.end }
    : undefined;
  // Only the agent reads a skill's reference pages, and it does not load their pictures.
  const isFollowed = variable !== undefined || (FILE.test(path) && !(isImage && page.isReference));
  return {
    start: target.start + Math.min(prefix.length, pathEnd),
    end: target.start + pathEnd,
    force: isFollowed ? "binding" : "tentative",
    key: {
      path: path.replace(/^\/(?=.)/, ""),
      starts: variable ? foldersOf(variable, page) : path.startsWith("/") ? [] : page.once(usualStarts),
      isAnchored: variable !== undefined,
      isImage,
      variable,
      fragment,
    },
  };
}

export const link: Kind<LinkKey> = {
  name: "link",
  find: (page) => linksOf(page).filter(({ key }) => key.path),

  resolve(key, tree, scope) {
    const now = resolvePath(key, tree, scope);
    if (now.status === "found" || !tree.isCurrent) return now;
    const first = paths.join(key.starts[0] ?? tree.root, key.path);
    if (!paths.isInside(tree.root, first)) return climbsTooFar(key, scope) ? absent() : unknown("outside");
    if (now.status !== "absent") return now;
    if (worksInOriginal(key, scope)) return unknown("foreign", "it works from another copy of the page");
    if (namesTheCheckout(key, scope)) return unknown("outside");
    // A page that was lifted out of a project keeps its links into folders that this one never had.
    const { page, workTree } = scope;
    const climbs = (page.bundle ?? page.pluginRoot) !== undefined && key.path.startsWith("../");
    const isStray = climbs && !workTree.workspace.kindOf(paths.dirname(first)) && !namesakeOf(key, scope);
    // An agent or a command reads a bare name in the folder that it is working in.
    const isInReadersFolder = page.isPortable && !page.bundle && !key.path.includes("/") && !key.variable;
    return isStray || (isInReadersFolder && !namesakeOf(key, scope)) ? absent("tentative") : now;
  },

  dependsOn: formerFilesOf,

  async explain(key, loss, scope) {
    const named = `Linked ${key.path.endsWith("/") ? "folder" : "file"} ${code(decodeUrlPart(scope.subject))}`;
    const spell = (path: string): string =>
      path.replace(/[ ()#?%]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    const written = scope.subject.startsWith("/")
      ? { ...key, path: `/${key.path}`, starts: [scope.workTree.root], isAnchored: true }
      : key;
    const meant = climbsTooFar(key, scope);
    if (meant) {
      const way = paths.relative(scope.page.folder, scope.workTree.absolute(meant));
      const [reason, help] = [`${named} leads out of the repository`, `Check whether ${code(way)} is meant.`];
      return { defect: "missing-link-target", reason, help, fact: meant, evidence: [] };
    }
    const defect = await explainPointer(written, loss, scope, { defect: "missing-link-target", named, spell });
    return key.isImage ? { ...defect, severity: "low" } : defect;
  },
};

/** The project's file that a link out of the project would name, had it climbed only to the top. */
function climbsTooFar({ path }: LinkKey, { page, workTree }: Scope): string | undefined {
  const rest = /^(?:\.\.\/)+([^.].*\/.*)$/.exec(path)?.[1];
  const isOut = page.isLoaded && !paths.isInside(workTree.root, paths.join(page.folder, path));
  return isOut && rest && workTree.paths.files.has(rest) ? rest : undefined;
}

/** A page that is copied or linked into a plugin keeps its links to what lies around the original. */
export function worksInOriginal({ path, variable }: LinkKey, { page, workTree }: Scope): boolean {
  const { document, bundle } = page;
  if (variable || (bundle && !path.startsWith("../"))) return false;
  return originalsOf(document, bundle, workTree).some((original) => {
    const target = paths.join(paths.dirname(original), path);
    return !target.startsWith("..") && workTree.has(target);
  });
}

/** The same page of a skill of the same name, or a file with the same name and title, or the file behind a link. */
function originalsOf({ path, text }: MarkdownDocument, bundle: string | undefined, tree: WorkTree): string[] {
  const { files } = tree.workspace;
  const titleOf = (page = ""): string => /^# .*/m.exec(page)?.[0] ?? page;
  const namesakes = tree.paths.endingWith(paths.basename(path));
  const real = ifReadable(() => paths.display(files.realPath(tree.root) ?? tree.root, files.realPath(path) ?? path));
  return [
    ...(bundle ? tree.paths.endingWith(paths.display(paths.dirname(bundle), path)) : []),
    ...(namesakes.length > MOST_NAMESAKES
      ? []
      : namesakes.filter((file) => titleOf(tree.readNow(file)) === titleOf(text))),
    ...(real && !paths.isAbsolute(real) ? [real] : []),
  ];
}

/** In a workspace of several folders, Cursor starts an `mdc:` link with the name of the checkout. */
function namesTheCheckout({ path }: LinkKey, { page, span, workTree }: Scope): boolean {
  const [checkout = "", ...rest] = path.split("/");
  const project = projectOf(page.document.path) ?? workTree.root;
  const inside = paths.display(workTree.root, paths.join(project, ...rest));
  const isNamed = rest.length > 0 && paths.basename(project).toLowerCase().includes(checkout.toLowerCase());
  return (
    page.document.text.endsWith("mdc:", span.start) && isNamed && !paths.isAbsolute(inside) && workTree.has(inside)
  );
}

const skill = "---\ndescription: Drafts the changelogs.\n---\n\nFollow [the format](format.md).\n";

export const missingLinkTarget = staleRule({
  id: "missing-link-target",
  severity: "medium",
  confidence: "certain",
  why: "An agent that is sent to a missing file spends turns looking for it, and then improvises what it would have said.",
  offWhen: "An installer generates the targets.",
  help: "Add the file, or stop pointing to it.",
  isAboutCode: false,
  example: {
    bad: [{ ".claude/skills/notes/SKILL.md": skill }],
    good: [{ ".claude/skills/notes/SKILL.md": skill, ".claude/skills/notes/format.md": "# Format\n" }],
  },
});
