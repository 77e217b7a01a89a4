import { tempFolder } from "../../../test/support/files.ts";
import { TODAY } from "../../../test/support/reports.ts";
import { DRAFT, project } from "../../../test/support/research.ts";
import { Workspace } from "../../repo/src/index.ts";
import { assess, promote } from "../src/index.ts";

const optionsAt = (root, more) => ({
  root,
  now: new Date(TODAY),
  workspace: new Workspace({ audited: [root] }),
  ...more,
});

/** The gate's verdict on a draft in a folder, with `check(id)` and `section(title)` added. */
export async function assessIn(folder, { draft = DRAFT, ...options } = {}) {
  const assessment = await assess(`${folder}/${draft}`, optionsAt(folder, options));
  const { checks, sections } = assessment.audit;
  return {
    ...assessment,
    check: (id) => checks.find((check) => check.id === id),
    section: (title) => sections.find((section) => section.title === title),
  };
}

export const assessDraft = (text, more = {}, options = {}) => assessIn(tempFolder(project(text, more)), options);

export async function promoteIn(folder, { draft = DRAFT, ...options } = {}) {
  const promotion = await promote(`${folder}/${draft}`, optionsAt(folder, { clock: () => new Date(), ...options }));
  return { ...promotion, isPromoted: promotion.check.status === "pass" };
}
