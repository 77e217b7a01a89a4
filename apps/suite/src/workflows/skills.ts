import { LEFT_OUT, paths, Refusal } from "@audit/core";
import { type Documentation, type DocumentationOptions, loadDocumentation } from "@audit/platform";
import { toPosix } from "@audit/repo";
import {
  auditSkills,
  type SkillQuery,
  type SkillSelection,
  selectSkills,
  skillChecks,
  skillsFixPolicy,
  skillsUnder,
  type Triaged,
  triage,
} from "@audit/skills";
import { withLeftOut } from "./left-out.ts";
import type { Job, Request, Workflow } from "./workflow.ts";

export interface SkillsRequest extends Omit<SkillQuery, "nameOrPath"> {
  /** Lists every tier, speculative findings included, and asks nothing. */
  autoApprove?: boolean | undefined;
  /** Asks which findings to keep, and remembers those that are dropped. It needs a prompter. */
  triage?: boolean | undefined;
  /** Fetches the documentation pages however fresh the cache is. It implies `online` for them. */
  refreshRefs?: boolean | undefined;
  /** Mirrors of the documentation pages. */
  referenceUrls?: DocumentationOptions["urls"];
}

/** What was decided in each run's triage, for the audit that follows it. */
const triaged = new WeakMap<Request, Triaged>();

function jobFor(selection: SkillSelection, request: Request, isNamed: boolean): Job {
  const { online, dryRun, skills: { autoApprove, triage: asks, refreshRefs, referenceUrls } = {} } = request.options;
  const net = typeof online === "object" ? online : {};
  let documentation: Documentation | undefined;
  return {
    path: paths.isAbsolute(selection.target) ? selection.target : request.project,
    async run(settings) {
      documentation ??= await loadDocumentation({
        ...settings,
        online: online || refreshRefs ? net : undefined,
        refresh: refreshRefs,
        urls: referenceUrls,
        dryRun,
      });
      const { dropped, clarified } = triaged.get(request) ?? {};
      const { audit, findings } = await auditSkills(selection, {
        ...settings,
        ...{ documentation, autoApprove, clarified, dropped: dropped?.length },
        verbose: settings.verbose || autoApprove || asks,
        effort: request.options.env?.CLAUDE_EFFORT,
        configDir: isNamed ? request.configDir : undefined,
      });
      // Beside other audits, the table of checks is enough.
      const sections = isNamed
        ? audit.sections
        : audit.sections.map((section) =>
            section.title === LEFT_OUT ? section : { ...section, role: "detail" as const },
          );
      return { audit: { ...audit, sections }, findings };
    },
    policy: () => skillsFixPolicy(selection),
  };
}

export const skills: Workflow = {
  checks: skillChecks,

  async named(targets, request) {
    const { prompter, env, skills: query = {} } = request.options;
    if (query.triage && !query.autoApprove && !prompter)
      throw new Refusal("--triage needs a terminal. --auto-approve lists every finding without one.");
    const override = env?.CLAUDE_CODE_PLUGIN_CACHE_DIR;
    const locations = { ...request, pluginsDir: override ? paths.resolve(request.cwd, toPosix(override)) : undefined };
    const selections = (targets.length > 0 ? targets : [undefined]).map((nameOrPath) =>
      selectSkills({ ...query, nameOrPath }, locations),
    );
    return (await Promise.all(selections)).map((selection) => jobFor(selection, request, true));
  },

  async discover(path, request) {
    const selection = skillsUnder(path, request);
    const jobs = selection.skills.length + selection.problems.length > 0 ? [jobFor(selection, request, false)] : [];
    return withLeftOut("skills", path, jobs, selection.leftOut);
  },

  async finish(report, { request, ledger, rerun }) {
    const { prompter, dryRun, skills: { triage: asks, autoApprove } = {} } = request.options;
    if (!asks || autoApprove || !prompter) return report;
    const decisions = await triage(report.findings, prompter);
    triaged.set(request, decisions);
    await ledger.decide(decisions.dropped, { kind: "dropped" }, dryRun);
    return { ...report, ...(await rerun()) };
  },
};
