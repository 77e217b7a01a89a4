import { code, defineRule, type Observation, paths } from "@audit/core";
import { onePerHabit } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { pluginExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

const naming = (path: string) => pluginExample({ "extra/ship.md": "Ship it.\n" }, { commands: [path] });

export const invalidComponentPath = defineRule<Manifest>({
  id: "invalid-component-path",
  severity: "high",
  confidence: "certain",
  why: "The host takes only paths that start with `./` and stay inside the plugin, and for agents only files.",
  offWhen: "A build step rewrites the manifest.",
  source: DOCS.pluginManifest,
  example: { bad: naming("extra/ship.md"), good: naming("./extra/ship.md") },

  // Every path of a list is most often written the same way.
  check: (manifest) => onePerHabit(faultsIn(manifest), ({ fix, help }) => (fix ? "" : help.replace(/`.*`/, ""))),
});

function* faultsIn({ json, base, root = "", declared }: Manifest): Generator<Observation> {
  for (const { key, at, written, path, found } of declared) {
    const where = { at: json.at(at), subject: written };
    if (!paths.isInside(root, path)) {
      const message = `${code(written)} lies outside the plugin, and is not installed with it`;
      yield { ...where, message, help: "Move it into the plugin's folder." };
    } else if (key === "hooks" && base.length > 0) {
      const message = "A marketplace entry's `hooks` must be written inline, not as a path";
      yield { ...where, message, help: "Name the file in the plugin's own manifest instead." };
    } else if (key === "agents" && found === "folder") {
      const message = `\`agents\` takes Markdown files, but ${code(written)} is a folder`;
      yield { ...where, message, help: "List each file, or remove the key to load all of `agents/`." };
    } else if (!/^\.(?:\/|$)/.test(written) || written.includes("\\")) {
      const meant = `./${paths.display(root, path)}`;
      yield {
        ...where,
        message: `${code(written)} must start with \`./\` and use forward slashes`,
        help: `Write ${code(meant)}.`,
        fix:
          found === "missing"
            ? undefined
            : {
                safety: "unsafe",
                warning: "What the path names will start to load. Check that it should.",
                title: `Write ${meant}`,
                edits: [json.set(at, meant)],
              },
      };
    }
  }
}
