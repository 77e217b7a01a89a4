import { type Prompter, plural } from "@audit/core";
import type { Fixable } from "@audit/workflow";

/** Which fixes to draft. `total` counts the findings without a fix too. */
export async function askWhich(
  fixable: Fixable[],
  total: number,
  target: string | undefined,
  prompter: Prompter,
): Promise<Fixable[]> {
  const judgment = total - fixable.length;
  const found = `Found ${plural(total, "finding")}${target ? ` in ${target}` : ""} — ${fixable.length} auto-fixable, ${judgment} need judgment.`;
  const answer = await prompter.choose(
    `${found}\nApply auto-fixable findings now?`,
    [
      {
        value: "y",
        label: `y       Draft ${fixable.length === 1 ? "the fix" : `fixes for all ${fixable.length}`}; show diff for APPROVE / DEFER / REJECT`,
      },
      { value: "n", label: "n       Exit with findings only (default)" },
      { value: "select", label: "select  Choose which auto-fixable findings to draft" },
    ],
    "n",
  );
  if (answer !== "select") return answer === "y" ? fixable : [];

  const picked = await prompter.pick(
    "Which fixes should be drafted?",
    fixable.map(({ fingerprint, file, line, fix }) => ({
      value: fingerprint,
      label: `${fix.title} (${fix.safety})`,
      hint: `${file}:${line}`,
    })),
  );
  return fixable.filter(({ fingerprint }) => picked.includes(fingerprint));
}

export type Verdict = { kind: "approved" | "deferred" } | { kind: "rejected"; rationale: string };

/** `runs` is the script that approving runs, if there is one. */
export async function askVerdict(prompter: Prompter, runs: string | undefined): Promise<Verdict> {
  const kind = await prompter.choose(
    runs ? `Run ${runs} with your permissions, and write this change if it passes?` : "Write this change?",
    [
      { value: "approved", label: "APPROVE  Write it; audit undo reverses it" },
      { value: "deferred", label: "DEFER    Change nothing, and offer it again next time" },
      { value: "rejected", label: "REJECT   Log the rejection, and stop reporting these findings" },
    ],
    "deferred",
  );
  return kind === "rejected" ? { kind, rationale: await prompter.ask("Why is it rejected?") } : { kind };
}
