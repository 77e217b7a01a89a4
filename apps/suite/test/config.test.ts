import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { cli, placesOf, report } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";

const skill = (name, body) => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Packs ${name} orders. Use when one is ready.\n---\n${body}\n`,
});
const FILES = {
  ...skill("pack", "Read [the sizes](references/sizes.md)."),
  ...skill("ship", "See [rates](references/rates.md)."),
};
const project = (config, files = FILES) =>
  tempRepository([{ ...files, "audit.config.json": JSON.stringify(config, null, 2) }]);
const subjects = async (config, args = [], files = FILES) =>
  (await report(args, project(config, files))).findings.map(({ subject }) => subject);

describe("rules", () => {
  test("a level sets the severity, and with it the exit code", async () => {
    const raised = await report([], project({ rules: { "missing-link-target": "critical" } }));
    expect([raised.exit, raised.findings.map(({ severity }) => severity)]).toEqual([1, ["critical", "critical"]]);
    const lowered = await report([], project({ rules: { "missing-link-target": "low" } }));
    expect([lowered.exit, lowered.findings.length]).toEqual([0, 2]);
  });

  test("off silences a rule, unless --only names it or --no-config is given", async () => {
    const config = { rules: { "missing-link-target": "off" } };
    expect(await subjects(config)).toEqual([]);
    expect(await subjects(config, ["--only", "missing-link-target"])).toHaveLength(2);
    expect(await subjects(config, ["--no-config"])).toHaveLength(2);
  });

  test("allow hides the subjects that match, and the report counts them", async () => {
    const result = await report([], project({ rules: { "missing-link-target": { allow: ["*/s*.md", "rates"] } } }));
    expect(result.findings.map(({ subject }) => subject)).toEqual(["references/rates.md"]);
    expect([result.hidden, result.notes]).toEqual([{ config: 1 }, ["1 finding hidden by the config."]]);
  });

  const LONG = { ...skill("pack", "Fold.\n".repeat(30)), ...skill("ship", "Weigh.\n".repeat(30)) };
  const filesOf = async (config) => (await report([], project(config, LONG))).findings.map(({ file }) => file);

  test("a level turns on a rule of a profile, and options reach it", async () => {
    expect(await filesOf({ rules: { "oversized-skill": "on" } })).toEqual([]);
    expect(await filesOf({ rules: { "oversized-skill": { maxLines: 20 } } })).toEqual([]);
    expect(await filesOf({ rules: { "oversized-skill": { level: "on", maxLines: 20 } } })).toHaveLength(2);
    expect(await filesOf({ profiles: ["strict"], rules: { "oversized-skill": { maxLines: 20 } } })).toHaveLength(2);
  });

  test("an override holds for its paths only, and the last one wins", async () => {
    const on = { "oversized-skill": { level: "on", maxLines: 20 } };
    const forShip = (rules) => ({ files: ["skills/ship"], rules });
    expect(await filesOf({ overrides: [forShip(on)], rules: { "oversized-skill": { maxLines: 20 } } })).toEqual([
      "skills/ship/SKILL.md",
    ]);
    expect(await filesOf({ overrides: [forShip(on)], rules: { "oversized-skill": "off" } })).toEqual([
      "skills/ship/SKILL.md",
    ]);
    expect(await filesOf({ rules: on, overrides: [forShip({ "oversized-skill": { maxLines: 90 } })] })).toEqual([
      "skills/pack/SKILL.md",
    ]);
    expect(await filesOf({ overrides: [forShip(on), forShip({ "oversized-skill": "off" })] })).toEqual([]);
  });
});

test("ignore hides a path's findings, unless its folder is named", async () => {
  const config = { ignore: ["skills/*", "!skills/ship"] };
  expect(await subjects(config)).toEqual(["references/rates.md"]);
  expect(await subjects(config, ["skills/pack/SKILL.md"])).toEqual([]);
  expect(await subjects(config, ["skills/pack"])).toEqual(["references/sizes.md"]);
});

test("failOn sets the exit code, and the flag comes first", async () => {
  const folder = project({ failOn: "low", rules: { "missing-link-target": "low" } });
  expect((await cli([], folder)).exit).toBe(1);
  expect((await cli(["--fail-on", "high"], folder)).exit).toBe(0);
});

test("the project's config holds in a subfolder, and --config names another", async () => {
  const folder = project({ rules: { "missing-link-target": "off" } }, { ...FILES, "ci.json": "{}" });
  expect(placesOf(await report([], `${folder}/skills`))).toEqual([]);
  expect(placesOf(await report(["--config", "ci.json"], folder))).toHaveLength(2);
  expect((await cli(["--config", "none.json"], folder)).stderr).toBe("audit: none.json: no such file or folder\n");
});

describe("the claim audit's gate", () => {
  const RESEARCH = {
    "draft.md": "# Ferries\n\nThe port runs 45 ferries a day.\n",
    "note.md": "The port runs 40 ferries a day.\n",
  };
  const args = ["claims", "draft.md", "--sources", "note.md"];

  test("holds against ignore, failOn, comments, the baseline and --changed", async () => {
    const commented = { ...RESEARCH, "draft.md": `<!-- audit-disable-file number-drift -->\n${RESEARCH["draft.md"]}` };
    const folder = project({ ignore: ["*.md"], failOn: "none" }, commented);
    for (const flags of [[], ["--update-baseline"], [], ["--changed"]]) {
      const { exit, findings } = await report([...args, ...flags], folder);
      expect([exit, findings.map(({ rule }) => rule)]).toEqual([1, ["number-drift"]]);
    }
  });

  test("is hardened by claims.requireReview", async () => {
    const prose = { ...RESEARCH, "draft.md": "# Ferries\n\nMost commuters prefer the ferry to the bridge.\n" };
    expect((await report(args, project({}, prose))).exit).toBe(0);
    expect((await report(args, project({ claims: { requireReview: true } }, prose))).exit).toBe(1);
  });
});

test.each([
  ['{\n "ignores": []\n}', ':2: unknown key "ignores". Did you mean "ignore"?'],
  ['{\n "colour": 1\n}', ':2: unknown key "colour". The keys here are schemaVersion, profiles, failOn'],
  ['{ "rules": {\n\n "moved-paht": "off" } }', ':3: no rule has the id "moved-paht". Did you mean "moved-path"?'],
  ['{ "rules": { "T1": "off" } }', 'Did you mean "oversized-skill"?'],
  ['{ "rules": { "number-drift": "off" } }', "is part of the claim audit's gate"],
  ['{ "rules": { "stale-date": {\n "maxAgeDay": 9 } } }', ':2: unknown key "maxAgeDay". Did you mean "maxAgeDays"?'],
  ['{ "rules": {\n "moved-path": "warn" } }', ":2: 'rules.moved-path': expected one of off, on"],
  ['{ "overrides": [{ "rules": {},\n "file": ["a"] }] }', ':2: unknown key "file". Did you mean "files"?'],
  ['{ "online": true }', '"online" cannot be set in a config. Pass --online instead'],
  ['{ "schemaVersion": 2, "more": 1 }', "it was written by a newer version of audit"],
  ['{ "ignore": "docs" }', "'ignore': expected array"],
  ["- x\n", ":1: not valid JSON"],
  ["null", ":1: expected object"],
])("a config of %s is refused", async (text, message) => {
  const { exit, stderr, stdout } = await cli([], tempFolder({ ...FILES, "audit.config.json": text }));
  expect([exit, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^audit: \S+audit\.config\.json[^\n]+\n$/);
  expect(stderr).toContain(message);
});

test("a config that links out of the project is not read", async () => {
  const elsewhere = tempFolder({ "secret.json": '{ "hunter2": 1 }' });
  const { stderr } = await cli([], tempFolder({ ...FILES, "audit.config.json": { link: `${elsewhere}/secret.json` } }));
  expect(stderr).toContain("leads outside the audited project");
});

test("the JSON Schema accepts and rejects what the CLI does", async () => {
  const schema = JSON.parse(readFileSync(new URL("../../cli/audit.schema.json", import.meta.url), "utf8"));
  const isValid = new Ajv({ strict: false }).compile(schema);
  const overrides = [{ files: ["a"], rules: { "stale-date": { level: "low", maxAgeDays: 30 } } }];
  for (const [config, expected] of [
    [{ $schema: "x", schemaVersion: 1, rules: { "moved-path": "off" }, overrides, context: { threshold: 0.5 } }, true],
    [{ rules: { "moved-path": { maxAgeDays: 30 } } }, false],
    [{ rules: { "number-drift": "off" } }, false],
    [{ context: { threshold: 5 } }, false],
  ]) {
    expect([isValid(config), (await cli([], project(config))).exit !== 2]).toEqual([expected, expected]);
  }
});
