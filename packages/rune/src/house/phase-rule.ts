import { defineRule, type Rule } from "@audit/core";
import { pluginExample } from "@audit/platform";
import { PHASE_CONSTANTS } from "@audit/plugins";
import { ARC, STOP_HOOK } from "./layout.ts";
import type { Pipeline } from "./pipeline.ts";

/** A sound pipeline of two phases. Each rule's example is one change to it. */
const SOUND: Record<string, string> = {
  [PHASE_CONSTANTS]: [
    "const PHASE_ORDER = ['work', 'ship']",
    "const HEAVY_PHASES = ['work']",
    "const PHASE_TIMEOUTS = { work: 600_000, ship: 300_000 }",
    'const SKIP_REASONS = { USER_SKIP: "user_skip" }\n',
  ].join("\n"),
  [STOP_HOOK]: `PHASE_ORDER=(work ship)
_phase_ref() {
  case "$1" in
    work) echo "${ARC}/references/work.md" ;;
    ship) echo "${ARC}/references/ship.md" ;;
  esac
}
`,
  [`${ARC}/SKILL.md`]: `---
description: Runs the 2-phase pipeline.
---

| # | Phase | Timeout |
|-|-|-|
| 1 | work | 10 min |
| 2 | ship | 5 min |

map.ship = "user_skip"
`,
  [`${ARC}/references/work.md`]: "Call TeamCreate() and write summary.md.\n",
  [`${ARC}/references/ship.md`]: "Read summary.md and push.\n",
  [`${ARC}/references/arc-architecture.md`]: "| From | To | Artifact |\n|-|-|-|\n| WORK | SHIP | `summary.md` |\n",
  [`${ARC}/references/arc-delegation-checklist.md`]: "## Phase 1: WORK\n\n## Phase 2: SHIP\n",
};

type PhaseRule = Pick<Rule<Pipeline>, "id" | "severity" | "why" | "check"> & {
  /** Its id among the `WF-` checks. */
  alias?: string;
  confidence?: Rule<Pipeline>["confidence"];
  /** The change that breaks the sound pipeline. */
  breaking: [from: string, to: string];
};

export function phaseRule({ alias, breaking: [from, to], confidence = "certain", ...rule }: PhaseRule): Rule<Pipeline> {
  const broken = Object.entries(SOUND).map(([path, text]) => [path, text.replace(from, to)]);
  return defineRule({
    ...rule,
    ...(alias && { aliases: [`WF-${alias}`, `SA-WF-${alias}`] }),
    confidence,
    profile: "rune",
    offWhen: "The plugin does not follow Rune's conventions.",
    example: { bad: pluginExample(Object.fromEntries(broken)), good: pluginExample(SOUND) },
  });
}
