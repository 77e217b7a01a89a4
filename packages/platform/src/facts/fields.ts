/** What a frontmatter field holds. */
export type FieldType =
  | { type: "text" | "boolean" | "number" | "list" | "map" | "tools" | "model" }
  | { type: "enum"; values: readonly string[]; orInteger?: boolean };

/** The fields that the host reads from one kind of file. */
export type FieldTable = Readonly<Record<string, FieldType>>;

/** In any letter case. */
export const BOOLEAN_WORDS: Readonly<Record<string, boolean>> = {
  ...{ true: true, yes: true, on: true, 1: true },
  ...{ false: false, no: false, off: false, 0: false },
};

export const EFFORT_LEVELS = ["low", "medium", "high", "xhigh", "max"];

/** The fields of a skill or an agent that decide which tools it has, what runs, or what else loads. */
export const EMPOWERING_FIELDS =
  "allowed-tools tools permissionMode hooks mcpServers skills memory initialPrompt agent shell".split(" ");
