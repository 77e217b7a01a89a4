import { code, defineRule, groupBy, nearMiss, replace } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import { DOCS } from "../../facts/docs.ts";
import { PLUGIN_SUBSTITUTIONS, SUBSTITUTIONS } from "../../facts/skills.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { matchesInBody, type Skill } from "../skill.ts";

const VARIABLE = /(?<!\\)\$(?:\{((?:CLAUDE|ARG)[A-Z_]*)\}|((?:CLAUDE|ARG)[A-Z_]*)\b)/g;
const MAY_HAVE_ONE = /\$\{?(?:CLAUDE|ARG)/;
const ALL = [...SUBSTITUTIONS, ...PLUGIN_SUBSTITUTIONS];

export const unknownSubstitution = defineRule<Skill>({
  id: "unknown-substitution",
  aliases: ["X1"],
  severity: "medium",
  confidence: "likely",
  why: "The host leaves the text as it is, and a shell then expands it to nothing.",
  offWhen: "Something else sets the variable before the skill runs.",
  source: DOCS.skills,
  example: {
    bad: skillExample("", "List ${CLAUDE_SKILLS_DIR} first."),
    good: skillExample("", "List ${CLAUDE_SKILL_DIR} first."),
  },

  *check(skill) {
    const { document, isDocumented } = skill;
    const uses = skill.isForClaude && MAY_HAVE_ONE.test(document.text) ? matchesInBody(skill, VARIABLE) : [];
    for (const [written, places] of groupBy(uses, ({ groups }) => groups[0] ?? "")) {
      const [first, ...others] = places;
      const name = first.groups[1] ?? first.groups[2] ?? "";
      const shared = {
        at: document.at(first),
        subject: written,
        related: others.map((other) => ({ at: document.at(other) })),
      };
      if (new RegExp(`\\b${name}=`).test(document.text)) continue;
      const isMeant = (): boolean => places.some((place) => speaksOfNow(document, place));

      if (PLUGIN_SUBSTITUTIONS.includes(name)) {
        // A skill that teaches plugin writing mentions the variable; one that uses it starts a path of its own with it.
        const tails = places.map(({ end }) => /^\/[\w./-]+/.exec(document.text.slice(end, end + 200))?.[0] ?? "");
        const isUsed = tails.some((tail) => tail && skill.files.some((file) => file.endsWith(tail)));
        if (skill.pluginRoot || !isUsed || !/\/\.claude\/skills\//.test(skill.path) || !isMeant()) continue;
        yield {
          ...shared,
          message: `${code(written)} is filled in only for a plugin's skills`,
          help: "Start the path from `${CLAUDE_SKILL_DIR}`.",
        };
        continue;
      }

      const isKnown = ALL.includes(name) || name === "ARGUMENTS";
      const meant = isKnown ? name : isDocumented?.(name) ? undefined : nearMiss(name, [...ALL, "ARGUMENTS"]);
      const right = meant === "ARGUMENTS" ? "$ARGUMENTS" : `\${${meant}}`;
      // The other names are real variables too, in a hook or in the shell.
      const worksBare = isKnown && name !== "CLAUDE_SKILL_DIR" && name !== "ARGUMENTS";
      const isOnlyNamed =
        name === "CLAUDE_SKILL_DIR" &&
        places.every(({ start, end }) => document.text.slice(start - 1, end + 1) === `\`${written}\``);
      if (!meant || right === written || worksBare || isOnlyNamed || !isMeant()) continue;
      yield {
        ...shared,
        message: `The host does not replace ${code(written)}; the form that it knows is ${code(right)}`,
        help: `Write ${code(right)}.`,
        fix: {
          safety: "unsafe",
          warning: "Check that it is not a variable of the shell or of another host.",
          title: `Change ${written} to ${right}`,
          edits: places.map((place) => replace(document.at(place), right)),
        },
      };
    }
  },
});
