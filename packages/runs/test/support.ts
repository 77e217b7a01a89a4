import { Workspace } from "@audit/repo";
import { tempFolder } from "../../../test/support/files.ts";
import { auditRuns } from "../src/index.ts";

/** Audits a folder, or a new one with these files. */
export async function analyse(project, options = {}) {
  const root = typeof project === "string" ? project : tempFolder(project);
  const result = await auditRuns(root, { root, now: new Date("2026-12-25"), workspace: new Workspace(), ...options });
  expectNoCrash(result);
  return {
    ...result,
    of: (rule) => result.findings.filter((finding) => finding.rule === rule),
    check: (id) => result.audit.checks.find((check) => check.id === id),
    section: (title) => result.audit.sections.find((section) => section.title === title),
  };
}

function expectNoCrash({ audit }) {
  const crash = audit.checks.find(({ status }) => status === "error");
  if (crash) throw new Error(crash.summary);
}
