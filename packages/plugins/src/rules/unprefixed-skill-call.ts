import { code, defineRule, groupBy, type Place, replace } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { DOCS, HOST_COMMANDS, pluginExample } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";

const CALL = /\bSkill\((?:\{? ?skill ?[:=] ?)?["'`]([a-z][a-z\d-]*)["'`]/dg;

/** A plugin, and those of its pages that are kept true. */
export interface SkillCallers {
  owner: Owner;
  documents: readonly MarkdownDocument[];
}

/** A bare name mostly works, so it is a slip only in a plugin whose calls show that it wants the prefix. */
function callsBareThroughout({ documents }: Owner, plugin: string): boolean {
  const calls = documents.flatMap(({ text }) => text.match(/\bSkill\([^)\r\n]{0,100}/g) ?? []);
  return calls.filter((text) => text.includes(`${plugin}:`)).length * 2 < calls.length;
}

function bareCallsIn(document: MarkdownDocument, plugin: string): { name: string; at: Place }[] {
  // A page that installs them as plain skills calls them by their plain names.
  if (!document.text.includes("Skill(") || document.text.includes("skills add ")) return [];
  return [...document.text.matchAll(CALL)].flatMap(({ 1: name = "", indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    // A line that also has the right form is teaching the difference.
    const isShown = start < (document.frontmatter?.end ?? 0) || document.lineAround(start).includes(`${plugin}:`);
    return !isShown && speaksOfNow(document, { start, end }) ? { name, at: document.at({ start, end }) } : [];
  });
}

const calling = (name: string) =>
  pluginExample({
    "commands/ship.md": `Call Skill("${name}") first.\n`,
    "commands/notes.md": 'End with Skill("kit:ship").\n',
  });

export const unprefixedSkillCall = defineRule<SkillCallers>({
  id: "unprefixed-skill-call",
  aliases: ["RC-NAMESPACE-01", "SA-RC-NAMESPACE-01"],
  severity: "low",
  confidence: "likely",
  why: "A plugin's skills are named `plugin:skill`. The bare name can fail, or reach the user's own skill of that name.",
  offWhen: "The files are also installed as plain skills, without the plugin.",
  source: DOCS.skills,
  example: { bad: calling("notes"), good: calling("kit:notes") },

  *check({ owner, documents }) {
    const plugin = owner.name;
    if (!plugin) return;
    const own = owner.definitions.filter(({ kind }) => kind !== "agent").map(nameOf);
    const calls = documents
      .flatMap((document) => bareCallsIn(document, plugin))
      .filter(({ name }) => own.includes(name) && !HOST_COMMANDS.includes(name));
    const isHabit = calls.length > 0 && callsBareThroughout(owner, plugin);
    for (const group of groupBy(calls, ({ name, at }) => `${name} ${at.source.path}`).values()) {
      const [{ name }] = group;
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
