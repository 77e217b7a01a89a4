import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import { ruleInfoSchema } from "../../packages/core/src/index.ts";
import { reportInMemory } from "./in-memory.ts";

/** The options of `audit()` for a command line of a workflow, its targets and `--dir`. */
function optionsOf(args) {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { dir: { type: "string" } } });
  const [workflow, ...targets] = positionals;
  return { workflow, targets, memory: { dir: values.dir } };
}

/** Registers each rule's own example as a test: `bad` must raise the rule and `good` must not. */
export function testRuleExamples(checks, args) {
  const rules = new Map(checks.flatMap((check) => check.rules).map((rule) => [rule.id, rule]));
  // An example that needs more than its files is covered by that rule's own tests.
  const runnable = [...rules].filter(([, rule]) => !ruleInfoSchema.parse(rule).example.needs);

  test.each(runnable)("the example of %s", async (id, { example, profile }) => {
    const options = { ...optionsOf(args), verbose: true, profiles: profile ? [profile] : [] };
    const rulesRaisedBy = async (history) => {
      const { findings, exit } = await reportInMemory(history, options);
      expect(exit).not.toBe(2);
      return findings.map(({ rule }) => rule);
    };
    expect(await rulesRaisedBy(example.bad)).toContain(id);
    expect(await rulesRaisedBy(example.good)).not.toContain(id);
  });
}
