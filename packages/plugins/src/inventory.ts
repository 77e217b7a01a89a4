// What a plugin or a marketplace holds, for comparison with what its documents say.
import { paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { Description } from "./description.ts";
import type { Owner } from "./owner.ts";
import { isOverview, pagesOf } from "./pages.ts";
import type { StaticTarget } from "./target.ts";

export const NOUNS = ["agent", "skill", "command", "plugin"] as const;
export type Noun = (typeof NOUNS)[number];

/** A text that describes some plugins as a whole: the input of the rules about counts and versions. */
export interface Overview {
  /** A page, or a manifest's description. */
  document: MarkdownDocument;
  /** The plugins that it describes. */
  plugins: readonly Owner[];
  /** For each noun, every figure that an honest count could give. The first is the plain one. */
  counts: Record<Noun, number[]>;
  /** The plugins of a marketplace, whose own figures its README may give. */
  parts: { name: string; counts: Record<Noun, number[]> }[];
  /** The current version, and any other that the text could mean. */
  versions: string[];
}

function countsOf(plugins: readonly Owner[], { options }: StaticTarget, listed: number[] = []): Record<Noun, number[]> {
  const definitions = plugins.flatMap((plugin) => plugin.definitions);
  const files = plugins.flatMap((plugin) => plugin.components);
  // Two plugins of a marketplace may list the same file.
  const count = (kind: string): number =>
    new Set(files.filter((file) => file.kind === kind).map(({ path }) => path)).size;
  const summed = (kind: string): number => files.filter((file) => file.kind === kind).length;
  const distinct = (kind: string): number =>
    new Set(
      files
        .filter((file) => file.kind === kind)
        .map(({ path }) => path.replace(/^.*\/(?=[^/]+\/SKILL\.md$)|^.*\/(?!SKILL\.md$)/, "")),
    ).size;
  const invocable = definitions.filter(
    ({ kind, frontmatter }) => kind === "skill" && frontmatter.boolean("user-invocable") !== false,
  ).length;
  const [agents, skills, commands] = [count("agent"), count("skill"), count("command")];
  const extended = plugins.flatMap((plugin) => options.extraAgentsOf?.(plugin) ?? []).length;
  // A `skill.md` in other letter case is the skill audit's finding, and no fault of the count.
  const inAnyCase = plugins.flatMap((plugin) => plugin.files).filter((path) => /\/skills\/.+\/skill\.md$/i.test(path));
  // The host loads a `template.md` among the commands too.
  const inCommands = plugins
    .flatMap(({ files }) => files)
    .filter((path) => /\/commands\/(?!README)[^/]+\.md$/.test(path));
  return {
    agent: [agents + extended, agents, extended, distinct("agent"), summed("agent")],
    skill: [skills, distinct("skill"), summed("skill"), skills + commands, inAnyCase.length, invocable],
    // A skill that the user can invoke is a slash command too.
    command: [commands || invocable, distinct("command"), summed("command"), commands + invocable, inCommands.length],
    plugin: listed,
  };
}

export function overviewsOf(target: StaticTarget): Overview[] {
  const { marketplace, plugins } = target;
  const about = (plugin: Owner) => ({
    counts: countsOf([plugin], target),
    plugins: [plugin],
    parts: [],
    versions: plugin.version ? [plugin.version] : [],
  });
  const { version, metadata } = Object(marketplace?.json.value);
  const ownVersions = [version, metadata?.version].filter((value) => typeof value === "string");
  const [only] = plugins.length === 1 && marketplace?.entries.length === 1 ? plugins : [];
  const counts = countsOf(plugins, target, marketplace ? [marketplace.entries.length, plugins.length] : []);
  // A library may keep its skills in one folder, and put only copies of some into its plugins.
  const library = marketplace && paths.join(marketplace.root, "skills");
  if (library && target.options.workspace.kindOf(library) === "folder")
    counts.skill.push(target.options.workspace.walk(library).files.filter((file) => file.endsWith("/SKILL.md")).length);
  const whole = {
    plugins,
    counts,
    parts: only
      ? []
      : plugins.map((plugin) => ({
          name: plugin.name ?? paths.basename(plugin.root),
          counts: countsOf([plugin], target),
        })),
    versions: only?.version ? [only.version, ...ownVersions, ...applicationVersions(only, target)] : [],
  };

  const documents = pagesOf(target)
    .filter(isOverview)
    .map(({ document, owner }) => {
      const isShared = !owner || (owner.root === marketplace?.root && plugins.length > 1);
      return { document, ...(isShared ? whole : about(owner)) };
    });
  const descriptions = plugins.flatMap((plugin) =>
    plugin.manifests
      .filter((manifest) => target.manifests.includes(manifest) && typeof manifest.fields.description === "string")
      // Entries that share a folder each describe a part of it.
      .filter(({ base }) => base.length === 0 || plugin.manifests.filter((other) => other.base.length > 0).length === 1)
      .map(({ json, base }) => ({
        document: new Description(json.at([...base, "description"])),
        ...about(plugin),
      })),
  );
  const summaries = [["description"], ["metadata", "description"]].flatMap((at) => {
    const span = marketplace?.json.at(at);
    return span?.source.text[span.start] === '"' ? { document: new Description(span), ...whole } : [];
  });
  return [...documents, ...descriptions, ...summaries];
}

/** Above a plugin that an application ships in a subfolder, the README shows the application's version. */
function applicationVersions({ root }: Owner, { folder, reader }: StaticTarget): string[] {
  const text = root === folder ? undefined : reader.optionalText(paths.join(folder, "package.json"))?.text;
  return /"version": *"([^"]+)"/.exec(text ?? "")?.slice(1) ?? [];
}
