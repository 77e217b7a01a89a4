// Whether the other constants cover what the phases do.
import { code } from "@audit/core";
import { phaseRule } from "../phase-rule.ts";
import { isGate } from "../pipeline.ts";

export const phaseWithoutTimeout = phaseRule({
  id: "phase-without-timeout",
  alias: "STRUCT-03",
  severity: "medium",
  why: "Nothing stops the phase when it hangs, and the run's total budget leaves it out.",
  breaking: [", ship: 300_000", ""],
  *check({ phases, timeouts }) {
    for (const { name, at } of timeouts ? phases : []) {
      if (timeouts?.some((timeout) => timeout.name === name)) continue;
      yield {
        at,
        subject: name,
        message: `The phase ${code(name)} has no entry in \`PHASE_TIMEOUTS\``,
        help: "Give it a timeout.",
      };
    }
  },
});

export const unknownSkipReason = phaseRule({
  id: "unknown-skip-reason",
  alias: "SKIP-01",
  severity: "medium",
  why: "Whatever reads the checkpoint knows a skip only by the listed reasons.",
  breaking: ['map.ship = "user_skip"', 'map.ship = "no_remote"'],
  *check({ documents, skipReasons, phases }) {
    for (const document of skipReasons ? documents : []) {
      for (const match of document.text.matchAll(
        /\b(?:skip_?)?map(?:\.(\w+)|\[["']?(\w+)["']?\]) = ["'](\w+)["']/dgi,
      )) {
        const { 0: whole, 1: dotted, 2: indexed, 3: reason = "", indices } = match;
        const isSkipMap = /^skip/i.test(whole) || phases.some(({ name }) => name === (dotted ?? indexed));
        if (!isSkipMap || skipReasons?.includes(reason)) continue;
        const [start = 0, end = 0] = indices?.[3] ?? [];
        const message = `The skip reason ${code(reason)} is not in \`SKIP_REASONS\``;
        yield {
          at: document.at({ start, end }),
          subject: reason,
          message,
          help: "Use a listed reason, or add this one.",
        };
      }
    }
  },
});

export const unlistedHeavyPhase = phaseRule({
  id: "unlisted-heavy-phase",
  alias: "HEAVY-01",
  severity: "low",
  why: "The dispatcher makes room in the context only before the phases that are listed as heavy.",
  breaking: ["HEAVY_PHASES = ['work']", "HEAVY_PHASES = []"],
  *check({ phases, heavy, dispatch = [] }) {
    for (const phase of heavy ? phases.filter((each) => !isGate(each)) : []) {
      const { name, at } = phase;
      const file = dispatch.find(({ names }) => names.some((label) => label.name === name))?.file;
      if (!file?.text.includes("TeamCreate(") || heavy?.some((listed) => listed.name === name)) continue;
      const message = `The phase ${code(name)} creates a team, but is not in \`HEAVY_PHASES\``;
      yield { at, subject: name, message, help: "Add it to the list.", related: [{ at: file.path }] };
    }
  },
});
