import { causeOf, describeLeftOut, InputError, type LeftOut, listOf, paths, Refusal } from "@audit/core";
import {
  findSkillsUnder,
  type HostLocations,
  ignoredAmong,
  installedSkills,
  pluginSkills,
  type SkillFile,
} from "@audit/platform";

/** What `audit skills` was asked for. */
export interface SkillQuery {
  nameOrPath?: string | undefined;
  /** A glob over skill names, with `*` and `?`. */
  scope?: string | undefined;
  scopeOnly?: string | undefined;
  plugin?: string | undefined;
}

export interface SkillSelection {
  /** The folder that was searched, or the flags that chose the skills. It names the audit in reports and history. */
  target: string;
  skills: SkillFile[];
  /** The path that was asked for. If it is a page, that is read even when its skill never names it. */
  path?: string;
  /** Left out because git ignores them. */
  excluded: SkillFile[];
  problems: InputError[];
  leftOut: LeftOut[];
  warnings: string[];
}

export const ABORT = {
  unmatched: "[ABORT — UNMATCHED SCOPE]",
  sharedFile: "[ABORT — SHARED FILE MISSING]",
  user: "[ABORT — USER ABORT]",
  unlabeled: "[ABORT — UNLABELED]",
};

type Locations = HostLocations & { pluginsDir?: string | undefined };

const NAME = /^[a-z][a-z0-9-]*$/;
const unmatched = (...lines: string[]): Refusal => new Refusal(`${ABORT.unmatched} ${lines.join("\n")}`);
const namesOf = (skills: readonly SkillFile[]): string =>
  [...new Set(skills.map(({ name }) => name))].join(",") || "none";

/** The skills and commands under a path, which may be none. */
export function skillsUnder(path: string, { workspace }: Pick<HostLocations, "workspace">): SkillSelection {
  return { target: path, path, ...findSkillsUnder(path, workspace), excluded: [], warnings: [] };
}

/** The skills that a query means. Throws a Refusal when it is invalid or means none. */
export async function selectSkills(query: SkillQuery, locations: Locations): Promise<SkillSelection> {
  try {
    const { nameOrPath, plugin } = query;
    const isPath = nameOrPath !== undefined && namesAPath(nameOrPath, query, locations);
    validate(query, isPath);
    await locations.workspace.prepare(paths.resolve(locations.cwd, isPath ? nameOrPath : ".claude/skills"));
    if (isPath) return atPath(nameOrPath, query, locations);
    return plugin === undefined ? await fromScopes(query, locations) : await fromPlugin(plugin, query, locations);
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) throw error;
    throw new Refusal(`${ABORT.unlabeled} ${causeOf(error)}`);
  }
}

