// A box left unchecked is often only a cleared session. The files that a step leaves behind say whether it ran.
import { listOf, type Prompter, plural, Refusal } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { ProjectDraft } from "../project/draft.ts";
import type { Step } from "../project/state.ts";

const COMMANDS: Record<Step, string> = {
  Collect: "/research:discover",
  Connect: "/research:cross-ref",
  Assess: "/research:check-gaps",
  Synthesize: "/research:summarize-section",
  Verify: "audit claims",
};

/** What a document says under a phase's heading, unless that is still the template's stub. */
export function phaseSectionOf(document: MarkdownDocument | undefined, phase: number): string | undefined {
  const section = document?.sections.find(({ title }) => new RegExp(`\\bPhase ${phase}\\b`, "i").test(title));
  const body = section && document?.text.slice(section.heading.end, section.end).trim();
  return body && !/\bnot (?:yet )?started\b/i.test(body) ? body : undefined;
}

function proofOf(step: Step, phase: number, { project, source }: ProjectDraft): string | undefined {
  const { library } = project.basis;
  const notes = library.sources.filter(
    ({ role, name, profile }) =>
      role === "note" &&
      (profile.phases.length > 0 ? profile.phases.includes(phase) : Number(/^(\d+)-/.exec(name)?.[1]) === phase),
  );
  if (step === "Collect") {
    const isDone = notes.length > 0 && notes.every((note) => library.isRegistered(note));
    return isDone ? `${plural(notes.length, `Phase ${phase} note`)} in the registry` : undefined;
  }
  if (step === "Connect") {
    const document = project.read("cross-reference.md");
    const isDone =
      phaseSectionOf(document, phase) || library.namedIn(document?.text ?? "").some((note) => notes.includes(note));
    return isDone ? `cross-reference.md covers Phase ${phase}` : undefined;
  }
  if (step === "Assess") return phaseSectionOf(project.read("gaps.md"), phase) && `gaps.md assesses Phase ${phase}`;
  return `${source.name} is drafted`;
}

/** One line for each unchecked step that may be checked after all. Throws a Refusal at one that may not. */
export async function reconcile(
  steps: readonly Step[],
  phase: number,
  draft: ProjectDraft,
  prompter: Prompter | undefined,
): Promise<string[]> {
  const proofs = steps.map((step) => ({ step, proof: proofOf(step, phase, draft) }));
  const missing = proofs.flatMap(({ step, proof }) => (proof ? [] : step));
  if (missing.length > 0) {
    const problem = `STATE.md leaves ${listOf(missing)} unchecked for Phase ${phase}, and no file shows that it was done`;
    const rerun = `Run ${listOf(missing.map((step) => COMMANDS[step]))}, then promote again`;
    if (!prompter)
      throw new Refusal(
        `${problem}. ${rerun}; or check the box if it was done another way; or leave the draft where it is`,
      );
    const answer = await prompter.choose(
      `${problem}. What now?`,
      [
        { value: "cancel", label: "cancel  Stop the close-out, and go back to the missing step" },
        { value: "mark", label: "mark    It was done another way: check it and promote" },
        { value: "abort", label: "abort   Leave the draft in drafts/; only the report is written" },
      ],
      "cancel",
    );
    if (answer !== "mark")
      throw new Refusal(answer === "cancel" ? `${problem}. ${rerun}` : "the promotion was aborted");
  }
  return proofs.map(({ step, proof }) =>
    proof ? `Reconciled ${step}: artifacts confirm completion (${proof}).` : `Marked ${step} as done on your word.`,
  );
}
