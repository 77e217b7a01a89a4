import { defineRule, paths } from "@audit/core";
import { isFillInTemplate, isNotARealPointer, isOnlyRecited, namesInOtherTrees, wordsAround } from "../context.ts";
import { hasLeftItsSet, isForCopying, isInGuide, isMarkedAsCopy, isRecord } from "../copies.ts";
import type { LinkedDocument } from "../gather.ts";
import { isInSpilledSample } from "../spilled-sample.ts";
import { isMissing, type MissingPointer, observeMissing } from "./missing.ts";

/** A template's links are for wherever it is copied to. */
const TEMPLATE =
  /(?:^|\/)_?(?:templates?|assets|examples?|samples?|fixtures?|snippets|partials|fragments|includes)\/|(?:template|example|sample)[^/]*$/i;
/** How a documentation site lays out its pages, and no skill does. */
const SITE_PAGE = /^\.\.\/.+\/index\.md$/;
const COPIED_README = /^(?:references?\/.+\/)?README\.md$/;
/** Neither a component of its plugin, nor at its top, nor in its manual. */
const PAPER = /^(?!(?:agents|commands|hooks|references?|rules|shared)\/|docs\/[^/]+$)[^/]+\//;
const LOOSE = /^(?:\.\.?\/)*[^/]+$/;
const SAVED_TO =
  /\b(?:(?:saved?|writ(?:e|ten)|stored?|append|export)\b[^\r\n]{0,60} (?:to|as|into)|create|generate) \[[^\]]*\]\($/i;
const FILE = /\.(?!html?$|php$|aspx?$|com$|org$|io$|net$|dev$|ai$)[a-z][a-z\d]{0,5}$|\/$/i;

const skill = "---\ndescription: Drafts the changelogs.\n---\n\nFollow [the format](format.md).\n";

export const missingLinkTarget = defineRule<LinkedDocument>({
  id: "missing-link-target",
  severity: "high",
  confidence: "certain",
  why: "An agent that is sent to a missing file spends turns looking for it, and then improvises what it would have said.",
  offWhen: "An installer generates the targets.",
  example: {
    bad: [{ ".claude/skills/notes/SKILL.md": skill }],
    good: [{ ".claude/skills/notes/SKILL.md": skill, ".claude/skills/notes/format.md": "# Format\n" }],
  },

  *check(linked) {
    const { document, pointers, bundle, pluginRoot } = linked;
    const missing = pointers.filter(isMissing).filter(({ kind }) => kind !== "bundled");
    if (missing.length === 0 || isMarkedAsCopy(linked) || isRecord(linked)) return;
    const inside = paths.display(bundle ?? pluginRoot ?? paths.dirname(document.path), document.path);
    const isTemplate = TEMPLATE.test(inside);
    const isStray = hasLeftItsSet(linked);
    // Once a text says to write one loose file, the others that it links are likely its outputs too.
    const hasOutputs = missing.some(
      ({ path, span }) => LOOSE.test(path) && SAVED_TO.test(wordsAround(document, span).before),
    );
    let [isGuide, isForm]: (boolean | undefined)[] = [];
    const sketched = bundle ? namesInOtherTrees(document) : undefined;
    const isProven = ({ kind, path, span, target, variable }: MissingPointer): boolean => {
      if (isOnlyRecited(document, span)) return false;
      if (target.fate || variable) return true;
      if (target.otherCase) return !isInSpilledSample(document, span);
      if (linked.isInCopiedSet || isForCopying(linked) || (hasOutputs && LOOSE.test(path))) return false;
      if (LOOSE.test(path) && sketched?.has(paths.basename(path))) return false;
      // An agent works in the user's project, so a bare name in its prompt is a file there.
      if (!bundle && /^agents\/[^/]+$/.test(inside) && !path.includes("/")) return false;
      // Only the agent reads a skill's reference pages, and it does not load their pictures.
      if (kind === "image" && bundle && inside.includes("/")) return false;
      if (target.namesake !== undefined && /\.md$/.test(path) && !/readme\.md$/i.test(path) && !path.startsWith("/"))
        return true;
      // Without history, a route of some web site or a word in parentheses looks just like a dead link.
      if (isTemplate || isStray || path.startsWith("/") || !FILE.test(path) || /^[\w-]+\.[a-z]{2,3}\//.test(path))
        return false;
      if (bundle && !target.hasFolder && (SITE_PAGE.test(path) || leadsIntoAProject(target, bundle))) return false;
      // The README of a copied skill is that of the repository it came from.
      if (bundle && COPIED_README.test(inside) && !(target.hasFolder && /\w\//.test(path))) return false;
      // Even a guide full of sample skills means the links that it keeps in its own folders.
      isGuide ??= isInGuide(linked);
      isForm ??= isFillInTemplate(document);
      const isSample = isGuide && !(target.hasFolder && path.includes("/"));
      return !isSample && !isForm && !isNotARealPointer(document, span, { link: true });
    };
    // A page that was copied alone climbs to folders that its new repository never had, and a paper links to its own project.
    const isDoubtful = (pointer: MissingPointer): boolean =>
      (bundle ?? pluginRoot) !== undefined &&
      !hasTrace(pointer) &&
      ((pointer.path.startsWith("../") && !pointer.target.hasFolder) || (!bundle && PAPER.test(inside)));
    yield* observeMissing(document, missing.filter(isProven), "Linked file", isDoubtful);
  },
});

/** A skill that was lifted out of a project keeps its links to that project's files. */
function leadsIntoAProject({ path, elsewhere }: MissingPointer["target"], bundle: string): boolean {
  return !elsewhere && !paths.isInside(bundle, path) && !/\/(?:SKILL\.md$|references?\/)/.test(path);
}

function hasTrace({ target }: MissingPointer): boolean {
  return Boolean(target.fate || target.otherCase || target.namesake || target.elsewhere);
}
