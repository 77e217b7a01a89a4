import { paths, printJson } from "@audit/core";
import { createUnlessPresent, type Step } from "./step.ts";

/** Where an install of the package, and one from a git URL, leave the schema. */
const SCHEMAS = [
  "./node_modules/@audit/cli/audit.schema.json",
  "./node_modules/audit-monorepo/apps/cli/audit.schema.json",
];

export const config: Step = ({ root, workspace }) => {
  const $schema = SCHEMAS.find((schema) => workspace.kindOf(paths.join(root, schema)) === "file");
  const text = printJson({ $schema, schemaVersion: 1 });
  return createUnlessPresent(paths.join(root, "audit.config.json"), text, workspace);
};
