import { defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import type { ReferringDocument } from "../gather.ts";
import { isAboutAgent, observeMissing } from "./missing.ts";

const project = {
  ".claude-plugin/plugin.json": '{ "name": "kit" }\n',
  "skills/notes/SKILL.md": "---\ndescription: Drafts the changelogs.\n---\n\nThen run `/kit:publish`.\n",
};

export const missingSkill = defineRule<ReferringDocument>({
  id: "missing-skill",
  aliases: ["AGT-007", "SA-AGT-007", "RC-STALE-02", "SA-RC-STALE-02"],
  severity: "medium",
  confidence: "certain",
  why: "The skill or command cannot be loaded, so the agent goes on without its guidance, or the user gets an error.",
  offWhen: "Each user installs the skill separately.",
  source: DOCS.skills,
  example: { bad: [project], good: [{ ...project, "commands/publish.md": "Publish the notes.\n" }] },

  check({ document, dangling }) {
    const skills = dangling.filter((mention) => !isAboutAgent(mention));
    return observeMissing(document, skills, "The skill or command");
  },
});
