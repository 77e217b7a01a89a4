import { code, defineRule, groupBy, type JsonPath, listOf, nearMiss } from "@audit/core";
import { asOne } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { HOOK_EVENTS, HOOK_FIELDS, HOOK_REQUIRED_FIELDS } from "../../facts/hooks.ts";
import { hookExample } from "../../plugins/example.ts";
import { describeType, type Fields, fieldsOf, isMap } from "../../plugins/json.ts";
import { type HookConfig, isFlat } from "../gather.ts";

type Fault = [path: JsonPath, problem: string, help: string];

export const invalidHook = defineRule<HookConfig>({
  id: "invalid-hook",
  severity: "medium",
  confidence: "certain",
  why: "The host validates hooks as a whole, so one value of the wrong shape can turn off all the others.",
  offWhen: "The file is written for another host.",
  source: DOCS.hooks,
  example: { bad: hookExample({ matcher: { tool: "Bash" } }), good: hookExample({}) },

  check(config) {
    const observations = Array.from(faultsOf(config), ([path, problem, help]) => {
      const subject = path.filter((key) => typeof key === "string").join(".") || "hooks";
      return { at: config.at(path), subject, message: `${problem}, which puts the other hooks here at risk too`, help };
    });
    return [...groupBy(observations, ({ message }) => message).values()].flatMap(asOne);
  },
});

function* faultsOf({ events, groups, handlers }: HookConfig): Generator<Fault> {
  if (!isMap(events))
    yield [[], `The hooks are ${describeType(events)}`, "Make them an object with a key for each event."];
  for (const [event, list] of Object.entries(fieldsOf(events))) {
    if (HOOK_EVENTS.has(event) && !Array.isArray(list))
      yield [[event], `${code(event)} is ${describeType(list)}`, 'Make it a list: `[{ "hooks": [ … ] }]`.'];
  }
  for (const { event, path, value } of groups) {
    const { matcher, hooks } = fieldsOf(value);
    if (matcher !== undefined && typeof matcher !== "string")
      yield [
        [...path, "matcher"],
        `The matcher is ${describeType(matcher)}`,
        'Make it a string, such as `"Edit|Write"`.',
      ];
    if (!isFlat(value) && !(Array.isArray(hooks) && hooks.every(isMap)))
      yield [
        [...path, "hooks"],
        `An entry of ${code(event)} has no list of handlers`,
        "Give it a `hooks` list of objects.",
      ];
  }
  // An entry in the wrong shape is `flat-hook-entry`'s to report, and has to be written anew.
  const flat = new Set(groups.map(({ value }) => value));
  for (const { path, fields } of handlers)
    if (fields.type !== undefined || !flat.has(fields)) yield* handlerFaults(path, fields);
}

function* handlerFaults(path: JsonPath, fields: Fields): Generator<Fault> {
  const { type, timeout } = fields;
  const types = [...HOOK_REQUIRED_FIELDS.keys()];
  const required = HOOK_REQUIRED_FIELDS.get(String(type));
  if (!required) {
    const meant = nearMiss(String(type), types);
    const problem = type === undefined ? "A handler has no `type`" : `${code(String(type))} is not a type of handler`;
    yield [[...path, "type"], problem, `Use ${listOf((meant ? [meant] : types).map(code), "or")}.`];
  }
  for (const key of (required ?? []).filter((key) => typeof fields[key] !== "string" || fields[key] === "")) {
    const slip = Object.keys(fields).find((other) => !HOOK_FIELDS.includes(other) && nearMiss(other, [key]));
    const help = slip ? `Rename ${code(slip)} to ${code(key)}.` : `Give it ${code(key)} as a string.`;
    yield [[...path, key], `A ${code(String(type))} handler has no ${code(key)} text`, help];
  }
  if (timeout !== undefined && !(typeof timeout === "number" && timeout > 0))
    yield [
      [...path, "timeout"],
      `The timeout is ${code(JSON.stringify(timeout))}`,
      "Give a number of seconds above 0.",
    ];
}
