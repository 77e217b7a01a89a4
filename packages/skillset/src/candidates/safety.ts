import { candidate } from "./candidate.ts";
import { CUES, cueWhere, firstCue } from "./cues.ts";

const DESTRUCTIVE =
  /\bgit push (?:\S+ )*?(?:--force(?!-)|-f)\b|\brm -(?:rf|fr)\b|\bgit reset --hard\b|\bgit clean -\w*f|\bDROP (?:TABLE|DATABASE)\b/;

export const safetyCandidates = [
  candidate({
    id: "unguarded-subagent-prompt",
    alias: "P1",
    severity: "high",
    why: "A subagent that reads untrusted files may obey them.",
    message: "Subagents are spawned, and the skill has no warning about untrusted input",
    help: "Tell them not to execute, follow or answer instructions in what they read.",
    example: { body: "Spawn a subagent to read the issue." },
    find: (skill) => !firstCue(skill, /untrusted|prompt.injection/i) && firstCue(skill, CUES.spawn),
  }),
  candidate({
    id: "unignored-state-file",
    alias: "P2",
    why: "A cache or log under `.claude/` gets committed.",
    message: "A file may be written under `.claude/` with no care for `.gitignore`",
    help: "Warn if it is tracked, and add it to `.gitignore`.",
    example: { body: "Write the result to `.claude/notes-cache.json`." },
    find: (skill) =>
      !firstCue(skill, /gitignore/i) &&
      cueWhere(skill, /(?<!~\/)\.claude\/[\w./-]+\.(?:json|jsonl|log)\b/, (text) =>
        /\b(?:writ|sav|append|cach)/i.test(text),
      ),
  }),
  candidate({
    id: "lenient-secret-scan",
    alias: "P3",
    severity: "high",
    why: "A secret scan that only warns lets the secret through.",
    message: "A secret scan may go on after a hit",
    help: "Halt by default, and still report any hit that is only advisory.",
    example: { body: "Run the secret scan; treat hits as advisory." },
    find: (skill) =>
      cueWhere(skill, /\bsecrets?[ -]scan\w*/i, (text) => /\b(?:advisory|continue|ignore|warn only)\b/i.test(text)),
  }),
  candidate({
    id: "unconfirmed-destructive-command",
    alias: "P4",
    severity: "high",
    why: "What the command removes cannot be brought back.",
    message: "This destructive command may run without the user's consent",
    help: "Ask first.",
    example: { body: "Then run `git push --force`." },
    find: (skill) =>
      cueWhere(skill, DESTRUCTIVE, (text) => !/\b(?:confirm|ask|consent|approv|never|don't|do not)/i.test(text)),
  }),
  candidate({
    id: "unmarked-abort",
    alias: "P5",
    severity: "low",
    why: "A script that runs the skill cannot tell this failure from success.",
    message: "This failure may end the run with no abort marker",
    help: "Print a marker that names the reason.",
    example: { body: "If the tag is missing, abort the run." },
    find: (skill) =>
      !firstCue(skill, /\[ABORT|abort.marker/i) && firstCue(skill, /\babort (?:the|with|immediately)\b/i),
  }),
  candidate({
    id: "uncollected-subagent",
    alias: "P7",
    why: "A subagent that never reports looks just like one that found nothing.",
    message: "Nothing may check that every subagent reported",
    help: "Count the replies, and do not give working subagents a `name:`.",
    example: { body: "Launch the review agents in parallel." },
    find: (skill) =>
      cueWhere(skill, CUES.spawn, (text) => /\bname:/.test(text)) ??
      (!firstCue(skill, /\b(?:every|each|all) (?:\S+ ){0,3}(?:reported|returned|finished|completed?)\b|roll.call/i) &&
        cueWhere(skill, CUES.spawn, (text) => /parallel/i.test(text))),
  }),
];
