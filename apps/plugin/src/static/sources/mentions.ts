import type { Rule } from "@audit/core";
import {
  type ClaimSource,
  gapsIn,
  type JudgedClaim,
  linkKinds,
  prove,
  type StaleFact,
  staleFacts,
} from "@audit/evidence";
import { componentName } from "@audit/platform";
import { type Page, pagesOf } from "../pages.ts";
import { misbasedLinks } from "../rules/misbased-link.ts";
import { pluginPath } from "../rules/stale-plugin-path.ts";
import { defineSource, type Source } from "../source.ts";
import type { StaticTarget } from "../target.ts";

const judged = new WeakMap<StaticTarget, Promise<JudgedClaim[]>>();

async function judgeMentions(target: StaticTarget): Promise<JudgedClaim[]> {
  const { options, plugins } = target;
  // A marketplace of one plugin speaks for that plugin's names.
  const only = plugins.length === 1 ? plugins[0]?.root : undefined;
  const names = componentName(options);
  const kinds = [...linkKinds, misbasedLinks, names, pluginPath];
  const others = kinds.filter((kind) => kind !== names).map(({ name }) => name);
  const sources = pagesOf(target).flatMap(({ document, owner, pluginRoot, bundle }): ClaimSource[] =>
    owner || !only
      ? [{ document, pluginRoot, bundle }]
      : [
          { document, kinds: others },
          { document, pluginRoot: only, kinds: [names.name] },
        ],
  );
  return (await prove(sources, kinds, { workspace: options.workspace })).claims;
}

/** The links, paths or names on some of the pages. Each page's names belong to that page's dimension. */
export function mentionsOn(
  isWanted: (page: Page) => boolean,
  rules: readonly Rule<StaleFact>[],
  areNames: boolean,
): Source {
  const known = new WeakMap<StaticTarget, JudgedClaim[]>();
  return defineSource({
    async gather(target) {
      const all = judged.get(target) ?? judgeMentions(target);
      judged.set(target, all);
      const documents = new Set(pagesOf(target).flatMap((page) => (isWanted(page) ? page.document : [])));
      const claims = (await all).filter(
        ({ claim }) => documents.has(claim.page.document) && (claim.kind === "component") === areNames,
      );
      known.set(target, claims);
      return staleFacts(claims);
    },
    rules,
    unchecked: (target) => gapsIn(known.get(target) ?? []),
  });
}
