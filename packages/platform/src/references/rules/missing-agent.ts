import { staleRule } from "@audit/evidence";
import { DOCS } from "../../facts/docs.ts";

const project = {
  ".claude-plugin/plugin.json": '{ "name": "kit" }\n',
  "skills/notes/SKILL.md": "---\ndescription: Drafts the changelogs.\ncontext: fork\nagent: checker\n---\n",
  "agents/checker.md": "---\nname: checker\ndescription: Reviews release notes.\n---\n",
};

export const missingAgent = staleRule({
  id: "missing-agent",
  aliases: ["RC-STALE-03", "SA-RC-STALE-03"],
  severity: "medium",
  confidence: "certain",
  why: "The call fails, or the work goes to a general agent without the prompt and limits that were written for it.",
  offWhen: "Each user installs the agent separately.",
  help: "Name one that exists, or drop the reference.",
  isAboutCode: false,
  source: DOCS.subAgents,
  example: { bad: [project, { "agents/checker.md": null }], good: [project] },
});
