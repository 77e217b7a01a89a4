// A model's wording for findings that have no mechanical fix.
import {
  type Finding,
  type Fix,
  ifReadable,
  maskSecrets,
  type Place,
  paths,
  replace,
  SourceText,
  truncate,
} from "@audit/core";
import { groundQuotation, type Judge, lineRange, type Passage, type Question, quotationSchema } from "@audit/judge";
import { DIMENSIONS } from "@audit/plugins";
import type { Workspace } from "@audit/repo";
import * as z from "zod";

const REACH = 12;

const TASK = `An audit keeps reporting a defect in the first passage. The file (finding) holds the report.
Propose the smallest edit to the first passage that mends it: quote the words to replace, and give the words to put in their place.
Invent no file, name or figure. Keep every "must", "never", "always" and "do not". Answer null if the text shown does not settle what is right.`;

const answerSchema = z.object({
  edit: quotationSchema.extend({ replacement: z.string().max(4000) }).nullable(),
});

type Answer = z.infer<typeof answerSchema>;

/** A fix, or why there is none. `rejected` is a line for the report's integrity section. */
export type Draft = { fix: Fix } | { reason: string; rejected?: string };

interface Drafting {
  judge: Judge;
  root: string;
  workspace: Workspace;
}

/** By fingerprint. The guards on proposals are still to be applied. */
export async function draftFixes(findings: readonly Finding[], drafting: Drafting): Promise<Map<string, Draft>> {
  const drafts = new Map<string, Draft>();
  const asked = findings.flatMap((finding) => {
    const passage = passageOf(finding, drafting);
    if (passage) return { finding, passage };
    drafts.set(finding.fingerprint, { reason: "no mechanical fix exists, and no line of the plugin to reword" });
    return [];
  });
  const replies = await drafting.judge.ask(asked.map(({ finding, passage }) => questionFor(finding, passage)));
  for (const [index, { finding, passage }] of asked.entries()) {
    const reply = replies[index];
    const draft =
      reply && "answer" in reply
        ? grounded(reply.answer, finding, passage)
        : { reason: "no mechanical fix exists, and the question about one is unanswered" };
    drafts.set(finding.fingerprint, draft);
  }
  return drafts;
}

/** A line for each refuted fix, and a warning when they are a quarter or more. */
export function integrityOf(drafts: readonly Draft[]): string[] {
  const refuted = drafts.flatMap((draft) => ("fix" in draft ? [] : (draft.rejected ?? [])));
  const checked = refuted.length + drafts.filter((draft) => "fix" in draft).length;
  const warning = `proposals: ${refuted.length}/${checked} of the model's fixes were refuted; treat the rest with caution`;
  return refuted.length > 0 && refuted.length * 4 >= checked ? [...refuted, warning] : refuted;
}

/** A run's files are a record of what happened, and are never reworded. */
function passageOf(finding: Finding, { root, workspace }: Drafting): Passage | undefined {
  const { check, file, line, excerpt, target } = finding;
  const path = paths.resolve(root, file);
  const isStatic = DIMENSIONS.some(({ id, analysis }) => id === check && analysis === "static");
  if (!isStatic || excerpt === undefined) return undefined;
  return ifReadable(() => {
    const [folder, real] = [paths.resolve(root, target), path].map((written) => workspace.files.realPath(written));
    if (!folder || !real || !paths.isInside(folder, real)) return undefined;
    const source = workspace.readIfPresent(path);
    return source && { source, file, lines: lineRange(source, line - REACH, line + REACH) };
  });
}

/** It holds no number or count of this run, so that it is the same when the answer is imported. */
function questionFor({ rule, file, line, message, help, related }: Finding, passage: Passage): Question<Answer> {
  const report = [
    `${rule} at line ${line}: ${message}`,
    help,
    ...related.flatMap((other) => (other.excerpt ? `See ${other.file}:${other.line}: ${other.excerpt}` : [])),
  ];
  return {
    about: `a fix for ${rule} at ${file}:${line}`,
    task: TASK,
    passages: [passage, { source: new SourceText("(finding)", report.join("\n")), file: "(finding)" }],
    schema: answerSchema,
  };
}

function grounded({ edit }: Answer, { rule, file }: Finding, passage: Passage): Draft {
  if (!edit) return { reason: "no mechanical fix exists, and the model proposed none" };
  const refuse = (why: string): Draft => ({
    reason: "the model's fix was rejected",
    rejected: maskSecrets(
      `proposals: [REJECTED — ${why}] ${truncate(edit.file.replace(/\s+/g, " "), 120)}:${edit.line} ${rule}`,
    ),
  });
  const place = groundQuotation(edit, [passage]);
  if ("refuted" in place) return refuse(place.refuted);
  const text = edit.replacement.replace(/\r\n?|\n/g, place.source.newline);
  const fault = faultOf(text, place);
  if (fault) return refuse(fault);
  return {
    fix: {
      safety: "unsafe",
      title: `Use a model's wording for ${rule}`,
      warning: "A model wrote this, and nobody has checked it.",
      edits: [{ ...replace(place, text), file }],
    },
  };
}

function faultOf(text: string, { source, start, end }: Place): string | undefined {
  const current = source.slice({ start, end });
  if (text === current) return "the edit changes nothing";
  // The model saw asterisks, and would write them over the secret.
  const isMasked = maskSecrets(source.text).slice(start, end) !== current;
  if (isMasked || maskSecrets(text) !== text) return "the edit touches a credential";
  // The diff is all that the person who approves it sees.
  return /(?![\t\r\n])[\p{Cc}\p{Cf}]/u.test(text) ? "the edit holds invisible characters" : undefined;
}
