import { applyReplacements, JsonDocument, paths, printJson, replace, SourceText } from "@audit/core";
import * as z from "zod";
import { ifInstalled, MISSING_HINT } from "./shell.ts";
import { createUnlessPresent, type Step } from "./step.ts";

const handler = (found: string, missing: string) => ({
  type: "command",
  command: ifInstalled("$CLAUDE_PROJECT_DIR", found, missing),
  timeout: 30,
});

/** The hint has an event of its own, so that it comes once in a session and not after every edit. */
const GROUPS = {
  PostToolUse: { matcher: "Edit|Write", hooks: [handler('"$audit" hook || exit 1', ":")] },
  SessionStart: {
    matcher: "startup",
    hooks: [handler(":", `echo '${JSON.stringify({ systemMessage: MISSING_HINT })}'`)],
  },
};

const groupsSchema = z.array(
  z.looseObject({ hooks: z.array(z.looseObject({ command: z.unknown().optional() })).optional() }),
);
const settingsSchema = z.looseObject({
  hooks: z.looseObject({ PostToolUse: groupsSchema.optional(), SessionStart: groupsSchema.optional() }).optional(),
  enabledPlugins: z.record(z.string(), z.unknown()).optional(),
});

function hasAudit({ hooks, enabledPlugins }: z.infer<typeof settingsSchema>): boolean {
  const commands = (hooks?.PostToolUse ?? []).flatMap((group) => group.hooks ?? []).map(({ command }) => command);
  return (
    enabledPlugins?.["audit@audit"] === true ||
    commands.some((command) => /\baudit(?:\.js)?"? hook\b/.test(String(command)))
  );
}

/** The text with one event's group added, and every other character as it was. */
function withGroup(text: string, [event, group]: [string, object], file: string): string {
  const document = new JsonDocument(new SourceText(file, text));
  const { hooks } = document.read(settingsSchema);
  const existing = hooks?.[event] as unknown[] | undefined;
  if (existing?.some((other) => JSON.stringify(other) === JSON.stringify(group))) return text;
  const edit = existing
    ? document.append(["hooks", event], group)
    : document.set(hooks ? ["hooks", event] : ["hooks"], hooks ? [group] : { [event]: [group] });
  return applyReplacements(text, [edit]);
}

export const claude: Step = ({ root, workspace }) => {
  const file = paths.join(root, ".claude/settings.json");
  const source = workspace.readIfPresent(file);
  if (!source) {
    const hooks = { PostToolUse: [GROUPS.PostToolUse], SessionStart: [GROUPS.SessionStart] };
    return createUnlessPresent(file, printJson({ hooks }), workspace);
  }
  if (hasAudit(new JsonDocument(source).read(settingsSchema))) return { file, edits: [] };
  // One after the other, as both may have to go at the same place.
  const text = Object.entries(GROUPS).reduce((edited, entry) => withGroup(edited, entry, file), source.text);
  return { file, edits: [replace(source.at({ start: 0, end: source.text.length }), text)] };
};
