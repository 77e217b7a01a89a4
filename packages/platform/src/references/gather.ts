import { cached, groupBy, nearMiss, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Commit, Workspace } from "@audit/repo";
import { HOST_COMMANDS } from "../facts/plugins.ts";
import { BUILT_IN_AGENTS } from "../facts/skills.ts";
import type { LoadedFrontmatter } from "../frontmatter/read.ts";
import { answersTo, Catalog } from "./catalog.ts";
import { defaultNameOf, kindByLayout } from "./components.ts";
import { dropLaterMentions } from "./later-mentions.ts";
import { looseMentions, type Mention, orderedMentions, qualifiedMentions } from "./mentions.ts";
import { isOfAnotherTime, isRecord, isUnderOldHeading, lineAround } from "./tense.ts";

export interface ReferenceScope {
  document: MarkdownDocument;
  /** With it, `agent:` and `skills:` are checked too. */
  frontmatter?: LoadedFrontmatter | undefined;
  pluginRoot?: string | undefined;
}

export interface ReferenceOptions {
  workspace: Workspace;
  /** The user's `~/.claude`. A name that it provides is not missing. */
  configDir?: string | undefined;
}

export interface DanglingMention extends Mention {
  /** Why absence alone counts: the name has the plugin's prefix, the plugin preloads it, or it is in its inventory. */
  proof?: "namespace" | "preload" | "inventory" | undefined;
  /** What git says became of it. */
  removal?: { commit: Commit; wasAgent: boolean; renamedTo?: string | undefined; isCertain: boolean } | undefined;
  /** A near name that exists. A hint, not proof. */
  similar?: string | undefined;
}

/** The input of the reference rules: a document, and the names in it that nothing provides. */
export interface ReferringDocument extends ReferenceScope {
  dangling: DanglingMention[];
}

const MAY_BE_COMPONENT = /\/SKILL\.md$|(?:agents|commands)\//;
const ADMITTED = /\| *\W{0,3}(?:todo|tbd|wip|planned|coming soon)\W{0,3} *\||\bno longer exists?\b/i;
const MOVED_OUT =
  /\b(?:mov|migrat|extract|promot|relocat)\w*\b.*\b(?:to|into) .*(?:\b(?:global|user|personal|home|repo(?:sitory)?)\b|~\/)/i;
const CLONES = /\bgit clone\b/;
const INVENTORY = /\/(?:README|CLAUDE|AGENTS|[^/]*(?:registry|catalog|index))\.md$/i;

/** Looks up the agents, skills and commands that documents name. Git is asked once, about those that are not found. */
export async function gatherReferences(
  scopes: readonly ReferenceScope[],
  options: ReferenceOptions,
): Promise<ReferringDocument[]> {
  const finder = new Finder(options);
  const referring = scopes.map((scope) => ({ ...scope, dangling: finder.danglingIn(scope) }));
  const open = referring.flatMap((scope) =>
    scope.dangling.flatMap((mention) => finder.formerOwnersOf(scope, mention).map((owner) => ({ mention, owner }))),
  );
  for (const [owner, entries] of groupBy(open, (entry) => entry.owner)) {
    const mentions = entries.map(({ mention }) => mention);
    await addRemovals(mentions, owner, finder, options.workspace);
  }
  // Reading the words around a name is slow, and most names are by now without proof.
  for (const scope of referring)
    scope.dangling = scope.dangling.filter(
      (mention) => (mention.removal || mention.proof || mention.form === "field") && isCurrent(scope.document, mention),
    );
  await dropLaterMentions(referring, options.workspace);
  return referring;
}

class Finder {
  readonly #options: ReferenceOptions;
  readonly #catalogs = new Map<string, Catalog>();

  constructor(options: ReferenceOptions) {
    this.#options = options;
  }

