// Files that are just within a limit must finish, and one that is past it must be left out at once.
import { LIMITS } from "../../packages/core/src/index.ts";
import { audit } from "../awkward-measure.ts";
import { fileOf, lineOf } from "../awkward-text.ts";
import { type Result, within } from "../measure.ts";

export async function run(): Promise<Result[]> {
  const skill = (body: string): Record<string, string> => ({
    ".claude/skills/a/SKILL.md": `---\ndescription: Helps.\n---\n\n${body}`,
  });
  const prose =
    "## Step N\n\nRead `src/part.ts`, then compare each **height** with [the table](SKILL.md) and note what differs. ".concat(
      "The curve follows the harbour's constants. ".repeat(3),
      "\n\n",
    );
  const facts = (cite: string): string =>
    Array.from({ length: LIMITS.researchFigures }, (_, n) => `Pier p${n}x has ${n + 2} berths.${cite}\n\n`).join("");
  const bar = { seconds: 30, mebibytes: 800 };
  const past = audit(skill(">".repeat(LIMITS.fileBytes - 100)));
  return [
    within(
      "a skill just within the limit of characters",
      audit(skill(fileOf(prose, LIMITS.markdownCharacters - 1000))),
      bar,
    ),
    within("a skill of one line just within it", audit(skill(lineOf("[a ", LIMITS.markdownCharacters - 1000))), bar),
    within(
      "a draft and a note at the limit of figures",
      audit({ "research/notes/a.md": facts(""), "research/drafts/01-a.md": facts(" [Source: a.md]") }),
      bar,
    ),
    within("a skill far past the limit", past, { seconds: 1, mebibytes: 200 }),
  ];
}
