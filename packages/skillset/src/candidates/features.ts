import { DOCS, toolRulesOf } from "@audit/platform";
import { candidate } from "./candidate.ts";
import { firstCue } from "./cues.ts";

export const nameCandidate = candidate({
  id: "unclear-name",
  alias: "F7",
  severity: "low",
  source: DOCS.skills,
  why: "Without `name`, the command is called after its folder.",
  message: "The skill has no `name`, and its folder's name may not be the clearest",
  help: "Add a `name`, if a better one exists.",
  example: {
    body: "List each merge.",
    files: { ".claude/skills/s1/SKILL.md": "---\ndescription: Sorts mail.\n---\n" },
  },
  find: ({ kind, document, frontmatter }) =>
    kind === "skill" && !frontmatter.fault && !frontmatter.fields.has("name") && document.line(1),
});

export const featureCandidates = [
  candidate({
    id: "hard-coded-skill-path",
    alias: "X2",
    source: DOCS.skills,
    why: "The path breaks as soon as the skill is installed somewhere else.",
    message: "The skill spells out its own folder",
    help: "Use `${CLAUDE_SKILL_DIR}`.",
    example: { body: "List `~/.claude/skills/notes/`." },
    find: (skill) => firstCue(skill, new RegExp(`\\.claude/skills/${skill.name.replace(/[^\w-]/g, ".")}/`)),
  }),
  candidate({
    id: "unused-grant",
    alias: "X4",
    severity: "low",
    source: DOCS.permissions,
    why: "A grant that nothing needs only widens what injected text can do.",
    message: "The body never mentions what this grant allows",
    help: "Remove it, if the skill does not need it.",
    example: { frontmatter: "allowed-tools: Bash(curl *)", body: "List each merge." },
    find(skill) {
      const body = skill.document.text.slice(skill.document.frontmatter?.end);
      const text = [body, ...skill.references.map((reference) => reference.text)].join("\n");
      const telling = toolRulesOf(skill).filter(
        ({ key, tool, specifier }) => key === "allowed-tools" && (specifier || /^(?:Web|mcp__)/.test(tool)),
      );
      return telling.find(
        ({ tool, specifier }) => !text.includes((tool === "Bash" && /[\w.-]+/.exec(specifier ?? "")?.[0]) || tool),
      )?.span;
    },
  }),
  candidate({
    id: "unused-host-feature",
    alias: "X5",
    severity: "low",
    source: DOCS.skills,
    why: "The host can enforce or show what the text only asks for.",
    message: "A frontmatter field could do what the text does here",
    help: "See `argument-hint` for arguments, and `disable-model-invocation` for a skill that only the user may start.",
    example: { body: "Write notes for $ARGUMENTS." },
    find: (skill) =>
      (!skill.frontmatter.fields.has("argument-hint") && firstCue(skill, /\$ARGUMENTS/)) ||
      (!skill.frontmatter.fields.has("disable-model-invocation") &&
        firstCue(skill, /\bonly (?:\w+ ){0,4}when (?:the user )?explicitly\b/i)),
  }),
];
