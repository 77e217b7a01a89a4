// Writes the files that are made from the rules. With --check, fails when one of them is out of date instead.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { configJsonSchema, describeRule, listRules, type RuleEntry } from "../apps/suite/src/index.ts";
import { groupBy, printJson } from "../packages/core/src/index.ts";

const FOLDER = "docs/rules";
const NOTICE = "<!-- Made from the rules' source by `npm run generate`. -->";

/** A rule that several audits share is described once, on the page of the first. */
const pageOf = ({ audits }: RuleEntry): string => audits[0] ?? "general";

function indexOf(rules: readonly RuleEntry[]): string {
  const rows = rules.map((rule) => {
    const runs = rule.profile
      ? `\`${rule.profile}\` profile`
      : rule.confidence === "speculative"
        ? "candidate"
        : "default";
    return `| [${rule.id}](${pageOf(rule)}.md#${rule.id}) | ${rule.severity} | ${runs} | ${rule.audits.join(", ") || "all"} |`;
  });
  const intro =
    "`audit explain <rule>` prints the same text. [Configuration](../config.md) says how to turn a rule on or off.";
  return [
    `${NOTICE}\n# Rules\n`,
    `${intro}\n`,
    "| Rule | Severity | Runs | Audits |",
    "|---|---|---|---|",
    ...rows,
    "",
  ].join("\n");
}

const rules = await listRules();
const files = new Map([
  ["apps/cli/audit.schema.json", printJson(await configJsonSchema())],
  [`${FOLDER}/README.md`, indexOf(rules)],
  ...[...groupBy(rules, pageOf)].map(([page, group]): [string, string] => [
    `${FOLDER}/${page}.md`,
    [`${NOTICE}\n# Rules: ${page}\n`, ...group.map(describeRule)].join("\n"),
  ]),
]);

const stale = [...files].filter(([path, text]) => !existsSync(path) || readFileSync(path, "utf8") !== text);
const left = (existsSync(FOLDER) ? readdirSync(FOLDER) : [])
  .map((name) => `${FOLDER}/${name}`)
  .filter((path) => !files.has(path));

if (process.argv.includes("--check")) {
  const outdated = [...stale.map(([path]) => path), ...left];
  console.log(
    outdated.length > 0
      ? `Out of date: ${outdated.join(", ")}. Run npm run generate.`
      : "The generated files are current.",
  );
  process.exitCode = outdated.length > 0 ? 1 : 0;
} else {
  for (const path of left) rmSync(path);
  for (const [path, text] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
