import { existsSync, readdirSync } from "node:fs";
import type { TestProjectConfiguration } from "vitest/config";

const folders = ["packages", "apps"].flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`));

/** One project for each package that has tests, so that `vitest --project markdown` runs just those. */
export default [...folders, "bench/ecosystem"]
  .filter((folder) => existsSync(`${folder}/test`))
  .map(
    (folder): TestProjectConfiguration => ({
      extends: true,
      test: { name: folder.split("/")[1] ?? folder, include: [`${folder}/test/**/*.test.ts`] },
    }),
  );
