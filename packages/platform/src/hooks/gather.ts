import type { JsonPath } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { type Fields, fieldsOf, isMap } from "../plugins/json.ts";
import { type HookScript, scriptsOf } from "./scripts.ts";
import type { HookSource } from "./source.ts";

/** One item of an event's list: a matcher and its handlers, if it is well formed. */
export interface HookGroup {
  event: string;
  path: JsonPath;
  value: unknown;
}

export interface HookHandler {
  event: string;
  matcher: unknown;
  path: JsonPath;
  fields: Fields;
  /** The command, when a shell reads it. */
  shellCommand: string | undefined;
  scripts: HookScript[];
}

/** The input of the hook rules. */
export interface HookConfig extends HookSource {
  groups: HookGroup[];
  handlers: HookHandler[];
}

/** A handler written where its group should be. */
export function isFlat(value: unknown): value is Fields {
  return isMap(value) && value.hooks === undefined && ["type", "command", "prompt"].some((key) => key in value);
}

/** Reads as much of an event map as makes sense, so that one bad entry hides no other defect. */
export function gatherHooks(source: HookSource, workspace: Workspace): HookConfig {
  const groups = Object.entries(fieldsOf(source.events)).flatMap(([event, list]) =>
    Array.isArray(list) ? list.map((value, index) => ({ event, path: [event, index], value })) : [],
  );
  const handlers = groups.flatMap(({ event, path, value }) => {
    const { matcher, hooks } = fieldsOf(value);
    const listed = Array.isArray(hooks)
      ? hooks.map((fields, index) => ({ fields, path: [...path, "hooks", index] }))
      : [];
    return (isFlat(value) ? [{ fields: value, path }] : listed).flatMap(({ fields, path }): HookHandler[] => {
      if (!isMap(fields)) return [];
      const command = typeof fields.command === "string" && fields.shell !== "powershell" ? fields.command : undefined;
      const scripts = command ? scriptsOf(command, fields.args, source, workspace) : [];
      return [
        { event, matcher, path, fields, shellCommand: Array.isArray(fields.args) ? undefined : command, scripts },
      ];
    });
  });
  return { ...source, groups, handlers };
}
