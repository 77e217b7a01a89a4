import type { Span } from "@audit/core";
import { isForOtherHost } from "../discovery/skill-files.ts";
import type { Definition } from "./definition.ts";

/** One entry of a tool list, such as `Bash(git add *)`. */
export interface ToolRule {
  /** The field that lists it. */
  key: string;
  written: string;
  span: Span;
  tool: string;
  /** What is between the parentheses. */
  specifier: string | undefined;
}

/** Another host has other tools. `name.agent.md` is how Copilot names an agent. */
export function namesOtherHostsTools({ document: { path } }: Pick<Definition, "document">): boolean {
  return path.endsWith(".agent.md") || isForOtherHost(path);
}

/** The entries of every tool list in a file's frontmatter. */
export function toolRulesOf({ frontmatter, fields }: Pick<Definition, "frontmatter" | "fields">): ToolRule[] {
  const keys = [...frontmatter.fields.keys()].filter((key) => fields[key]?.type === "tools");
  return keys.flatMap((key) =>
    frontmatter.items(key).map(({ value: written, span }) => {
      const [, tool = written, specifier] = /^([^(]*)\((.*)\)$/s.exec(written) ?? [];
      return { key, written, span, tool, specifier };
    }),
  );
}
