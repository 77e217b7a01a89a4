export const PLUGIN_MANIFEST = ".claude-plugin/plugin.json";
export const MARKETPLACE_MANIFEST = ".claude-plugin/marketplace.json";
/** Loaded without being named in the manifest. */
export const DEFAULT_HOOKS_FILE = "hooks/hooks.json";

/** The keys that say where components are. Each `replaces` its default folder, or adds to it. */
export const COMPONENT_KEYS: ReadonlyMap<string, { replaces: boolean }> = new Map([
  ["skills", { replaces: false }],
  ["commands", { replaces: true }],
  ["agents", { replaces: true }],
  ["hooks", { replaces: false }],
  ["mcpServers", { replaces: false }],
  ["lspServers", { replaces: false }],
  ["outputStyles", { replaces: true }],
  ["workflows", { replaces: true }],
]);

/** The host strips any other top-level key. */
export const MANIFEST_KEYS = [
  ...`$schema name displayName version description author homepage repository license keywords metadata icon
  documentationUrl supportUrl privacyPolicyUrl termsOfServiceUrl defaultEnabled engines network dependencies types
  channels userConfig experimental settings`.split(/\s+/),
  ...COMPONENT_KEYS.keys(),
];

/** The keys that only describe a plugin, and change nothing about what is installed or loaded. */
export const DESCRIPTIVE_KEYS =
  `displayName description author homepage repository license keywords icon documentationUrl supportUrl
  privacyPolicyUrl termsOfServiceUrl category tags`.split(/\s+/);

/** What a marketplace entry takes besides a manifest's keys. */
export const ENTRY_KEYS = ["source", "category", "tags", "strict", "relevance", "headers", "headersHelper"];

export const USER_CONFIG_TYPES = ["string", "number", "boolean", "directory", "file"] as const;

/** The text fields that each kind of remote plugin source needs. */
export const PLUGIN_SOURCE_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["github", ["repo"]],
  ["url", ["url"]],
  ["git-subdir", ["url", "path"]],
  ["npm", ["package"]],
  ["archive", ["url"]],
  ["command", ["command"]],
]);

export const RESERVED_MARKETPLACE_NAME = /^(?:inline|builtin|skills-dir|synced|claudeai-.*)$/;

export const REMOTE_MCP_TYPES = ["http", "streamable-http", "sse", "ws"];

/** Any other key in a language server's config stops the plugin from loading. */
export const LSP_SERVER_KEYS =
  `command extensionToLanguage args transport env initializationOptions settings workspaceFolder startupTimeout
  shutdownTimeout requestTimeout restartOnCrash maxRestarts diagnostics`.split(/\s+/);

/** Some of the host's own commands. Without a prefix these names work whatever a plugin ships or drops. */
export const HOST_COMMANDS =
  `agents batch clear compact config context cost debug doctor export help hooks init loop mcp memory model permissions
  plan plugin recap resume review rewind security-review simplify skills status tasks usage`.split(/\s+/);
