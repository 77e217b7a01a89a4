import { audit } from "../../apps/suite/src/index.ts";
import { exitCodeOf, parseDate } from "../../packages/core/src/index.ts";
import { memoryWorkspace } from "../../packages/repo/src/index.ts";
import { dateOfStep, REMOTE } from "./files.ts";
import { checkedReport, TODAY } from "./reports.ts";

/**
 * What `report()` gives for `tempRepository(history)`, with no disk, git or command line.
 * `options` are those of `audit()`, and `uncommitted` adds files to the work tree.
 * A file is text or bytes, or null to delete it. Symlinks, modes, fixes and `changed` need a real repository.
 */
export async function reportInMemory(history, { uncommitted = {}, ...options } = {}) {
  const root = "/in-memory/shop";
  const commits = history.map((files, index) => ({
    files,
    date: dateOfStep(index),
    subject: `step ${index + 1}`,
    tag: `v${index + 1}`,
  }));
  const workspace = memoryWorkspace({ root, commits, files: uncommitted, remotes: [REMOTE] });
  const result = await audit({ cwd: root, home: "/in-memory/home", now: parseDate(TODAY), workspace, ...options });
  return { ...checkedReport(JSON.stringify(result)), exit: exitCodeOf(result) };
}
