import { code, defineRule, truncate } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { inlineCommandsOf } from "../inline-shell.ts";
import { unapprovedParts } from "../shell-grants.ts";
import type { Skill } from "../skill.ts";

export const ungrantedInlineShell = defineRule<Skill>({
  id: "ungranted-inline-shell",
  severity: "high",
  confidence: "likely",
  why: "The host runs inline shell when it loads the skill, even from an example in a fence. One unapproved command aborts the load.",
  offWhen: "Everyone who uses the skill has allowed the command in their own settings.",
  source: DOCS.skills,
  example: {
    bad: skillExample("allowed-tools: Read", "State: !`make status`"),
    good: skillExample("allowed-tools: Bash(make status)", "State: !`make status`"),
  },

  *check(skill) {
    const { document, frontmatter } = skill;
    // With the frontmatter lost, so are the grants; that is the defect.
    const commands = frontmatter.fault ? [] : inlineCommandsOf(skill).filter(({ isAccident }) => !isAccident);
    const [first, ...others] = commands.flatMap((inline) =>
      unapprovedParts(inline.command, skill)
        .slice(0, 1)
        .map((unapproved) => ({ inline, ...unapproved })),
    );
    if (!first) return;

    const block = document.blockAt(first.inline.start);
    const isFenced = block?.type === "code" && block.fence?.info !== "!";
    const isExample = isFenced || document.text.endsWith("`` ", first.inline.start);
    const { grant } = first;
    const shown = first.part.startsWith("$(") ? first.inline.command.trim() : first.part;
    yield {
      at: document.at(first.inline),
      subject: first.part,
      // A script in the home folder is a personal one, and is most often allowed in personal settings.
      ...(!isExample && /(?:~|\$HOME)\//.test(first.part) && { confidence: "speculative" }),
      message: `${code(truncate(shown, 80))} runs when the skill loads${isFenced ? ", although it is in a fence," : ","} and \`allowed-tools\` does not grant it`,
      help: isExample
        ? `If it is only an example, move it to a reference file. If not, add ${code(grant)} to \`allowed-tools\`.`
        : `Add ${code(grant)} to \`allowed-tools\`.`,
      related: others.map(({ inline, part }) => ({ at: document.at(inline), note: truncate(part, 80) })),
    };
  },
});
