import { staleRule } from "@audit/evidence";
import { DOCS } from "../../facts/docs.ts";

const project = {
  ".claude-plugin/plugin.json": '{ "name": "kit" }\n',
  "skills/notes/SKILL.md": "---\ndescription: Drafts the changelogs.\n---\n\nThen run `/kit:publish`.\n",
};

export const missingSkill = staleRule({
  id: "missing-skill",
  aliases: ["AGT-007", "SA-AGT-007", "RC-STALE-02", "SA-RC-STALE-02"],
  severity: "medium",
  confidence: "certain",
  why: "The skill or command cannot be loaded, so the agent goes on without its guidance, or the user gets an error.",
  offWhen: "Each user installs the skill separately.",
  help: "Name one that exists, or drop the reference.",
  isAboutCode: false,
  source: DOCS.skills,
  example: { bad: [project], good: [{ ...project, "commands/publish.md": "Publish the notes.\n" }] },
});