  /** The plugin and the project that a document belongs to, nearest first. */
  ownersOf({ document, pluginRoot }: ReferenceScope): Catalog[] {
    const top = this.#options.workspace.repositoryOf(paths.dirname(document.path));
    const nearest = /^(.*\/\.claude)\//.exec(document.path)?.[1] ?? /^(.*)\/skills\//.exec(document.path)?.[1];
    const roots = new Set([pluginRoot ?? nearest, top && paths.join(top, ".claude")]);
    return [...roots].flatMap((root) => (root ? this.#catalog(root) : []));
  }

  /** A plugin's pages are read in other projects, so a name in their prose is not one of this project's own. */
  formerOwnersOf(scope: ReferenceScope, { form }: Mention): Catalog[] {
    const owners = this.ownersOf(scope);
    const isShipped = scope.pluginRoot && !scope.document.path.endsWith("/CLAUDE.md");
    return isShipped && form === "prose" ? owners.slice(0, 1) : owners;
  }

  /** Whether a file elsewhere in the repository, such as in a sibling plugin, provides the name. */
  isElsewhere({ kind, name }: Mention, owner: Catalog): boolean {
    const { workspace } = this.#options;
    const suffixes = kind === "agent" ? [`/agents/${name}.md`] : [`/${name}/SKILL.md`, `/commands/${name}.md`];
    const { files } = workspace.walk(workspace.repositoryOf(owner.root) ?? owner.root);
    return files.some((path) => suffixes.some((suffix) => path.endsWith(suffix)));
  }

  danglingIn(scope: ReferenceScope): DanglingMention[] {
    const { document, pluginRoot } = scope;
    const plugin = pluginRoot ? this.#catalog(pluginRoot) : undefined;
    const mentions = mentionsIn(scope, plugin?.namespace);
    if (mentions.length === 0) return [];
    const { configDir, workspace } = this.#options;
    const owners = this.ownersOf(scope);
    const top = workspace.repositoryOf(paths.dirname(document.path));
    const base = [pluginRoot, top].find((root) => root && paths.isInside(root, document.path));
    if (isRecord(document.path, base ?? paths.dirname(document.path))) return [];

    // A skill that fetches a repository lists what is in that one.
    const isAboutAnother = document.path.endsWith("/SKILL.md") && CLONES.test(document.text);
    const catalogs = configDir ? [...owners, this.#catalog(configDir)] : owners;
    const missing = mentions.filter((mention) => !isProvided(mention, catalogs, plugin));
    const rowsOf = (list: Mention[], { table }: Mention): number => list.filter((row) => row.table === table).length;
    const proofOf = (mention: Mention): DanglingMention["proof"] => {
      if (!plugin) return undefined;
      if (mention.namespace) return plugin.hasNamesake ? undefined : "namespace";
      if (mention.form === "field" && mention.kind === "skill")
        return plugin.hasDependencies || plugin.holdsFileFor(mention.name) || this.isElsewhere(mention, plugin)
          ? undefined
          : "preload";
      const isListed = mention.form === "row" && INVENTORY.test(document.path);
      const isMostlyOurs = isListed && rowsOf(missing, mention) * 3 <= rowsOf(mentions, mention);
      return isMostlyOurs && !this.isElsewhere(mention, plugin) ? "inventory" : undefined;
    };
    return missing
      .filter((mention) => !isHostCommand(mention))
      .filter((mention) => !(isAboutAnother && mention.form === "row"))
      .map((mention) => {
        const proof = proofOf(mention);
        const mayHint = proof !== undefined || mention.form === "field";
        return {
          ...mention,
          proof,
          similar: mayHint ? nearMiss(mention.name, owners[0]?.pathNames(mention.kind) ?? []) : undefined,
        };
      });
  }

  #catalog(root: string): Catalog {
    return cached(this.#catalogs, root, () => new Catalog(root, this.#options.workspace));
  }
}

/** Each place once, in its strongest form, and none from another plugin's namespace. */
function mentionsIn({ document, frontmatter, pluginRoot }: ReferenceScope, namespace: string | undefined): Mention[] {
  const all = [
    ...orderedMentions(document, frontmatter),
    ...(pluginRoot || document.path.includes("/.claude/") ? looseMentions(document) : []),
    ...(namespace ? qualifiedMentions(document, namespace) : []),
  ];
  if (all.length === 0) return all;
  return [...groupBy(all, ({ span }) => span.start).values()]
    .map(([strongest]) => strongest)
    .filter((mention) => mention.namespace === undefined || mention.namespace === namespace);
}

function isHostCommand({ kind, form, name, namespace }: Mention): boolean {
  return kind === "skill" && !namespace && form !== "field" && HOST_COMMANDS.includes(name);
}

function isProvided({ kind, form, name, written }: Mention, catalogs: Catalog[], plugin: Catalog | undefined): boolean {
  if (kind !== "skill" && BUILT_IN_AGENTS.some((agent) => agent.toLowerCase() === name.toLowerCase())) return true;
  // A file may be named with its prefix.
  if (written !== name && plugin?.has(kind, written)) return true;
  if (form === "field" || form === "call") return catalogs.some((catalog) => catalog.has(kind, name));
  // People are loose about which kind a thing is.
  const isKnown = catalogs.some((catalog) => catalog.has(kind, name) || catalog.has("any", name));
  return isKnown || (kind !== "skill" && plugin !== undefined && plugin.holdsFileFor(name));
}

function isCurrent(document: MarkdownDocument, { form, span }: Mention): boolean {
  if (form === "field" || form === "list") return true;
  // A row's other cells describe the component, in any words; only a mark on the row itself says that it is gone.
  const line = lineAround(document, span.start);
  if (ADMITTED.test(line)) return false;
  if (form !== "row") return !isOfAnotherTime(document, span);
  return (
    !/[|(*_] ?(?:removed|retired|deprecated|planned|renamed)\b/i.test(line) && !isUnderOldHeading(document, span.start)
  );
}

/** Whether a component left for a place where its bare name still means something. `page` is the plain file that it became. */
function livesOn({ name, form }: Mention, { subject }: Commit, page: string | undefined): boolean {
  if (MOVED_OUT.test(subject)) return true;
  return (form === "prose" || form === "row") && page !== undefined && page.includes(`skills/${name}/`);
}

async function addRemovals(
  mentions: DanglingMention[],
  owner: Catalog,
  finder: Finder,
  workspace: Workspace,
): Promise<void> {
  const history = await workspace.history(owner.root);
  if ("unavailable" in history) return;
  const prefix = owner.root === history.root ? "" : `${paths.display(history.root, owner.root)}/`;
  const kindOf = (path: string) => kindByLayout(owner.root, paths.join(history.root, path));
  const once = [...(await history.log()).paths].filter(
    (path) => path.startsWith(prefix) && MAY_BE_COMPONENT.test(path) && kindOf(path),
  );
  const byName = groupBy(once, defaultNameOf);
  const filesOf = ({ name, kind }: Mention): string[] =>
    (byName.get(name) ?? []).filter((path) => answersTo(kindOf(path), kind));
  const fates = await history.fates([...new Set(mentions.flatMap(filesOf))]);

  for (const mention of mentions.filter(({ removal }) => !removal)) {
    const ends = filesOf(mention).flatMap((path) => {
      const fate = fates.get(path);
      const commit = fate?.deletedIn ?? fate?.moves.at(-1)?.commit;
      return fate && commit ? [{ path, fate, commit }] : [];
    });
    const [last] = ends.sort((a, b) => b.commit.date.getTime() - a.commit.date.getTime());
    // Without a prefix, the name still works when another plugin took it over.
    if (!last || (!mention.namespace && finder.isElsewhere(mention, owner))) continue;
    const { path, fate, commit } = last;
    if (!mention.namespace && livesOn(mention, commit, fate.path && !kindOf(fate.path) ? fate.path : undefined))
      continue;
    const successor = fate.path && answersTo(kindOf(fate.path), mention.kind) ? fate.path : undefined;
    const renamedTo = successor && owner.nameOf(paths.join(history.root, successor));
    mention.removal = {
      commit,
      wasAgent: kindOf(path) === "agent",
      renamedTo: renamedTo && owner.has(mention.kind, renamedTo) ? renamedTo : undefined,
      isCertain: fate.moves.every(({ proof }) => proof !== "name"),
    };
  }
}
