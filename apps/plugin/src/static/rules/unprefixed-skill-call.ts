import { code, defineRule, groupBy, replace } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import { DOCS, HOST_COMMANDS, pluginExample } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";
import type { Page } from "../pages.ts";

const CALL = /\bSkill\((?:\{? ?skill ?[:=] ?)?["'`]([a-z][a-z\d-]*)["'`]/dg;

const habits = new WeakMap<Owner, boolean>();

/** A bare name mostly works, so it is a slip only in a plugin whose calls show that it wants the prefix. */
function callsBareThroughout(owner: Owner, plugin: string): boolean {
  let isHabit = habits.get(owner);
  if (isHabit === undefined) {
    const calls = owner.documents.flatMap(({ text }) => text.match(/\bSkill\([^)\r\n]{0,100}/g) ?? []);
    isHabit = calls.filter((text) => text.includes(`${plugin}:`)).length * 2 < calls.length;
    habits.set(owner, isHabit);
  }
  return isHabit;
}

const calling = (name: string) =>
  pluginExample({
    "commands/ship.md": `Call Skill("${name}") first.\n`,
    "commands/notes.md": 'End with Skill("kit:ship").\n',
  });

export const unprefixedSkillCall = defineRule<Page>({
  id: "unprefixed-skill-call",
  aliases: ["RC-NAMESPACE-01", "SA-RC-NAMESPACE-01"],
  severity: "medium",
  confidence: "likely",
  why: "A plugin's skills are named `plugin:skill`. The bare name can fail, or reach the user's own skill of that name.",
  offWhen: "The files are also installed as plain skills, without the plugin.",
  source: DOCS.skills,
  example: { bad: calling("notes"), good: calling("kit:notes") },

  *check({ document, owner }) {
    const plugin = owner?.name;
    // A page that installs them as plain skills calls them by their plain names.
    if (!plugin || !document.text.includes("Skill(") || document.text.includes("skills add ")) return;
    const own = owner.definitions
      .filter(({ kind }) => kind !== "agent")
      .map(nameOf)
      .filter((name) => !HOST_COMMANDS.includes(name));
    const calls = [...document.text.matchAll(CALL)].flatMap(({ 1: name = "", indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      const line = document.lineAround(start);
      // A line that also has the right form is teaching the difference.
      const isShown =
        start < (document.frontmatter?.end ?? 0) ||
        line.includes(`${plugin}:`) ||
        /\b(?:never|not|bare|without)\b/i.test(line);
      return own.includes(name) && !isShown && speaksOfNow(document, { start, end })
        ? { name, at: document.at({ start, end }) }
        : [];
    });
    const isHabit = calls.length > 0 && callsBareThroughout(owner, plugin);
    for (const [name, group] of groupBy(calls, (call) => call.name)) {
      const full = `${plugin}:${name}`;
      yield {
        at: group[0].at,
        subject: name,
        ...(isHabit && { confidence: "speculative" }),
        message: `This calls ${code(name)}, but the plugin's skill is named ${code(full)}`,
        help: `Write ${code(full)}.`,
        related: group.slice(1).map(({ at }) => ({ at })),
        fix: {
          safety: "unsafe",
          warning:
            "Check that the plugin's own skill is meant, and that this file is never installed without the plugin.",
          title: `Call ${full}`,
          edits: group.map(({ at }) => replace(at, full)),
        },
      };
    }
  },
});
