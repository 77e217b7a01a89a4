import { paths } from "@audit/core";
import { type Kind, type NamedPath, namedPath, staleRule } from "@audit/evidence";
import { pluginExample } from "@audit/platform";

/** Texts name these for what any plugin may have. */
const ANY_PLUGINS = /^(?:hooks\/hooks|\.claude-plugin\/\w+)\.json$/;

/** A path that can only mean a file of the plugin. Elsewhere than in its guide, a bare one is as likely the user's project's. */
export const pluginPath: Kind<NamedPath> = {
  ...namedPath,
  find(page) {
    const { document, pluginRoot = "" } = page;
    const isGuide = document.path === paths.join(pluginRoot, "CLAUDE.md");
    const folder = pluginRoot.split("/").slice(-2).join("/");
    if (!pluginRoot || !(isGuide || document.text.includes(`${folder}/`))) return [];
    return [...namedPath.find(page)]
      .filter(
        ({ key, force }) => force === "named" && /\/./.test(key.path) && !key.isInTree && !ANY_PLUGINS.test(key.path),
      )
      .filter(({ key }) => isGuide || `/${key.path}`.includes(`/${folder}/`))
      .map((mention) => ({ ...mention, key: { ...mention.key, starts: [pluginRoot], mayBeShortened: false } }));
  },
  explain: async (key, loss, scope) => {
    const defect = await namedPath.explain(key, loss, scope);
    return "status" in defect ? defect : { ...defect, defect: "stale-plugin-path" };
  },
};

const before = pluginExample({ "CLAUDE.md": "# Kit\n\nRead `docs/style.md` first.\n", "docs/style.md": "# Style\n" });

export const stalePluginPath = staleRule({
  id: "stale-plugin-path",
  aliases: ["RC-STALE-01", "SA-RC-STALE-01"],
  severity: "medium",
  confidence: "certain",
  why: "An agent that works on the plugin is sent to a file that was moved or deleted.",
  offWhen: "The text is about an earlier release.",
  help: "Name what took its place, or remove the mention and any step that relies on the file.",
  isAboutCode: false,
  example: { bad: [...before, { "docs/style.md": null }], good: before },
});
