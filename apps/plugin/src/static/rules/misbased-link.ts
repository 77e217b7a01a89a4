import { code, defineRule, groupBy, paths, replace } from "@audit/core";
import type { LinkedDocument } from "@audit/evidence";
import { pluginExample } from "@audit/platform";

/** A page of the web site that the text was copied from. A folder of that name is chance. */
const ROUTE = /\/[^./]+$/;
const IN_QUOTATION = /[\s|]["“][^"”\r\n]*$/;

const linking = (target: string) =>
  pluginExample({
    "skills/notes/SKILL.md": "---\ndescription: Drafts the changelogs.\n---\n",
    "skills/notes/references/steps.md": `Follow [the style](${target}).\n`,
    "skills/style.md": "# Style\n",
  });

export const misbasedLink = defineRule<LinkedDocument>({
  id: "misbased-link",
  severity: "medium",
  confidence: "likely",
  why: "A `../` link starts from its own file. One that was written from the skill's folder is dead once its text moves into a subfolder.",
  offWhen: "The file's text is pasted into `SKILL.md` before use.",
  example: { bad: linking("../style.md"), good: linking("../../style.md") },

  *check({ document, pointers }) {
    // A template's links are for wherever it is copied to.
    if (/\/(?:templates|assets)\/[^/]+$|\.template\.md$/.test(document.path)) return;
    const folder = paths.dirname(document.path);
    const misbased = pointers.filter(
      ({ kind, path, span, variable, target }) =>
        kind === "link" &&
        !variable &&
        path.startsWith("../") &&
        !ROUTE.test(path) &&
        !IN_QUOTATION.test(document.text.slice(Math.max(0, span.start - 200), span.start)) &&
        target.status === "found" &&
        !paths.join(folder, path).normalize().startsWith(target.path.normalize()),
    );
    for (const group of groupBy(misbased, ({ path }) => path).values()) {
      const [{ span, path, target }, ...others] = group;
      const meant = encodeURI(paths.relative(folder, target.path));
      yield {
        at: document.at(span),
        subject: document.slice(span),
        message: `${code(path)} leads nowhere from this file, only from a folder above it`,
        help: `Point to ${code(meant)}.`,
        related: others.map((other) => ({ at: document.at(other.span) })),
        fix: {
          safety: "unsafe",
          warning: "Check that this is the file meant: it was found only by trying the folders above.",
          title: `Point to ${meant}`,
          edits: group.map((link) => replace(document.at(link.span), meant)),
        },
      };
    }
  },
});
