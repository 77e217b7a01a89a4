import { at, pairsIn, requirementsOf, type Table, textOf, textsOf } from "./data.ts";
import type { Manifest } from "./manifest.ts";

export const pythonRequirements = (lines: string): [string, string][] =>
  pairsIn(lines, /^([A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *([^;#\n]*)/gm);

/** `pyproject.toml` or `Pipfile`. */
export function readPython(toml: Table): Manifest {
  const [project, tool] = [at(toml, "project"), at(toml, "tool")];
  const lists = Object.values({ ...at(project, "optional-dependencies"), ...at(toml, "dependency-groups") });
  const poetry = [at(tool, "poetry"), ...Object.values(at(tool, "poetry", "group"))];
  const programs = [at(project, "scripts"), at(tool, "poetry", "scripts")].flatMap(Object.keys);
  const tasks = [
    at(tool, "pdm", "scripts"),
    at(tool, "poe", "tasks"),
    at(tool, "hatch", "envs", "default", "scripts"),
    at(toml, "scripts"),
  ];
  const { members, exclude } = at(tool, "uv", "workspace");
  return {
    name: textOf(project.name),
    version: textOf(project.version),
    scripts: [...programs, ...tasks.flatMap(Object.keys)],
    dependencies: [
      ...pythonRequirements([project.dependencies, ...lists].flatMap(textsOf).join("\n")),
      ...requirementsOf(...poetry.map((group) => at(group, "dependencies"))),
      ...requirementsOf(at(toml, "packages"), at(toml, "dev-packages")),
      ...requirementsOf(project["requires-python"] ? { python: project["requires-python"] } : {}),
    ],
    programs,
    workspace: { members: textsOf(members), exclude: textsOf(exclude) },
  };
}
