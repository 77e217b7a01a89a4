import { code, paths } from "@audit/core";
import { absent, type Kind, type LinkKey, linksOf, locate, staleRule, unknown, worksInOriginal } from "@audit/evidence";
import { pluginExample } from "@audit/platform";

/** A `../` link that an agent finds from the skill's folder, and a renderer does not find from the page's. */
export const misbasedLinks: Kind<LinkKey> = {
  name: "link base",
  mayShareSpan: true,
  find: (page) =>
    linksOf(page)
      .filter(({ key, force }) => force === "binding" && !key.isImage && !key.variable && key.path.startsWith("../"))
      .map((mention) => ({ ...mention, force: "tentative" })),

  resolve(key, tree, scope) {
    const [target] = locate(key, tree);
    const isMisbased =
      target !== undefined && scope.workTree.absolute(target) !== paths.join(scope.page.folder, key.path);
    return isMisbased && !worksInOriginal(key, scope) ? absent("binding") : unknown("ambiguous");
  },

  explain(key, _loss, { workTree, page, span }) {
    const text = encodeURI(paths.relative(page.folder, workTree.absolute(locate(key, workTree)[0] ?? "")));
    const warning = "Check that this is the file meant: it was found only by trying the folders above.";
    return {
      defect: "misbased-link",
      reason: `${code(key.path)} leads nowhere from this file, only from a folder above it`,
      help: `Point to ${code(text)}.`,
      fact: `base of ${key.path}`,
      isUnsure: true,
      evidence: [],
      correction: { start: span.start, end: span.end, text, isProven: false, warning },
    };
  },
};

const linking = (target: string) =>
  pluginExample({
    "skills/notes/SKILL.md": "---\ndescription: Drafts the changelogs.\n---\n",
    "skills/notes/references/steps.md": `Follow [the style](${target}).\n`,
    "skills/style.md": "# Style\n",
  });

export const misbasedLink = staleRule({
  id: "misbased-link",
  severity: "medium",
  confidence: "likely",
  why: "A `../` link starts from its own file. One that was written from the skill's folder is dead once its text moves into a subfolder.",
  offWhen: "The file's text is pasted into `SKILL.md` before use.",
  help: "Start the link from its own file.",
  isAboutCode: false,
  example: { bad: linking("../style.md"), good: linking("../../style.md") },
});
