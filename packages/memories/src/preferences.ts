import { compareText } from "@audit/core";
import type { Memory } from "./memory.ts";
import type { ProjectMemories } from "./project.ts";

const MIN_OVERLAP = 0.75;
/** Two rules that differ in one of these say different things, however alike the rest is. */
const DECISIVE = /^(?:always|never|not|no|don't|avoid|only|before|after|\d+)$/;

/** One standing instruction, with every file that holds it. */
export interface Preference {
  copies: { memory: Memory; project: ProjectMemories }[];
  /** What it relies on that is gone. */
  lostMechanisms: string[];
  /** Every copy was kept in an earlier review, and nothing has changed since. */
  isSettled: boolean;
}

interface Wording {
  /** Each word with the next, so that "tabs, not spaces" differs from "spaces, not tabs". */
  pairs: Set<string>;
  decisive: string;
}

/** The rule itself. Its reasons differ from project to project. */
function wordingOf({ body, summary }: Memory): Wording {
  const rule = body.split(/\*\*(?:Why|How to apply)/, 1)[0]?.trim() || body || summary;
  const words =
    rule
      .toLowerCase()
      .match(/[\p{L}\p{N}']+/gu)
      ?.filter((word) => !/^(?:an?|the|please)$/.test(word)) ?? [];
  return {
    pairs: new Set(words.map((word, index) => `${word} ${words[index + 1] ?? ""}`)),
    decisive: words.filter((word) => DECISIVE.test(word)).join(),
  };
}

function isAlike(a: Wording, b: Wording): boolean {
  if (a.decisive !== b.decisive || a.pairs.size === 0) return false;
  const shared = [...a.pairs].filter((pair) => b.pairs.has(pair)).length;
  return shared / Math.max(a.pairs.size, b.pairs.size) >= MIN_OVERLAP;
}

/** The preferences of all the projects, each once. They are ordered by name: age says nothing about a preference. */
export function preferencesOf(projects: readonly ProjectMemories[]): Preference[] {
  const groups: { wording: Wording; copies: Preference["copies"] }[] = [];
  for (const project of projects) {
    for (const memory of project.memories.filter(({ isPreference }) => isPreference)) {
      const wording = wordingOf(memory);
      const group = groups.find((other) => isAlike(other.wording, wording));
      if (group) group.copies.push({ memory, project });
      else groups.push({ wording, copies: [{ memory, project }] });
    }
  }

  const preferences = groups.map(({ copies }) => {
    const lost = copies.flatMap(({ memory, project }) =>
      (project.verified?.lostMechanisms ?? []).filter(
        ({ proof, occurrences }) => proof.confidence !== "speculative" && project.ownerOf(occurrences[0]) === memory,
      ),
    );
    const lostMechanisms = [...new Set(lost.map(({ proof }) => proof.reason))];
    return { copies, lostMechanisms, isSettled: lost.length === 0 && copies.every(({ memory }) => memory.isReviewed) };
  });
  return preferences.sort((a, b) =>
    compareText(a.copies[0]?.memory.name.toLowerCase() ?? "", b.copies[0]?.memory.name.toLowerCase() ?? ""),
  );
}
