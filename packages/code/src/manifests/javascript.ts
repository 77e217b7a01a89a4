import { paths } from "@audit/core";
import { at, pairsIn, requirementsOf, type Table, textOf, textsOf } from "./data.ts";
import type { Manifest } from "./manifest.ts";

const GROUPS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies", "engines"];

/** `package.json` or `deno.json`. */
export function readPackage(json: Table): Manifest {
  const name = textOf(json.name);
  return {
    name,
    version: textOf(json.version),
    scripts: Object.keys({ ...at(json, "scripts"), ...at(json, "tasks") }),
    dependencies: [
      ...requirementsOf(...GROUPS.map((group) => at(json, group))),
      ...pairsIn(textOf(json.packageManager) ?? "", /^(\w+)@([\d.]+)/g),
    ],
    programs: name && textOf(json.bin) ? [paths.basename(name)] : Object.keys(at(json, "bin")),
    workspace: { members: textsOf(json.workspaces), exclude: [] },
  };
}
