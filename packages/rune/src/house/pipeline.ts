import { paths, type SourceText } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { isOverview, type Owner, PHASE_CONSTANTS, pagesOf, type StaticTarget } from "@audit/plugins";
import { ARC, housePlugins, STOP_HOOK } from "./layout.ts";
import { armsIn, type CaseArm, listIn, mapIn, type Named } from "./literals.ts";

/** Rune's arc pipeline as its files define it: the input of the phase rules. A part that is not there is `undefined`. */
export interface Pipeline {
  path: string;
  phases: Named[];
  /** The stop hook's own copy of the order. */
  hookPhases: Named[] | undefined;
  timeouts: (Named & { value: string })[] | undefined;
  heavy: Named[] | undefined;
  skipReasons: string[] | undefined;
  /** Which file the stop hook gives the model for each phase. */
  dispatch: (CaseArm & { file: SourceText | undefined })[] | undefined;
  hints: CaseArm[] | undefined;
  /** The arc skill's documents. */
  documents: MarkdownDocument[];
  /** The READMEs and guides of the plugin and its marketplace. */
  overviews: MarkdownDocument[];
}

export function readPipeline(plugin: Owner, target: StaticTarget): Pipeline | undefined {
  const { reader } = target;
  const within = (path: string): string => paths.join(plugin.root, path);
  const constants = reader.markdown(within(PHASE_CONSTANTS));
  const phases = constants && listIn(constants, "PHASE_ORDER");
  if (!constants || !phases) return undefined;

  const hook = reader.text(within(STOP_HOOK));
  const library = reader.text(within("scripts/lib/phase-ref.sh"));
  const arms = (library && armsIn(library, "_phase_ref")) ?? (hook && armsIn(hook, "_phase_ref"));
  // A path may start from the repository or from a variable; the part from `skills/` on is the plugin's.
  const fileOf = ({ value }: CaseArm): SourceText | undefined => {
    const path = within(/(?:^|\/)(skills\/.*)/.exec(value)?.[1] ?? value);
    return value && paths.isInside(plugin.root, path) ? reader.markdown(path) : undefined;
  };
  const pages = pagesOf(target);
  return {
    path: constants.path,
    phases,
    hookPhases: hook && listIn(hook, "PHASE_ORDER"),
    timeouts: mapIn(constants, "PHASE_TIMEOUTS"),
    heavy: listIn(constants, "HEAVY_PHASES"),
    skipReasons: mapIn(constants, "SKIP_REASONS")?.map(({ value }) => value),
    dispatch: arms?.map((arm) => ({ ...arm, file: fileOf(arm) })),
    hints: hook && armsIn(hook, "_phase_section_hint"),
    documents: pages.filter(({ bundle }) => bundle === within(ARC)).map(({ document }) => document),
    overviews: pages
      .filter((page) => isOverview(page) && (page.owner ? page.owner === plugin : target.plugins.length === 1))
      .map(({ document }) => document),
  };
}

export const pipelinesOf = (target: StaticTarget): Pipeline[] =>
  housePlugins(target).flatMap((plugin) => readPipeline(plugin, target) ?? []);

export function documentNamed({ documents }: Pipeline, name: string): MarkdownDocument | undefined {
  return documents.find(({ path }) => paths.basename(path) === name);
}

/** `code_review` from "CODE REVIEW (deep)". */
export function phaseKey(label: string): string {
  const name = label.replace(/\([^()]*\)/g, "").split(/[—→]/)[0] ?? "";
  return (
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("_") ?? ""
  );
}

/** A QA gate follows the phase that it checks, and has no contract, section or team of its own. */
export const isGate = ({ name }: Named): boolean => name.endsWith("_qa");

/** The checks that had nothing to read, each with what it lacked. */
export function unverifiable(pipeline: Pipeline | undefined): string[] {
  if (!pipeline) return [`every SA-WF check: no PHASE_ORDER in ${PHASE_CONSTANTS}`];
  const needs: [checks: string, input: unknown, name: string][] = [
    ["WF-STRUCT-01, WF-STRUCT-02, WF-HINT-01", pipeline.dispatch, "_phase_ref()"],
    ["WF-STRUCT-03", pipeline.timeouts, "PHASE_TIMEOUTS"],
    ["WF-HEAVY-01", pipeline.heavy, "HEAVY_PHASES"],
    ["WF-SKIP-01", pipeline.skipReasons, "SKIP_REASONS"],
    ["phase-order-drift", pipeline.hookPhases, `PHASE_ORDER in ${STOP_HOOK}`],
    ["WF-HANDOFF-01, WF-HANDOFF-02", documentNamed(pipeline, "arc-architecture.md"), "arc-architecture.md"],
    ["WF-DELEG-01", documentNamed(pipeline, "arc-delegation-checklist.md"), "arc-delegation-checklist.md"],
  ];
  return needs.flatMap(([checks, input, name]) => (input ? [] : `${checks}: no ${name}`));
}
