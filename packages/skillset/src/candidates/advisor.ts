import type { Skill } from "@audit/platform";
import { candidate } from "./candidate.ts";
import { CUES, cueWhere, firstCue } from "./cues.ts";

const asksAdvisor = (skill: Skill): boolean => firstCue(skill, CUES.advisor) !== undefined;

export const advisorCandidates = [
  candidate({
    id: "unadvised-code-change",
    alias: "A1",
    severity: "high",
    why: "Subagents that change code multiply a wrong plan.",
    message: "Subagents may change code with no advisor call first",
    help: "Call `advisor()` on the plan before they start.",
    example: { body: "Spawn a subagent to fix each finding." },
    find: (skill) => !asksAdvisor(skill) && cueWhere(skill, CUES.spawn, (text) => CUES.changesCode.test(text)),
  }),
  candidate({
    id: "unadvised-report",
    alias: "A2",
    why: "A long run can drift with nobody to notice before its report.",
    message: "A run of several phases may reach its report with no advisor call",
    help: "Call `advisor()` before the report, on runs that are not trivial.",
    example: { body: "## Phase 1\n\n## Phase 2\n\n## Phase 3: report" },
    find: (skill) => !asksAdvisor(skill) && firstCue(skill, /^#+ (?:Phase|Stage) [3-9].*/m),
  }),
  candidate({
    id: "unadvised-retries",
    alias: "A3",
    why: "Running out of retries is the sign that the approach is wrong.",
    message: "Retries may run out with no advisor call",
    help: "Call `advisor()` once before giving up.",
    example: { body: "Retry up to 3 times, then stop." },
    find: (skill) =>
      !asksAdvisor(skill) && cueWhere(skill, CUES.retry, (text) => /\b(?:stop|abort|give up|exhaust)/i.test(text)),
  }),
  candidate({
    id: "repeated-advisor-call",
    alias: "A4",
    severity: "high",
    why: "Every pass of the loop pays for the same advice.",
    message: "An advisor call in a retry loop may have no fire-once flag",
    help: "Set a flag after the first call.",
    example: { body: "If it fails, call advisor() and retry." },
    find: (skill) =>
      cueWhere(skill, CUES.advisor, (text) => CUES.retry.test(text) && !/\bonce\b|single-fire/i.test(text)),
  }),
  candidate({
    id: "ungated-advisor-call",
    alias: "A5",
    why: "Trivial runs pay for advice that they do not need.",
    message: "This advisor call may fire on every run",
    help: "Gate it, for example on the number of findings.",
    example: { body: "Call advisor() on the plan." },
    find: (skill) => cueWhere(skill, CUES.advisor, (text) => !CUES.gate.test(text)),
  }),
  candidate({
    id: "advisor-mode-gate",
    alias: "A6",
    why: "A gate on the wrong mode skips the call where it matters most.",
    message: "This advisor call depends on a mode, which may be the wrong one",
    help: "Check that it fires in the modes that act without a person.",
    example: { body: "Call advisor() only in `--quick` mode." },
    find: (skill) => cueWhere(skill, CUES.advisor, (text) => /--[a-z]|\bmode\b/.test(text)),
  }),
  candidate({
    id: "overruled-advice",
    alias: "A7",
    severity: "low",
    why: "A conflict between advice and evidence is settled silently.",
    message: "Advice may be overruled with no follow-up call",
    help: "Put the conflict to the advisor once more.",
    example: { body: "Ignore the advisor if the tests disagree." },
    find: (skill) => firstCue(skill, /\b(?:ignore|overrule|override|disregard) (?:the )?advi[sc]\w+/i),
  }),
  candidate({
    id: "late-advisor-call",
    alias: "A8",
    why: "Advice that comes after the work cannot shape it, and a result that is not yet saved can be lost during the call.",
    message: "This advisor call may come after the work, or before its result is saved",
    help: "Ask before the work; at the end, save first.",
    example: { body: "After committing, call advisor()." },
    find: (skill) =>
      cueWhere(skill, CUES.advisor, (text) =>
        /\bafter (?:commit|push|implement|merg)|\bbefore (?:sav|writ)/i.test(text),
      ),
  }),
  candidate({
    id: "headless-advisor-gap",
    alias: "A9",
    why: "With nobody watching, the advisor is the only second opinion before a step that cannot be undone.",
    message: "The skill may not say what its advisor calls do in a headless run",
    help: "State it, and keep the call before irreversible steps.",
    example: { body: "Runs headless in CI.\n\nIf the plan is large, call advisor()." },
    find: (skill) =>
      asksAdvisor(skill) &&
      !cueWhere(skill, /\badvisor\b/i, (text) => CUES.headless.test(text) && !/\bskip/i.test(text)) &&
      firstCue(skill, CUES.headless),
  }),
];
