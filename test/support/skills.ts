export const SKILL = ".claude/skills/notes/SKILL.md";

/** `front` goes at line 4, and pushes `body` down from line 6. */
export const skillText = ({
  body = "List each merge.",
  front = "",
  description = "Drafts the changelogs.",
  name = "notes",
} = {}) => `---\nname: ${name}\ndescription: ${description}\n${front && `${front}\n`}---\n\n${body}\n`;

/** Sound skills with these names, under a skills folder. */
export const skillsNamed = (root, ...names) =>
  Object.fromEntries(names.map((name) => [`${root}/${name}/SKILL.md`, skillText({ name })]));
