// Fails when an import points up or across the layers of docs/architecture.md, or escapes its package.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";

/** Top first. A package may import only from the rows below its own. */
const ROWS = [
  ["cli"],
  ["lsp", "mcp"],
  ["suite"],
  ["context", "skills", "instructions", "memory", "plugin", "claims"],
  ["platform"],
  ["runs"],
  ["corpus", "research"],
  ["trace"],
  ["evidence"],
  ["figures"],
  ["permalink"],
  ["workflow"],
  ["report"],
  ["judge"],
  ["ledger"],
  ["snapshot"],
  ["net"],
  ["repo"],
  ["markdown"],
  ["core"],
];

/** These run in a browser, so they take nothing but types from Node or from a package that needs it. */
const PORTABLE = ["core", "markdown", "figures", "permalink"];

const IMPORT = /^(?:import|export)\s+(type\s+)?(?:[^;"]*?\sfrom\s+)?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

const rowOf = (name: string): number => ROWS.findIndex((row) => row.includes(name));

function faultOf(owner: string, specifier: string, typeOnly: boolean, declared: string[]): string | undefined {
  const needsRuntime = PORTABLE.includes(owner) && !typeOnly;
  if (isBuiltin(specifier)) return needsRuntime ? "is a Node built-in" : undefined;

  const [scope = "", name = ""] = specifier.split("/");
  const providers = scope.startsWith("@") ? [`${scope}/${name}`] : [scope, ...(typeOnly ? [`@types/${scope}`] : [])];
  if (!providers.some((provider) => declared.includes(provider))) return "is not in package.json";
  if (scope !== "@audit") return undefined;
  if (specifier !== `@audit/${name}`) return "goes past the package's entry point";
  if (rowOf(name) <= rowOf(owner)) return "is not in a lower layer";
  return needsRuntime && !PORTABLE.includes(name) ? "needs Node" : undefined;
}

function* faultsIn(folder: string, owner: string): Generator<string> {
  if (rowOf(owner) < 0) yield `${folder}: has no layer`;
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const source = join(folder, "src");

  for (const name of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".ts")) continue;
    const file = join(source, name);
    for (const [, typeOnly, fixed, dynamic] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const specifier = fixed ?? dynamic ?? "";
      const leaves = (): boolean => relative(folder, resolve(dirname(file), specifier)).startsWith("..");
      const fault = specifier.startsWith(".")
        ? leaves() && "leaves the package"
        : faultOf(owner, specifier, Boolean(typeOnly), declared);
      if (fault) yield `${file}: "${specifier}" ${fault}`;
    }
  }
}

const root = process.argv[2] ?? ".";
const faults = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group))
    .filter((name) => existsSync(join(root, group, name, "package.json")))
    .flatMap((name) => [...faultsIn(join(root, group, name), name)]),
);
console.log(faults.length > 0 ? faults.join("\n") : "Every import points down the layers.");
process.exitCode = faults.length > 0 ? 1 : 0;
