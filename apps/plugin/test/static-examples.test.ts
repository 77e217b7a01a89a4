import { expect, test } from "vitest";
import { linkRules } from "../../../packages/evidence/src/index.ts";
import { frontmatterRules } from "../../../packages/platform/src/index.ts";
import { staticChecks as withSources } from "../../../packages/plugins/src/index.ts";
import { runeRules } from "../../../packages/rune/src/index.ts";
import { report } from "../../../test/support/cli.ts";
import { tempRepository } from "../../../test/support/files.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";

const staticChecks = withSources(runeRules().sources);

// The examples of these rules are projects without a plugin, and run in the workflows that they were written for.
const BORROWED = [...frontmatterRules, ...linkRules].map(({ id }) => id).concat("malformed-file", "unreadable-file");

testRuleExamples(
  staticChecks.map(({ rules }) => ({ rules: rules.filter(({ id }) => !BORROWED.includes(id)) })),
  ["plugin"],
);

test("every static check of the self-audit can be selected by its own id", () => {
  const aliases = staticChecks.flatMap(({ rules }) => rules.flatMap(({ aliases = [] }) => aliases));
  const ids = (family, names) => names.split(" ").map((name) => `SA-${family}-${name}`);
  const expected = [
    ...ids(
      "WF",
      "STRUCT-01 STRUCT-02 STRUCT-03 STRUCT-04 ORDER-01 HANDOFF-01 HANDOFF-02 SKIP-01 DELEG-01 HINT-01 HEAVY-01",
    ),
    ...Array.from({ length: 24 }, (_, index) => `SA-AGT-${String(index + 1).padStart(3, "0")}`),
    ...ids(
      "RC",
      "VERSION-01 COUNT-01 NAMESPACE-01 TALISMAN-01 STALE-01 STALE-02 STALE-03 NAMING-01 CONTRADICT-01 HOOK-TABLE-01",
    ),
    ...ids("HK", "EXIST-01 EXEC-01 TIMEOUT-01 CRASH-01 MATCHER-01 TABLE-01 EVENT-01 DUPLIC-01 ZSH-01"),
  ];
  expect(expected).toHaveLength(54);
  expect(expected.filter((id) => !aliases.includes(id))).toEqual([]);
});

const fixable =
  `unwrapped-hooks flat-hook-entry unknown-hook-event dead-matcher unanchored-hook-script unquoted-hook-path
  skill-key-on-agent misspelt-manifest-key invalid-component-path hooks-loaded-twice version-mismatch stale-version
  unprefixed-skill-call misbased-link stale-phase-timeout`.split(/\s+/);

const safe = ["unquoted-hook-path", "hooks-loaded-twice"];

test.each(fixable)("the fix of %s settles its example, and is safe only if it switches nothing on", async (id) => {
  const { example } = staticChecks.flatMap(({ rules }) => rules).find((rule) => rule.id === id);
  const root = tempRepository(example.bad);
  const [{ fix }] = (await report(["plugin", "--only", id], root)).findings;
  expect([fix.safety, Boolean(fix.warning)]).toEqual(safe.includes(id) ? ["safe", false] : ["unsafe", true]);
  const { fixes } = await report(["plugin", "--only", id, "--fix", "--yes", "--unsafe"], root);
  expect(fixes.map(({ rule, status }) => [rule, status])).toEqual([[id, "applied"]]);
  const { findings } = await report(["plugin"], root);
  expect(findings.filter(({ rule }) => rule === id || /^(?:malformed|invalid)-/.test(rule))).toEqual([]);
});
