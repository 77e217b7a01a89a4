// Installed marketplaces are other people's repositories: no value in them may lead outside its own clone.
import { InputError, JsonDocument, paths } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";
import { committedAmong } from "./installed.ts";
import { onceEach, type SkillFile, skillIn, type ThirdParty } from "./skill-files.ts";

export interface PluginSkills {
  skills: SkillFile[];
  /** Why a marketplace or an entry was passed over. */
  warnings: string[];
  /** The plugins of every marketplace that could be read. */
  available: string[];
}

type Json = Record<string, unknown>;

const MARKETPLACE_NAME = /^[A-Za-z0-9][A-Za-z0-9._-]*$/;
const RELATIVE_PATH = /^(?:\.\/?|(?:\.\/)?[A-Za-z0-9][A-Za-z0-9._/-]*)$/;

const objectOf = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});
const textOf = (...values: unknown[]): string | undefined =>
  values.find((value): value is string => typeof value === "string" && value !== "");

/** The committed skills of a plugin, from the clone of each installed marketplace that lists it. */
export async function pluginSkills(name: string, pluginsDir: string, workspace: Workspace): Promise<PluginSkills> {
  const result: PluginSkills = { skills: [], warnings: [], available: [] };
  const read = (path: string): Json => {
    const source = workspace.readIfPresent(path);
    return objectOf(source && new JsonDocument(source).value);
  };

  for (const [marketplace, known] of Object.entries(read(paths.join(pluginsDir, "known_marketplaces.json")))) {
    try {
      if (!MARKETPLACE_NAME.test(marketplace) || marketplace.includes(".."))
        throw new InputError(JSON.stringify(marketplace), "not a valid marketplace name");
      const { installLocation, source } = objectOf(known);
      const locations = [toPosix(textOf(installLocation) ?? ""), paths.join(pluginsDir, "marketplaces", marketplace)];
      const location = locations.find((path) => paths.isAbsolute(path) && workspace.kindOf(path) === "folder");
      const clone = location && workspace.files.realPath(location);
      if (!clone) throw new InputError(marketplace, "its clone is missing");

      const manifest = read(within(clone, clone, ".claude-plugin/marketplace.json", workspace) ?? clone);
      for (const entry of Array.isArray(manifest.plugins) ? manifest.plugins.map(objectOf) : []) {
        if (typeof entry.name === "string") result.available.push(entry.name);
        if (entry.name !== name) continue;
        const { repo, url } = objectOf(source);
        const origin = {
          plugin: name,
          marketplace,
          clone,
          sourceRepo: textOf(entry.homepage, entry.repository, repo, url),
        };
        const found = await skillsOf(entry, textOf(objectOf(manifest.metadata).pluginRoot), origin, workspace);
        if (typeof found === "string") result.warnings.push(found);
        else result.skills.push(...found);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.warnings.push(`Skipped a marketplace: ${error.message}.`);
    }
  }
  return result;
}

/** The real path of something in the clone; `undefined` when it is missing. Throws when it leads outside. */
function within(clone: string, base: string, path: string, workspace: Workspace): string | undefined {
  const real = workspace.files.realPath(paths.join(base, path));
  if (real && !paths.isInside(clone, real))
    throw new InputError(paths.join(base, path), "it leads outside the marketplace's clone");
  return real;
}

function checked(value: unknown, { marketplace, plugin }: ThirdParty): string {
  if (typeof value === "string" && RELATIVE_PATH.test(value) && !value.includes("..")) return value;
  throw new InputError(marketplace, `${JSON.stringify(value)} is not a valid path for plugin ${plugin}`);
}

async function skillsOf(
  entry: Json,
  pluginsFolder: string | undefined,
  origin: ThirdParty,
  workspace: Workspace,
): Promise<SkillFile[] | string> {
  const { plugin, marketplace, clone } = origin;
  if (typeof entry.source === "object" && entry.source !== null) {
    return `Plugin ${plugin} uses an external (git-subdir/url) source. Only the plugins inside a marketplace's own repository are audited.`;
  }
  const source = checked(entry.source, origin);
  if (!workspace.repositoryOf(clone)) {
    return `Plugin ${plugin} lives in a non-git marketplace (${marketplace}). Only marketplaces that are git clones are audited.`;
  }
  const prefix = pluginsFolder && !source.startsWith(".") ? checked(pluginsFolder, origin) : "";
  const root = within(clone, clone, paths.join(prefix, source), workspace);
  if (!root) return `Plugin ${plugin} is missing from the clone of ${marketplace}.`;

  // Plugins that share one root are told apart by their own lists; otherwise a list adds to the default folder.
  const listed = [entry.skills ?? []].flat().map((path) => checked(path, origin));
  const places = listed.length > 0 && root === clone ? listed : ["skills", ...listed];
  const folders = places.flatMap((place) => {
    const folder = within(clone, root, place, workspace);
    if (!folder || workspace.kindOf(folder) !== "folder") return [];
    if (workspace.kindOf(paths.join(folder, "SKILL.md"))) return [folder];
    return workspace.files
      .list(folder)
      .map(({ name }) => paths.join(folder, name))
      .sort();
  });

  const files = [...folders, ...(folders.length === 0 ? [root] : [])].flatMap((folder) => {
    const file = paths.join(folder, "SKILL.md");
    const real = workspace.kindOf(file) && workspace.files.realPath(file);
    return real && paths.isInside(clone, real) ? [real] : [];
  });
  const committed = await committedAmong(files, workspace);
  const skills = [...committed].map(
    (file): SkillFile => ({
      ...skillIn(paths.dirname(file), workspace),
      scope: "plugin",
      pluginRoot: root,
      thirdParty: origin,
    }),
  );
  return skills.length > 0
    ? onceEach(skills, workspace)
    : `Plugin ${plugin} has no tracked SKILL.md in ${marketplace}.`;
}
