import { paths, type Report } from "@audit/core";
import type { Ledger } from "@audit/ledger";
import type { Log, Workspace } from "@audit/repo";

/** Tells whether the commit of an applied fix has been taken back. Git is asked only if a fixed finding is back. */
export async function revertsIn(
  { fixes = [] }: Ledger,
  report: Report,
  workspace: Workspace,
): Promise<(commit: string) => boolean> {
  const reverted = new Set<string>();
  for (const { commit, rule, file } of fixes) {
    if (!commit || !report.findings.some((finding) => finding.rule === rule && finding.file === file)) continue;
    const history = await workspace.history(paths.dirname(paths.resolve(report.root, file)));
    if (!("unavailable" in history) && isReverted(commit, await history.log(), history.isShallow)) reverted.add(commit);
  }
  return (commit) => reverted.has(commit);
}

function isReverted(id: string, log: Log, isShallow: boolean): boolean {
  const fix = log.commit(id);
  // The branch was reset to before it.
  if (!fix) return !isShallow;
  return log.commits
    .slice(0, log.commits.indexOf(fix))
    .some(({ subject }) => /^Revert\b/i.test(subject) && subject.includes(fix.subject));
}
