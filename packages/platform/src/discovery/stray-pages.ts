// Plans, test notes and old drafts collect in a skill's folder. An agent reads only what the skill sends it to.
import { paths, type SourceText } from "@audit/core";

const ALWAYS_MEANT = /^(?:references?|resources|protocols|shared)\/|^(?:SKILL|README|AGENTS|CLAUDE)\.md$/i;

/** Whether a page lies outside the folders for references, and its `SKILL.md` never names it. */
export function isStrayPage(page: string, skill: SourceText): boolean {
  const inside = paths.display(paths.dirname(skill.path), page);
  return !ALWAYS_MEANT.test(inside) && !skill.text.includes(paths.basename(page).replace(/\.md$/, ""));
}
