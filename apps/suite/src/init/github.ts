import { JsonDocument, paths } from "@audit/core";
import * as z from "zod";
import { createUnlessPresent, type Project, type Step } from "./step.ts";

const PACKAGES = ["@audit/cli", "audit-monorepo"];

const INSTALLS = {
  "pnpm-lock.yaml": "corepack enable && pnpm install --frozen-lockfile",
  "yarn.lock": "corepack enable && yarn install --frozen-lockfile",
  "package-lock.json": "npm ci",
};

const dependenciesSchema = z.record(z.string(), z.string()).optional();
const manifestSchema = z.looseObject({ dependencies: dependenciesSchema, devDependencies: dependenciesSchema });

const START = `name: Audit agent files

on: [push, pull_request]

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The history proves where a file or a name went.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
`;

const FROM_VARIABLE = `      - name: Install audit
        env:
          AUDIT_PACKAGE: \${{ vars.AUDIT_PACKAGE }}
        run: npm install --prefix "$RUNNER_TEMP/audit" -- "\${AUDIT_PACKAGE:?Set this repository variable to the git URL of audit}"
      - name: Audit
        run: |
          "$RUNNER_TEMP/audit/node_modules/.bin/audit" --format github
`;

const VARIABLE_NOTE =
  "This project does not depend on audit, so set the repository variable AUDIT_PACKAGE to git+<the URL of audit's repository>.";

/** The steps that use the project's own copy of `audit`, if it has one. */
function fromDependency({ root, workspace }: Project): string | undefined {
  const source = workspace.readIfPresent(paths.join(root, "package.json"));
  const { dependencies, devDependencies } = source ? new JsonDocument(source).read(manifestSchema) : {};
  if (!PACKAGES.some((name) => dependencies?.[name] ?? devDependencies?.[name])) return undefined;
  const install = Object.entries(INSTALLS).find(([lockfile]) => workspace.kindOf(paths.join(root, lockfile)))?.[1];
  // Yarn may keep its packages outside node_modules.
  const audit = install?.includes("yarn") ? "yarn run audit" : "node_modules/.bin/audit";
  return `      - run: ${install ?? "npm install"}\n      - run: ${audit} --format github\n`;
}

export const github: Step = (project) => {
  // Not audit.yml, which is often a dependency audit.
  const file = paths.join(project.root, ".github/workflows/audit-agent-files.yml");
  if (project.workspace.kindOf(file)) return { file, edits: [] };
  const steps = fromDependency(project);
  const draft = createUnlessPresent(file, START + (steps ?? FROM_VARIABLE), project.workspace);
  return { ...draft, note: steps ? undefined : VARIABLE_NOTE };
};