/** An installed skill's name wins over a folder of the same name. */
function namesAPath(written: string, { plugin, scopeOnly }: SkillQuery, locations: Locations): boolean {
  if (/^\.|\//.test(written)) return true;
  if (
    plugin !== undefined ||
    scopeOnly !== undefined ||
    !locations.workspace.kindOf(paths.resolve(locations.cwd, written))
  )
    return false;
  return !installedSkills(locations).skills.some(({ name }) => name === written);
}

function validate({ nameOrPath, scope, scopeOnly, plugin }: SkillQuery, isPath: boolean): void {
  const invalid = (what: string, value: string, valid: string): Refusal =>
    new Refusal(`Invalid ${what} ${JSON.stringify(value)}. ${valid}`);
  if (nameOrPath !== undefined && !isPath && scope !== undefined)
    throw new Refusal("Cannot combine bare skill name and --scope. Use one or the other.");
  if (plugin !== undefined && scopeOnly !== undefined) throw new Refusal("Cannot combine --plugin with --scope-only.");
  if (isPath && (plugin ?? scopeOnly) !== undefined)
    throw new Refusal(`Cannot combine a path with ${plugin === undefined ? "--scope-only" : "--plugin"}.`);
  if (nameOrPath !== undefined && !isPath && !NAME.test(nameOrPath)) {
    throw invalid(
      "skill name",
      nameOrPath,
      "A name has lower-case letters, digits and hyphens, and no such path exists.",
    );
  }
  if (scope !== undefined && !/^[\w*?][\w*?-]*$/.test(scope))
    throw invalid("--scope value", scope, "It may hold letters, digits, _, -, * and ?.");
  if (scopeOnly !== undefined && !/^(?:personal|project)$/.test(scopeOnly))
    throw invalid("--scope-only value", scopeOnly, "Valid values: personal, project.");
  if (plugin !== undefined && !/^[a-z0-9][a-z0-9-]*$/.test(plugin))
    throw invalid("--plugin value", plugin, "A name has lower-case letters, digits and hyphens.");
}

function matching(skills: readonly SkillFile[], name: string | undefined, glob = "*"): SkillFile[] {
  const pattern = new RegExp(`^${glob.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "s");
  return skills.filter((skill) => (name === undefined ? pattern.test(skill.name) : skill.name === name));
}

function flagsOf({ nameOrPath, scope, scopeOnly, plugin }: SkillQuery): string {
  const flags = Object.entries({ plugin, scope, "scope-only": scopeOnly }).flatMap(([flag, value]) =>
    value ? `--${flag}=${value}` : [],
  );
  return [...(nameOrPath ? [nameOrPath] : []), ...flags].join(" ");
}

function atPath(written: string, query: SkillQuery, locations: Locations): SkillSelection {
  const path = paths.resolve(locations.cwd, written);
  if (!locations.workspace.files.stat(path)) throw new InputError(written, "no such file or folder");
  const found = skillsUnder(path, locations);
  const skills = matching(found.skills, undefined, query.scope);
  if (skills.length + found.problems.length === 0)
    throw unmatched(
      `No skill or slash command matches ${flagsOf(query)}.`,
      ...describeLeftOut(found.leftOut, locations.cwd),
    );
  return { ...found, skills, target: query.scope ? `${path} --scope=${query.scope}` : path };
}

const maintainedElsewhere = ({ path }: SkillFile): LeftOut => ({
  path,
  reason: "ignored by git",
  remedy: "To audit a skill that git ignores, give the path of its folder.",
});

async function fromScopes(query: SkillQuery, locations: Locations): Promise<SkillSelection> {
  const { nameOrPath: name, scope, scopeOnly } = query;
  const { skills: all, warnings, leftOut: unreached } = installedSkills(locations);
  const named = matching(all, name, scope);
  const inScope = named.filter((skill) => !scopeOnly || skill.scope === scopeOnly);
  if (name && named[0] && inScope.length === 0) {
    const other = named[0].scope;
    throw unmatched(
      `Skill ${name} not found in ${scopeOnly} scope (exists in ${other}: drop --scope-only or use --scope-only=${other}).`,
    );
  }

  const excluded = await ignoredAmong(inScope, locations.workspace);
  const skills = inScope.filter((skill) => !excluded.includes(skill));
  const leftOut = [
    ...(name || scope || scopeOnly === "personal" ? [] : unreached),
    ...excluded.map(maintainedElsewhere),
  ];
  if (skills.length > 0)
    return { target: flagsOf(query) || "installed", skills, excluded, problems: [], leftOut, warnings };
  if (name && excluded[0]) {
    throw unmatched(
      `${name} is gitignored in ${excluded[0].scope} (externally maintained) — audit skills audits repo-owned skills only.`,
    );
  }
  const inLevel = (level: string): string => `${level}=${namesOf(all.filter((skill) => skill.scope === level))}`;
  const asked = flagsOf(query);
  const ignored = excluded.length > 0 ? ` Excluded (gitignored): ${namesOf(excluded)}.` : "";
  const hint = asked ? "" : " To audit a folder of skills, name it: audit skills .";
  throw unmatched(
    `No skill ${asked ? `matches ${asked}` : "is installed here"}. Available skills: ${inLevel("personal")} ${inLevel("project")}${ignored}${hint}`,
    ...warnings,
    ...describeLeftOut(unreached, locations.cwd),
  );
}

async function fromPlugin(
  plugin: string,
  query: SkillQuery,
  { workspace, configDir, pluginsDir }: Locations,
): Promise<SkillSelection> {
  const folder = pluginsDir ?? (configDir && paths.join(configDir, "plugins"));
  const {
    skills: all = [],
    warnings = [],
    available = [],
  } = folder ? await pluginSkills(plugin, folder, workspace) : {};
  if (!available.includes(plugin)) {
    throw unmatched(
      `Plugin ${plugin} not found. Available plugins: ${listOf([...new Set(available)].sort(), "and", 60) || "none"}.`,
      ...warnings,
    );
  }
  if (all.length === 0) throw unmatched(`--plugin=${plugin} has no skills to audit.`, ...warnings);
  const skills = matching(all, query.nameOrPath, query.scope);
  if (skills.length === 0)
    throw unmatched(
      `Skill ${query.nameOrPath ?? query.scope} not found in plugin ${plugin}. Available skills: ${namesOf(all)}.`,
    );
  return { target: flagsOf(query), skills, excluded: [], problems: [], leftOut: [], warnings };
}
