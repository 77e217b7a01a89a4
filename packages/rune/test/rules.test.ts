import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/files.ts";
import { agent, kit, MANIFEST, manifest } from "../../../test/support/plugin-kit.ts";
import { auditPlugins } from "../../plugins/src/index.ts";
import { Workspace } from "../../repo/src/index.ts";
import { runeRules } from "../src/index.ts";

async function auditWithRune(files, { retiredNames = undefined, ...options } = {}) {
  const root = tempFolder(files);
  const settings = { root, now: new Date("2026-12-25"), workspace: new Workspace(), ...options };
  return auditPlugins(root, settings, () => runeRules(retiredNames));
}
const rulesIn = async (...given) => (await auditWithRune(...given)).findings.map(({ rule }) => rule);
const rune = (files = {}) => kit({ [MANIFEST]: manifest({ name: "rune" }), ...files });

test("the rules run by themselves on Rune, and on another plugin under the profile", async () => {
  expect(await rulesIn(rune())).toContain("no-turn-limit");
  expect(await rulesIn(kit())).toEqual([]);
  expect(await rulesIn(kit(), { profiles: ["rune"] })).toContain("no-turn-limit");
});

test("a pipeline that cannot be read is listed as unverified", async () => {
  const { audit } = await auditWithRune(rune());
  expect(audit.sections.find(({ title }) => title === "Unable to verify").lines).toEqual([
    expect.stringContaining("no PHASE_ORDER"),
  ]);
});

test("the agents that Rune starts by itself count as its agents", async () => {
  const readme = { "README.md": "# Rune\n\nIt ships 2 agents.\n" };
  const extra = { "registry/review/pilot.md": agent("", "Sail.", "pilot") };
  expect(await rulesIn(rune(readme))).toContain("stale-count");
  expect(await rulesIn(rune({ ...readme, ...extra }))).not.toContain("stale-count");
});

test("other names can be retired", async () => {
  const files = rune({ "commands/ship.md": "Read harbour.yml first.\n" });
  expect(await rulesIn(files)).not.toContain("retired-name");
  expect(await rulesIn(files, { retiredNames: { ban: ["harbour.yml"] } })).toContain("retired-name");
});
