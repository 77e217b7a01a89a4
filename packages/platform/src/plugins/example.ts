import { type ExampleCommits, printJson } from "@audit/core";
import { MARKETPLACE_MANIFEST, PLUGIN_MANIFEST } from "../facts/plugins.ts";

/** A one-commit plugin named `kit`, for a rule's example. */
export function pluginExample(files: Record<string, string>, manifest: object = {}): ExampleCommits {
  return [{ [PLUGIN_MANIFEST]: printJson({ name: "kit", version: "1.2.0", ...manifest }), ...files }];
}

/** The same plugin, with a marketplace that lists it. */
export function marketplaceExample(entry: object, files: Record<string, string> = {}): ExampleCommits {
  const marketplace = { name: "tools", owner: { name: "Example" }, plugins: [{ name: "kit", source: "./", ...entry }] };
  return pluginExample({ [MARKETPLACE_MANIFEST]: printJson(marketplace), ...files });
}

/** The same plugin, with one agent. */
export function agentExample(
  frontmatter: string,
  body = "Review the notes.",
  path = "agents/checker.md",
): ExampleCommits {
  const described = /^description:/m.test(frontmatter) ? "" : "description: Reviews release notes.\n";
  return pluginExample({
    [path]: `---\nname: checker\n${described}${frontmatter && `${frontmatter}\n`}---\n\n${body}\n`,
  });
}

/** The same plugin, with one hook. */
export function hookExample(
  { event = "PreToolUse", matcher = "Bash", ...handler }: Record<string, unknown>,
  files: Record<string, string> = { "hooks/guard.sh": "exit 0\n" },
): ExampleCommits {
  const hooks = [{ type: "command", command: 'sh "${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh"', ...handler }];
  return pluginExample({
    "hooks/hooks.json": printJson({ hooks: { [String(event)]: [{ matcher, hooks }] } }),
    ...files,
  });
}
