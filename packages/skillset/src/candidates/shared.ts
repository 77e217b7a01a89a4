import type { AuditedSkill } from "../collection.ts";
import { candidate } from "./candidate.ts";
import { firstCue } from "./cues.ts";

const files = { ".claude/skills/shared/abort-markers.md": "# Abort markers\n\n## When a run must stop\n" };

/** The shared files that the skill never names. */
function uncited({ shared, document }: AuditedSkill) {
  return [...(shared?.documents ?? [])].filter(([name]) => !document.text.includes(name));
}

export const sharedCandidates = [
  candidate({
    id: "paraphrased-shared-text",
    alias: "S3",
    needsShared: true,
    why: "A paraphrase does not follow the protocol when that changes.",
    message: "A shared protocol has a section with this heading, which may be paraphrased here",
    help: "Cite the shared file instead.",
    example: { body: "## When a run must stop", files },
    find(skill) {
      const titles = new Set(
        uncited(skill).flatMap(([, document]) => document.sections.map(({ title }) => title.toLowerCase())),
      );
      return skill.document.sections.find(({ title }) => title.split(" ").length > 2 && titles.has(title.toLowerCase()))
        ?.heading;
    },
  }),
  candidate({
    id: "uncited-protocol",
    alias: "S4",
    needsShared: true,
    why: "The skill handles by itself what the collection has agreed on.",
    message: "A shared protocol is named for this subject, and the skill does not cite it",
    help: "Cite it, if it applies.",
    example: { body: "Print abort markers on failure.", files },
    find(skill) {
      const subjects = uncited(skill)
        .map(([name]) => name.replace(/\.md$/, "").split(/[^a-z]+/i))
        .filter((words) => words.length > 1);
      return (
        subjects.length > 0 && firstCue(skill, new RegExp(subjects.map((words) => words.join("[ -]")).join("|"), "i"))
      );
    },
  }),
  candidate({
    id: "unchecked-shared-read",
    alias: "S5",
    needsShared: true,
    why: "A shared file that was emptied or cut is followed as if it were whole.",
    message: "A shared file is read, and the skill never mentions checking its anchors",
    help: "Check it against the anchor table before relying on it.",
    example: { body: "Follow `../shared/abort-markers.md`.", files },
    find: (skill) =>
      skill.shared !== undefined && !firstCue(skill, /\banchor|smoke-parse/i) && firstCue(skill, /shared\/[\w-]+\.md/),
  }),
];
