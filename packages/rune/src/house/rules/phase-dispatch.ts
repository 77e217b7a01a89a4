// Whether the stop hook can run each phase in the order that the constants give.
import { code, groupBy, listOf, paths } from "@audit/core";
import { phaseRule } from "../phase-rule.ts";
import { isGate } from "../pipeline.ts";

export const undispatchedPhase = phaseRule({
  id: "undispatched-phase",
  alias: "STRUCT-01",
  severity: "high",
  why: "The stop hook has no instructions to give for the phase, so the run stalls there.",
  breaking: ["    ship) echo", "    merge) echo"],
  *check({ phases, dispatch }) {
    for (const { name, at } of dispatch ? phases : []) {
      if (dispatch?.some(({ names, value }) => value && names.some((label) => label.name === name))) continue;
      yield {
        at,
        subject: name,
        message: `\`_phase_ref\` gives no file for the phase ${code(name)}`,
        help: "Add an arm for it.",
      };
    }
  },
});

export const missingPhaseFile = phaseRule({
  id: "missing-phase-file",
  alias: "STRUCT-02",
  severity: "high",
  why: "The model is told to read a file that is not there, and improvises the phase.",
  breaking: ["references/ship.md", "references/release.md"],
  *check({ dispatch = [] }) {
    for (const { names, value, at, file } of dispatch) {
      if (!value || file) continue;
      const name = paths.basename(value);
      const message = `${code(names.map((label) => label.name).join("|"))} is mapped to ${code(name)}, which does not exist`;
      yield { at, subject: name, message, help: "Add the file, or remove the phase." };
    }
  },
});

export const phaseOrderDrift = phaseRule({
  id: "phase-order-drift",
  severity: "high",
  why: "The stop hook dispatches by its own copy of the order, so the run is not the one that the skill plans.",
  breaking: ["(work ship)", "(ship work)"],
  *check({ phases, hookPhases }) {
    const index = Array.from({ length: Math.max(phases.length, hookPhases?.length ?? 0) }).findIndex(
      (_, position) => phases[position]?.name !== hookPhases?.[position]?.name,
    );
    const [theirs, ours] = [hookPhases?.[index], phases[index]];
    const at = (theirs ?? hookPhases?.at(-1))?.at;
    if (index < 0 || !at) return;
    const [found, expected] = [theirs, ours].map((phase) => (phase ? code(phase.name) : "nothing"));
    yield {
      at,
      subject: "PHASE_ORDER",
      message: `The stop hook's \`PHASE_ORDER\` has ${found} in place ${index + 1}, where the constants have ${expected}`,
      help: "Make the two lists the same.",
      related: ours ? [{ at: ours.at }] : [],
    };
  },
});

export const unhintedSharedFile = phaseRule({
  id: "unhinted-shared-file",
  alias: "HINT-01",
  severity: "high",
  why: "Given a file that describes several phases and no hint, the model runs them all.",
  breaking: ["references/ship.md", "references/work.md"],
  *check({ phases, dispatch = [], hints = [] }) {
    const uses = dispatch.flatMap(({ names, value }) =>
      names
        .filter((label) => value && !isGate(label) && phases.some(({ name }) => name === label.name))
        .map((label) => ({ ...label, value })),
    );
    for (const [value, sharing] of groupBy(uses, (use) => use.value)) {
      const bare = sharing.filter(
        ({ name }) => !hints.some((hint) => hint.value && hint.names.some((label) => label.name === name)),
      );
      if (sharing.length < 2 || !bare[0]) continue;
      yield {
        at: bare[0].at,
        subject: paths.basename(value),
        message: `${code(paths.basename(value))} serves ${sharing.length} phases, and there is no section hint for ${listOf(
          bare.map(({ name }) => code(name)),
          "or",
        )}`,
        help: "Add an arm to `_phase_section_hint` that rules out the other phases.",
      };
    }
  },
});
