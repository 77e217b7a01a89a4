import { at, requirementsOf, type Table, textOf, textsOf } from "./data.ts";
import type { Manifest } from "./manifest.ts";

/** `Cargo.toml`, or the aliases of `.cargo/config.toml`. */
export function readCargo(toml: Table): Manifest {
  const [own, workspace] = [at(toml, "package"), at(toml, "workspace")];
  const rust = own["rust-version"] ?? at(workspace, "package")["rust-version"];
  const binaries = Object.values(at(toml, "bin")).flatMap((bin) => textsOf(at(bin).name));
  const groups = [toml, workspace, ...Object.values(at(toml, "target"))].flatMap((scope) =>
    ["dependencies", "dev-dependencies", "build-dependencies"].map((group) => at(scope, group)),
  );
  return {
    name: textOf(own.name),
    version: textOf(own.version),
    scripts: [...textsOf(own.name), ...binaries, ...Object.keys(at(toml, "alias"))],
    dependencies: requirementsOf(...groups, rust ? { rust } : {}),
    programs: binaries.length > 0 ? binaries : textsOf(own.name),
    workspace: { members: textsOf(workspace.members), exclude: textsOf(workspace.exclude) },
  };
}
