// STATE.md: where the project stands, and the edits that close a phase. Prose between its lines is left alone.
import { type Edit, InputError, isoDay, type Place, replace } from "@audit/core";
import type { DocumentSection, MarkdownDocument } from "@audit/markdown";
import type { Phase } from "./plan.ts";

const STEPS = {
  Collect: "Sources gathered for this phase's questions (start with /research:discover)",
  Connect: "`/research:cross-ref` run, cross-reference.md current",
  Assess: "`/research:check-gaps` run, coverage confirmed for this phase",
  Synthesize: "`/research:summarize-section` run, draft in `drafts/`, integrity checked",
  Verify: "`/research:audit-claims` passed, output promoted to `outputs/`",
};
export type Step = keyof typeof STEPS;

const NO_BLOCKER = /^(?:nothing|none|n\/a|no blockers?)\b|^[—–-]?$/i;

export class State {
  readonly #document: MarkdownDocument;
  /** The text with its comments blanked, since they quote the very lines that are looked for. */
  readonly #text: string;

  constructor(document: MarkdownDocument) {
    this.#document = document;
    this.#text = document.text.replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, " "));
  }

  /** `undefined` once every phase is complete. Every method throws an InputError for a file of another form. */
  get activePhase(): number | undefined {
    const value = this.#document.slice(this.#field("Active phase"));
    if (/all phases complete/i.test(value)) return undefined;
    const number = /^(?:Phase )?(\d+)\b/i.exec(value)?.[1];
    if (!number) throw new InputError(this.#field("Active phase"), "its Active phase does not start with a number");
    return Number(number);
  }

  /** Every phase under Completed Phases, checked or not. */
  get listedPhases(): number[] {
    return this.#lines("Completed Phases", /^[ \t]*[-*] \[[ xX]\] \**Phase (\d+)\b.*/gm).map(({ groups }) =>
      Number(groups[1]),
    );
  }

  uncheckedSteps(phase: number): Step[] {
    const boxes = this.#cycle(phase).boxes;
    return boxes.flatMap(({ groups: [, mark, step] }) => (mark === " " && step !== "Verify" ? (step as Step) : []));
  }

  /** Every edit of the close-out. Without `next`, the phase was the last. */
  closeOut(phase: number, next: Phase | undefined, now: Date): Edit[] {
    const { newline } = this.#document;
    const [entry, another] = this.#lines(
      "Completed Phases",
      new RegExp(`^([ \\t]*[-*]) \\[ \\] (\\**Phase ${phase}\\b.*)`, "gm"),
    );
    if (!entry || another) throw this.#fault(`Completed Phases should list Phase ${phase} once, unchecked`);

    const checklist = next
      ? [
          `### Phase ${next.number}: ${next.name}`,
          ...Object.entries(STEPS).map(([step, text]) => `- [ ] **${step}** — ${text}`),
        ]
      : ["*(No active phase — all phases complete.)*"];
    const blocking = this.#field("Blocking on");
    const blocker = this.#document.slice(blocking).replace(/ \(carried over from Phase \d+\)$/, "");
    const unblocked = next ? "Nothing — ready to start." : "Nothing.";
    const action = next
      ? `Run /research:start-phase to brief Phase ${next.number}, or /research:discover to jump straight to source collection. No sources collected yet for Phase ${next.number}.`
      : "Run /research:progress for an overview of the project, and /research:check-gaps once more before wrapping up.";
    const set = (at: Place, value: string): Edit =>
      replace(at, /\s/.test(this.#text[at.start - 1] ?? "") ? value : ` ${value}`);
    return [
      replace(entry.at, `${entry.groups[1]} [x] ${entry.groups[2]?.trimEnd()} — COMPLETE ${isoDay(now)}`),
      set(this.#field("Active phase"), next ? `${next.number} — ${next.name}` : "— all phases complete"),
      set(this.#field("Cycle step"), next ? "Collect (1 of 5)" : "— all cycles complete"),
      set(blocking, NO_BLOCKER.test(blocker) ? unblocked : `${blocker} (carried over from Phase ${phase})`),
      replace(this.#cycle(phase).at, checklist.join(newline)),
      ...(next ? [set(this.#field("Sources for current phase"), "0")] : []),
      this.#setNextAction(action),
    ];
  }

  #setNextAction(action: string): Edit {
    const { heading, blocks } = this.#section("Next Action");
    const old = blocks.find(({ type }) => type === "paragraph" || type === "list");
    if (old) return replace(this.#document.at(old), action);
    return replace(this.#document.at({ start: heading.end, end: heading.end }), this.#document.newline + action);
  }

  #cycle(phase: number) {
    const [heading, another] = this.#lines("Current Phase Cycle", /^#{3,6} Phase (\d+)\b.*/gm);
    if (!heading || another || Number(heading.groups[1]) !== phase) {
      throw this.#fault(`Current Phase Cycle should hold one checklist, for Phase ${phase}`);
    }
    const boxes = this.#lines("Current Phase Cycle", /^[ \t]*[-*] \[([ xX])\] \**(\w*).*/gm);
    const last = boxes.at(-1);
    if (!last || boxes.map(({ groups }) => groups[2]).join() !== Object.keys(STEPS).join()) {
      throw this.#fault(
        `the checklist of Phase ${phase} should have exactly the steps ${Object.keys(STEPS).join(", ")}`,
      );
    }
    return { boxes, at: this.#document.at({ start: heading.at.start, end: last.at.end }) };
  }

  /** The value of a `- Name: value` line. */
  #field(name: string): Place {
    const [found, another] = this.#text.matchAll(
      new RegExp(`^([ \\t]*(?:[-*] )?\\**${name}\\**:\\**[ \\t]*)(.*)`, "gim"),
    );
    if (!found || another)
      throw this.#fault(`it should have one "${name}" line, and has ${found ? "several" : "none"}`);
    const start = found.index + (found[1]?.length ?? 0);
    return this.#document.at({ start, end: start + (found[2]?.trimEnd().length ?? 0) });
  }

  #section(title: string): DocumentSection {
    const section = this.#document.sections.find((one) => one.title.toLowerCase() === title.toLowerCase());
    if (!section) throw this.#fault(`it has no "${title}" section`);
    return section;
  }

  #lines(title: string, pattern: RegExp): { at: Place; groups: string[] }[] {
    const { start, end } = this.#section(title);
    return Array.from(this.#text.slice(start, end).matchAll(pattern), (found) => ({
      at: this.#document.at({ start: start + found.index, end: start + found.index + found[0].trimEnd().length }),
      groups: [...found],
    }));
  }

  #fault(reason: string): InputError {
    return new InputError(this.#document.path, reason);
  }
}
