export type HookType = "command" | "http" | "mcp_tool" | "prompt" | "agent";

export interface HookEvent {
  /** What its matcher is tested against: a tool's name, one of some values, anything, or nothing at all. */
  matcher: "tool" | "open" | "ignored" | readonly string[];
  /** The handler types that run on it. */
  types: readonly HookType[];
  /** Whether a handler with an `if` can run. */
  takesIf?: boolean;
}

const PROGRAMS: readonly HookType[] = ["command", "http", "mcp_tool"];
const ALL: readonly HookType[] = [...PROGRAMS, "prompt", "agent"];

function events(names: string, event: HookEvent): [string, HookEvent][] {
  return names.split(" ").map((name) => [name, event]);
}

export const HOOK_EVENTS: ReadonlyMap<string, HookEvent> = new Map([
  ...events("PreToolUse PostToolUse PostToolUseFailure PermissionDenied", {
    matcher: "tool",
    types: ALL,
    takesIf: true,
  }),
  ...events("PermissionRequest", { matcher: "tool", types: [...PROGRAMS, "prompt"], takesIf: true }),
  ...events("PreSkillShellCommand", { matcher: ["Bash", "PowerShell"], types: PROGRAMS, takesIf: true }),
  ...events("SessionStart", {
    matcher: ["startup", "resume", "clear", "compact", "fork"],
    types: ["command", "mcp_tool"],
  }),
  ...events("SessionEnd", { matcher: ["clear", "resume", "logout", "prompt_input_exit", "other"], types: PROGRAMS }),
  ...events("Setup", { matcher: ["init", "maintenance"], types: ["command", "mcp_tool"] }),
  ...events("PreCompact PostCompact", { matcher: ["manual", "auto"], types: PROGRAMS }),
  ...events("ConfigChange", {
    matcher: ["user_settings", "project_settings", "local_settings", "policy_settings", "skills"],
    types: PROGRAMS,
  }),
  ...events("InstructionsLoaded", {
    matcher: ["session_start", "nested_traversal", "path_glob_match", "include", "compact"],
    types: PROGRAMS,
  }),
  ...events("DirectoryAdded", { matcher: ["slash_command", "register_repo_root"], types: PROGRAMS }),
  ...events("SubagentStop UserPromptExpansion", { matcher: "open", types: ALL }),
  ...events("SubagentStart PreModelSwitch PostModelSwitch Notification StopFailure", {
    matcher: "open",
    types: PROGRAMS,
  }),
  ...events("FileChanged Elicitation ElicitationResult Interrupt", { matcher: "open", types: PROGRAMS }),
  ...events("UserPromptSubmit PostToolBatch Stop TeammateIdle TaskCreated TaskCompleted", {
    matcher: "ignored",
    types: ALL,
  }),
  ...events("WorktreeCreate WorktreeRemove MessageDisplay CwdChanged", { matcher: "ignored", types: PROGRAMS }),
]);

/** The text fields that each type of handler needs. */
export const HOOK_REQUIRED_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["command", ["command"]],
  ["http", ["url"]],
  ["mcp_tool", ["server", "tool"]],
  ["prompt", ["prompt"]],
  ["agent", ["prompt"]],
]);

/** The fields of a handler of any type. */
export const HOOK_FIELDS =
  `type timeout statusMessage once if onFailure command args shell async asyncRewake url headers allowedEnvVars server
  tool input prompt model continueOnBlock`.split(/\s+/);
