import { code, paths, type Reviewed, type Rule } from "@audit/core";
import {
  around,
  type Candidate,
  candidatesOf,
  judgeCandidates,
  lineOf,
  lineRange,
  reviewedFor,
  type Standard,
} from "@audit/judge";
import { type CodeFacts, commitsDuring, hasChangedSince } from "../analysis/code-facts.ts";
import { fabricatedCitation } from "../rules/fabricated-citation.ts";
import { phaseTags } from "../rules/run-rule.ts";
import { unprovenCompletion } from "../rules/unproven-completion.ts";
import type { RunTarget } from "../target.ts";

type Facts = RunTarget & CodeFacts;

const CODE_REACH = 20;
const REPORT_REACH = 60;
const MOST_COMMITS = 100;
const MOST_FILES = 10;

const STANDARDS: Record<string, Standard> = {
  [unprovenCompletion.id]: {
    when: "The task is marked done, and none of the run's commits in the notes can be its work. It is high if later work depends on it, and otherwise medium.",
    severities: ["high", "medium"],
  },
  [fabricatedCitation.id]: {
    when: "The review finding describes code that the cited file plainly does not have at or near that line. Whether the finding is wise is not the question. Where the file has changed since, a repair or a move is no defect.",
  },
};

/** Asks about tasks that only a reader can match to a commit, and citations that only a reader can match to the code. */
export async function reviewHallucinations(facts: Facts, rules: readonly Rule<Facts>[]): Promise<Reviewed | undefined> {
  const { judge, root } = facts;
  if (!judge) return undefined;
  const candidates = candidatesOf(rules, [facts], citationsIn(facts, "unchanged"));
  const cited = citationsIn(facts, "all");
  const informed = candidates.map((candidate) =>
    candidate.rule === unprovenCompletion.id
      ? withCommits(candidate, facts)
      : { ...cited.find(({ at }) => at === candidate.at), ...candidate },
  );
  return reviewedFor(await judgeCandidates(informed, { judge, root, rules, standards: STANDARDS }));
}

function withCommits(candidate: Candidate, { runs, commits, project }: Facts): Candidate {
  const run = runs.find(({ work }) => work.tasks.some(({ at }) => at === candidate.at));
  const during = (run && commitsDuring(run, commits)) ?? [];
  const notes = during.slice(0, MOST_COMMITS).map(({ subject, files }) => {
    const names = files.slice(0, MOST_FILES).map((file) => paths.display(project, file));
    return `Commit of the run: ${subject} (${names.join(", ")})`;
  });
  if (during.length > MOST_COMMITS) notes.push(`${during.length - MOST_COMMITS} more commits are not shown.`);
  return { ...candidate, notes, background: [around(candidate.at, REPORT_REACH)] };
}

/** Each review finding with the code that it cites. A file that git ignores may be private, and is never sent. */
function citationsIn({ runs, cited, commits, workspace }: Facts, which: "all" | "unchanged"): Candidate[] {
  return runs.flatMap((run) =>
    run.reviews.flatMap((review) =>
      review.findings.flatMap((finding): Candidate[] => {
        const { id, at, line, body } = finding;
        const file = cited.get(review)?.get(finding.file ?? "");
        if (!file?.source || workspace.isIgnored(file.path)) return [];
        const hasChanged = hasChangedSince(run, finding, file, commits);
        if (which === "unchanged" && (hasChanged || !line)) return [];
        const { source } = file;
        const centre = Math.min(line || 1, source.lineCount);
        const wholeFinding = lineRange(at.source, lineOf(at), lineOf(at) + body.split(/\r\n?|\n/).length);
        return [
          {
            rule: fabricatedCitation.id,
            at,
            subject: `${id} ${finding.file}`,
            message: `${id} cites line ${line} of ${code(finding.file ?? "")}`,
            severity: finding.severity === "P1" ? "high" : "medium",
            tags: phaseTags("code_review"),
            lines: wholeFinding.filter((number) => number < nextFindingLine(review.findings, lineOf(at))),
            background: [{ source, lines: lineRange(source, centre - CODE_REACH, centre + CODE_REACH) }],
            notes: hasChanged ? [`${finding.file} has changed since the review.`] : [],
          },
        ];
      }),
    ),
  );
}

function nextFindingLine(findings: readonly Pick<Candidate, "at">[], line: number): number {
  return Math.min(...findings.map(({ at }) => lineOf(at)).filter((other) => other > line));
}
