import { code, defineRule, groupBy, paths } from "@audit/core";
import { DOCS, pluginExample } from "@audit/platform";
import type { Page } from "../pages.ts";

const ON_ONE_MACHINE =
  /^(?:file:\/\/)?\/(?:Users|home)\/(?!(?:you|me|user|username|name)\/)[\w.-]+\/.|^(?:file:\/\/\/)?[A-Z]:[\\/]Users[\\/]/;

const linking = (target: string) =>
  pluginExample({ "commands/ship.md": `Follow [the steps](${target}).\n`, "steps.md": "# Steps\n" });

export const unportableLink = defineRule<Page>({
  id: "unportable-link",
  severity: "medium",
  confidence: "certain",
  why: "A plugin is installed as a copy of its folder. A link into its author's home, or out of that folder, is dead for every user.",
  offWhen: "The plugin is used only in place, by its author.",
  source: DOCS.pluginManifest,
  example: { bad: linking("/Users/ada/kit/steps.md"), good: linking("../steps.md") },

  *check({ document, pluginRoot, kind }) {
    if (!/\]\((?:file:|\/Users\/|\/home\/|[A-Z]:)/.test(document.text) && !(kind && document.text.includes("](../")))
      return;
    const faulty = document.links.flatMap(({ url, target, type }) => {
      const path = url.replace(/[#?].*/s, "");
      if (ON_ONE_MACHINE.test(path)) return { path, target, problem: "is a path on one person's computer" };
      const isOutside =
        kind &&
        pluginRoot &&
        type === "link" &&
        path.startsWith("../") &&
        !paths.isInside(pluginRoot, paths.join(paths.dirname(document.path), path));
      return isOutside
        ? { path, target, problem: "lies outside the plugin, and is not installed with it", isOutside }
        : [];
    });
    for (const [first, ...others] of groupBy(faulty, ({ path }) => path).values()) {
      yield {
        at: document.at(first.target),
        subject: first.path,
        // It works where people browse the source, and authors seldom count on more.
        ...("isOutside" in first && { severity: "low", confidence: "speculative" }),
        message: `The link to ${code(paths.basename(first.path))} ${first.problem}`,
        help: "Link to a file of the plugin by a relative path, or to a URL.",
        related: others.map(({ target }) => ({ at: document.at(target) })),
      };
    }
  },
});
