import { type Finding, groupBy, paths, type RuleInfo, type Section, SourceText, truncate } from "@audit/core";
import { type Criterion, type Findings, findDefects, type Inquiry, type Judge, type Passage } from "@audit/judge";
import { DOCS, KNOWN_RELEASES, SKILL_FIELDS, SUBSTITUTIONS } from "@audit/platform";
import * as z from "zod";
import type { CandidateRule } from "./candidates/candidate.ts";
import type { AuditedSkill, Collection } from "./collection.ts";

const BRIEF = `The first file is a Claude Code skill. Read it as a specification of what an agent will do. Short reactive skills and mechanical steps need no advisor, and a skill that spawns nothing needs no rules about subagents.
The host knows these frontmatter fields: ${Object.keys(SKILL_FIELDS).join(", ")}. It substitutes $ARGUMENTS, $0 to $9 and ${SUBSTITUTIONS.map((name) => `\${${name}}`).join(", ")}.`;

/** What a model needs of a shared protocol to tell whether it applies: its headings, each with its first lines. */
function outlineOf(skill: AuditedSkill, root: string): Passage[] {
  return [...(skill.shared?.documents.values() ?? [])].map((source) => ({
    source,
    file: paths.display(root, source.path),
    lines: source.sections.flatMap(({ heading, blocks }) => [
      heading.line,
      ...blocks.slice(0, 1).map(({ line }) => line),
    ]),
  }));
}

function inquiryAbout(skill: AuditedSkill, rules: readonly CandidateRule[], { options }: Collection): Inquiry {
  // A third party's skill is never held to the user's own protocols.
  const background =
    skill.thirdParty || !rules.some(({ needsShared }) => needsShared) ? [] : outlineOf(skill, options.root);
  const applicable = rules.filter(({ needsShared }) => !needsShared || background.length > 0);
  const hints = applicable.flatMap((rule) =>
    [...rule.check(skill)].flatMap(({ at }) =>
      typeof at === "string" ? [] : `${rule.id} at line ${at.source.position(at.start).line}`,
    ),
  );
  const file = paths.display(options.root, skill.path);
  return {
    about: file,
    brief: `${BRIEF}${hints.length > 0 ? `\nA pattern search, which is often wrong, suggests: ${hints.join("; ")}.` : ""}`,
    criteria: applicable.map((rule): Criterion => ({ rule, when: rule.when })),
    passages: [{ source: skill.document, file }],
    background,
    authorities: {
      urls: [DOCS.skills, DOCS.subAgents, DOCS.permissions, DOCS.models, DOCS.envVars],
      hasVersion: (version) => KNOWN_RELEASES.includes(version) || Boolean(options.documentation?.hasRelease(version)),
    },
  };
}

/** One question for each skill covers every selected dimension, so that its text is paid for once. */
export function reviewSkills(collection: Collection, judge: Judge, rules: readonly RuleInfo[]): Promise<Findings> {
  const judged = rules.filter((rule): rule is CandidateRule => "when" in rule);
  return findDefects(
    judge,
    collection.skills.map((skill) => inquiryAbout(skill, judged, collection)),
  );
}

const MANY_FINDINGS = 20;
const SKEWED = 0.6;
const notesSchema = z.object({
  notes: z
    .array(z.object({ finding: z.int().describe("The line of the list that the note is about"), note: z.string() }))
    .max(10),
});

export interface SecondOpinionInput {
  findings: readonly Finding[];
  dimensions: number;
  rejected: number;
  /** `CLAUDE_EFFORT`. At `xhigh` and `max`, fewer findings earn a second opinion. */
  effort: string | undefined;
}

/** A model's view of the audit as a whole, on a run that is not trivial. Its notes change no finding. */
export async function secondOpinion(
  judge: Judge,
  { findings, dimensions, rejected, effort }: SecondOpinionInput,
): Promise<Section[]> {
  const largest = Math.max(0, ...[...groupBy(findings, ({ check }) => check).values()].map(({ length }) => length));
  const isLopsided = findings.length >= MANY_FINDINGS || largest >= SKEWED * findings.length;
  const isNotTrivial =
    findings.length >= (effort === "xhigh" || effort === "max" ? 3 : 5) || dimensions >= 3 || rejected > 0;
  if (findings.length === 0 || !(isNotTrivial || (isLopsided && findings.length > 1))) return [];

  const listed = findings.slice(0, 200);
  const source = new SourceText(
    "findings",
    listed
      .map(({ severity, check, file, line, message }) => `${severity} ${check} ${file}:${line} ${message}`)
      .join("\n"),
  );
  const task = `Below are the findings of an audit of some skills, one to a line. It covered ${dimensions} dimensions, and ${rejected} more findings were refuted. Give a second opinion: note a finding that looks mistaken, a pattern that several share, or one dimension that crowds out the rest. Give no note if there is nothing to say.`;
  const [reply] = await judge.ask([
    { about: "second opinion", task, passages: [{ source, file: "findings" }], schema: notesSchema },
  ]);
  const lines = (reply && "answer" in reply ? reply.answer.notes : []).flatMap(({ finding, note }) => {
    const subject = listed[finding - 1];
    return subject ? `${subject.file}:${subject.line}: ${truncate(note.replace(/\s+/g, " "), 400)}` : [];
  });
  return lines.length > 0 ? [{ title: "ADVISOR NOTES (a model's opinion; only the places are verified)", lines }] : [];
}
