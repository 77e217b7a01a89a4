import { report } from "./cli.ts";
import { tempFolder } from "./files.ts";

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const MANIFEST = ".claude-plugin/plugin.json";
export const MARKETPLACE = ".claude-plugin/marketplace.json";
export const HOOKS = "hooks/hooks.json";
export const AGENT = "agents/checker.md";

export const manifest = (more = {}) => json({ name: "kit", version: "1.2.0", ...more });
export const marketplace = (...plugins) => json({ name: "tools", owner: { name: "Example" }, plugins });

/** Extra frontmatter starts at line 4. */
export const agent = (front = "", body = "Review the notes.", name = "checker") =>
  `---\nname: ${name}\ndescription: Reviews release notes.\n${front}---\n\n${body}\n`;
export const skill = (body = "List each merge.", front = "") =>
  `---\ndescription: Drafts the changelogs.\n${front}---\n\n${body}\n`;

export const GUARD = '"${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh"';

/** The event is on line 3, the matcher on line 5 and the command on line 9. */
export const hooks = ({ event = "PreToolUse", matcher = "Bash", ...handler } = {}) =>
  json({ hooks: { [event]: [{ matcher, hooks: [{ type: "command", command: GUARD, ...handler }] }] } });

/** A sound plugin with two skills, an agent and a hook. A file that is `undefined` is left out. */
export function kit(files = {}, folder = "") {
  const all = {
    [MANIFEST]: manifest(),
    "skills/notes/SKILL.md": skill(),
    "skills/style/SKILL.md": skill("Be brief."),
    [AGENT]: agent("tools: Read, Grep\n"),
    [HOOKS]: hooks(),
    "hooks/guard.sh": { text: "#!/bin/sh\nexit 0\n", mode: 0o755 },
    ...files,
  };
  const present = Object.entries(all).filter(([, content]) => content !== undefined);
  return Object.fromEntries(present.map(([path, content]) => [folder + path, content]));
}

export const auditFiles = (files, ...flags) => report(["plugin", ...flags], tempFolder(files));
