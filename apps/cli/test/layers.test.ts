import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/files.ts";

const script = fileURLToPath(new URL("../../../scripts/check-layers.ts", import.meta.url));

const SOUND = {
  "packages/core/package.json": "{}",
  "packages/core/src/index.ts": 'export * from "./rule.ts";\nexport * from "./finding.ts";\n',
  "packages/core/src/rule.ts": 'import type { Finding } from "./finding.ts";\n',
  "packages/core/src/finding.ts": "",
  "apps/suite/package.json": '{ "dependencies": { "@audit/core": "workspace:^" } }',
  "apps/suite/src/index.ts": 'import "@audit/core";\n',
};

function check(changed = {}) {
  const root = tempFolder({ ...SOUND, ...changed });
  const { status, stdout } = spawnSync(process.execPath, ["--import", "tsx", script, root], { encoding: "utf8" });
  return { status, output: stdout.replaceAll(`${root}/`, "") };
}

test("two ways to one file are no circle", () => {
  expect(check().status).toBe(0);
});

test.each([
  ["of types", 'import type {\n  Rule,\n} from "./rule.ts";\n'],
  ["on demand", 'const load = () => import("./rule.ts");\n'],
])("an import %s that closes a circle within a package fails", (_kind, text) => {
  expect(check({ "packages/core/src/finding.ts": text })).toEqual({
    status: 1,
    output:
      "import circle: packages/core/src/finding.ts -> packages/core/src/rule.ts -> packages/core/src/finding.ts\n",
  });
});

test("a circle between packages is named from end to end", () => {
  const { status, output } = check({
    "packages/core/package.json": '{ "dependencies": { "@audit/suite": "workspace:^" } }',
    "packages/core/src/index.ts": 'export type { AuditOptions } from "@audit/suite";\n',
  });
  expect(status).toBe(1);
  expect(output).toContain('"@audit/suite" is not in a lower layer');
  expect(output).toContain("packages/core/src/index.ts -> apps/suite/src/index.ts -> packages/core/src/index.ts");
});
