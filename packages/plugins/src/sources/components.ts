// A plugin's components, in the form that the rules of the libraries take.
import { paths, type SourceText } from "@audit/core";
import type { AgentDefinition } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";
import type { StaticTarget } from "../target.ts";

export function agentsOf({ agents: siblings, definitions, pluginRoot, readme }: Owner): AgentDefinition[] {
  const skills = new Map(definitions.filter(({ kind }) => kind === "skill").map((skill) => [nameOf(skill), skill]));
  return siblings.map((agent) => ({ ...agent, pluginRoot, readme, siblings, skills }));
}

function filesRunBy({ hooks, files }: Owner): string[] {
  const run = new Set(
    hooks.flatMap(({ handlers }) => handlers.flatMap(({ scripts }) => scripts.map(({ path }) => path))),
  );
  return files.filter((path) => run.has(path));
}

/** The shell scripts of a plugin that its hooks run. */
export function hookScriptsOf(owner: Owner, { reader }: StaticTarget): SourceText[] {
  return filesRunBy(owner)
    .filter((path) => /^\.(?:ba)?sh$/.test(paths.extname(path)))
    .flatMap((path) => reader.text(path) ?? []);
}

/** Whether the plugin ships a script of this stem, and one that its hooks run names it. */
export function isDispatched(stem: string, owner: Owner, { reader }: StaticTarget): boolean {
  const hasStem = (path: string): boolean => paths.basename(path).startsWith(`${stem}.`);
  const namesIt = (path: string): boolean => Boolean(reader.optionalText(path)?.text.includes(stem));
  const run = filesRunBy(owner);
  return owner.files.some(hasStem) && !run.some(hasStem) && run.some(namesIt);
}
