import { JsonDocument, paths } from "@audit/core";
import * as z from "zod";
import { createUnlessPresent, type Project, type Step } from "./step.ts";

const FROM_GIT = "audit-monorepo";
const PACKAGES = ["@audit/cli", FROM_GIT];

/** From version 12, npm installs nothing from git without this. */
const ALLOW_GIT = "--allow-git=root";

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
        run: npm install ${ALLOW_GIT} --prefix "$RUNNER_TEMP/audit" -- "\${AUDIT_PACKAGE:?Set this repository variable to the git URL of audit}"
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
  const has = (name: string): boolean => Boolean(dependencies?.[name] ?? devDependencies?.[name]);
  if (!PACKAGES.some(has)) return undefined;
  const [, install = "npm install"] =
    Object.entries(INSTALLS).find(([lockfile]) => workspace.kindOf(paths.join(root, lockfile))) ?? [];
  // The flag would override what the project has chosen.
  const hasChosen = /^\s*allow-git\s*=/m.test(workspace.readIfPresent(paths.join(root, ".npmrc"))?.text ?? "");
  const flag = install.startsWith("npm ") && has(FROM_GIT) && !hasChosen ? ` ${ALLOW_GIT}` : "";
  // Yarn may keep its packages outside node_modules.
  const audit = install.includes("yarn") ? "yarn run audit" : "node_modules/.bin/audit";
  return `      - run: ${install}${flag}\n      - run: ${audit} --format github\n`;
}

export const github: Step = (project) => {
  // Not audit.yml, which is often a dependency audit.
  const file = paths.join(project.root, ".github/workflows/audit-agent-files.yml");
  if (project.workspace.kindOf(file)) return { file, edits: [] };
  const steps = fromDependency(project);
  const draft = createUnlessPresent(file, START + (steps ?? FROM_VARIABLE), project.workspace);
  return { ...draft, note: steps ? undefined : VARIABLE_NOTE };
};
