// A plugin's components, in the form that the rules of the libraries take.
import { paths, type SourceText } from "@audit/core";
import { type AgentDefinition, gatherReferences, referenceRules } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";
import { type Page, pagesOf } from "../pages.ts";
import { defineSource, type Source } from "../source.ts";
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

/** The names of agents, skills and commands on some of the pages. Each page's belong to that page's dimension. */
export function referencesOn(isWanted: (page: Page) => boolean): Source {
  return defineSource({
    gather(target) {
      const { reader, options, plugins } = target;
      // A marketplace of one plugin speaks for that plugin.
      const only = plugins.length === 1 ? plugins[0]?.root : undefined;
      const scopes = pagesOf(target)
        .filter(isWanted)
        .map(({ document, owner, kind }) => ({
          document,
          pluginRoot: owner ? owner.pluginRoot : only,
          frontmatter: kind && reader.frontmatter(document),
        }));
      return gatherReferences(scopes, options);
    },
    rules: referenceRules,
  });
}
