// What the manifests of each ecosystem declare. A manifest that cannot be parsed declares nothing that is known.
import { paths } from "@audit/core";
import { parse as parseToml } from "smol-toml";

export type ScriptRunner = "package" | "make" | "just" | "python" | "cargo";

type Table = Record<string, unknown>;

export interface Manifest {
  name?: string | undefined;
  scripts: string[];
  /** Names with their version requirements. The runtime is one of them. */
  dependencies: [name: string, requirement: string][];
}

const RUNNER_FILES: Record<ScriptRunner, RegExp> = {
  package: /(?:^|\/)(?:package|deno)\.json$/,
  make: /(?:^|\/)(?:GNUmakefile|[Mm]akefile|[^/]+\.mk)$/,
  just: /(?:^|\/)(?:\.?[Jj]ustfile|[^/]+\.just)$/,
  python: /(?:^|\/)(?:pyproject\.toml|Pipfile)$/,
  cargo: /(?:^|\/)(?:Cargo\.toml|\.cargo\/config\.toml)$/,
};
const DEPENDENCY_FILES =
  /(?:^|\/)(?:package\.json|pyproject\.toml|Pipfile|requirements[\w.-]*\.txt|go\.mod|Cargo\.toml|[^/]+\.csproj|Directory\.Packages\.props|\.nvmrc|\.node-version|\.python-version)$/;
const LOCKFILES =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lock|Cargo\.lock|poetry\.lock|uv\.lock|pdm\.lock)$/;

export const declaresScripts = (runner: ScriptRunner, file: string): boolean => RUNNER_FILES[runner].test(file);
export const declaresDependencies = (file: string): boolean => DEPENDENCY_FILES.test(file);
export const isLockfile = (file: string): boolean => LOCKFILES.test(file);

function at(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => (table as Table | undefined)?.[key], value);
  return typeof found === "object" && found !== null ? (found as Table) : {};
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
const pairsIn = (text: string, pattern: RegExp): [string, string][] =>
  Array.from(text.matchAll(pattern), ([, name = "", requirement = ""]) => [name, requirement]);
const requirementsOf = (...tables: Table[]): [string, string][] =>
  tables.flatMap(Object.entries).map(([name, value]) => [name, textOf(value) ?? textOf(at(value).version) ?? ""]);
const pythonRequirements = (lines: string): [string, string][] =>
  pairsIn(lines, /^([A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *([^;#\n]*)/gm);

function readPackage(json: unknown): Manifest {
  const groups = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies", "engines"];
  return {
    name: textOf(at(json).name),
    scripts: Object.keys({ ...at(json, "scripts"), ...at(json, "tasks") }),
    dependencies: [
      ...requirementsOf(...groups.map((group) => at(json, group))),
      ...pairsIn(textOf(at(json).packageManager) ?? "", /^(\w+)@([\d.]+)/g),
    ],
  };
}

function readPython(toml: Table): Manifest {
  const [project, tool] = [at(toml, "project"), at(toml, "tool")];
  const lists = [
    project.dependencies,
    ...Object.values({ ...at(project, "optional-dependencies"), ...at(toml, "dependency-groups") }),
  ];
  const poetryGroups = Object.values(at(tool, "poetry", "group")).map((group) => at(group, "dependencies"));
  const scripts = [
    at(project, "scripts"),
    at(tool, "poetry", "scripts"),
    at(tool, "pdm", "scripts"),
    at(tool, "poe", "tasks"),
    at(tool, "hatch", "envs", "default", "scripts"),
    at(toml, "scripts"),
  ];
  return {
    name: textOf(project.name),
    scripts: scripts.flatMap(Object.keys),
    dependencies: [
      ...pythonRequirements(
        lists
          .flat()
          .flatMap((entry) => textOf(entry) ?? [])
          .join("\n"),
      ),
      ...requirementsOf(
        at(tool, "poetry", "dependencies"),
        ...poetryGroups,
        at(toml, "packages"),
        at(toml, "dev-packages"),
      ),
      ...requirementsOf(project["requires-python"] ? { python: project["requires-python"] } : {}),
    ],
  };
}

function readCargo(toml: Table): Manifest {
  const name = textOf(at(toml, "package").name);
  const rust = at(toml, "package")["rust-version"] ?? at(toml, "workspace", "package")["rust-version"];
  const binaries = Object.values(at(toml, "bin")).flatMap((bin) => textOf(at(bin).name) ?? []);
  const groups = ["dependencies", "dev-dependencies", "build-dependencies"].map((group) => at(toml, group));
  return {
    name,
    scripts: [...(name ? [name] : []), ...binaries, ...Object.keys(at(toml, "alias"))],
    dependencies: requirementsOf(...groups, at(toml, "workspace", "dependencies"), rust ? { rust } : {}),
  };
}

function targetsIn(file: string, text: string): string[] {
  if (declaresScripts("just", file))
    return pairsIn(text, /^(?:alias +([\w-]+) *:=|@?([A-Za-z_][\w-]*)(?: [^:\n]*)?:(?!=))/gm).map((pair) =>
      pair.join(""),
    );
  return pairsIn(text, /^([\w/%$][^:=#\n]*)::?(?!=)/gm).flatMap(([targets]) => targets.trim().split(/\s+/));
}

function dependenciesIn(name: string, text: string): Manifest["dependencies"] {
  if (name === "go.mod") return pairsIn(text, /^(?:require |\t| +)?(go|[^\s.]+\.\S+) v?(\d\S*)/gm);
  if (name.startsWith("requirements")) return pythonRequirements(text);
  if (name.startsWith(".")) return [[name === ".python-version" ? "python" : "node", text.trim()]];
  return pairsIn(text, /<Package(?:Reference|Version) Include="([^"]+)" Version="([^"]+)"/g);
}

/** `undefined` for a manifest with a syntax error. */
export function readManifest(file: string, content: string): Manifest | undefined {
  const name = paths.basename(file);
  const text = content.replace(/\r\n?/g, "\n");
  try {
    if (name.endsWith(".json")) return readPackage(JSON.parse(text));
    if (declaresScripts("python", file)) return readPython(parseToml(text));
    if (declaresScripts("cargo", file)) return readCargo(parseToml(text));
  } catch {
    return undefined;
  }
  return declaresDependencies(file)
    ? { scripts: [], dependencies: dependenciesIn(name, text) }
    : { scripts: targetsIn(file, text), dependencies: [] };
}

/** The versions that a lockfile of any of these formats pins a package at. */
export function lockedVersions(lockfile: string, name: string): string[] {
  const literal = name.replace(/[^\w]/g, "\\$&");
  const forms = [
    String.raw`["'/ ]${literal}@(\d[\d.]*)`,
    String.raw`node_modules/${literal}": \{\s+"version": "([\d.]+)`,
    String.raw`^"?${literal}@.*\s+version:? "?([\d.]+)`,
    String.raw`^name = "${literal}"\s+version = "([\d.]+)`,
  ];
  return Array.from(lockfile.matchAll(new RegExp(forms.join("|"), "gim")), (match) => match.slice(1).join(""));
}
