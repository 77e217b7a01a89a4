import type { Definition } from "../frontmatter/definition.ts";

/** The input of the agent rules. */
export interface AgentDefinition extends Definition {
  /** Set for a plugin's agent, which the host loads by other rules than a project's. */
  pluginRoot?: string | undefined;
  /** The text of the plugin's README. */
  readme?: string | undefined;
  /** The other agents of the same plugin or project. */
  siblings: readonly Definition[];
  /** The skills of the same plugin or project, by name. */
  skills: ReadonlyMap<string, Definition>;
}
