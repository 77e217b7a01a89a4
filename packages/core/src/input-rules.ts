import { type Check, defineCheck, type Gap } from "./check.ts";
import { groupBy } from "./collections.ts";
import type { InputError } from "./errors.ts";
import { gapsIn, type LeftOut, linkedFromOutside } from "./left-out.ts";
import { basename, extname } from "./paths.ts";
import { defineRule, type Observation } from "./rule.ts";
import { code, groupDigits, plural } from "./wording.ts";

function describe(error: InputError, help: string): Observation {
  const name = basename(error.file);
  const advice = error.isPastLimit ? "Split it up, or have the config ignore it." : help;
  return { at: error.place ?? error.file, subject: name, message: `${code(name)}: ${error.reason}`, help: advice };
}

/** The gap that is left by a check which stopped at a file. A finding says what is wrong with the file. */
export function unusableInput(file: string): Gap {
  return {
    reason: "A check stopped at a file that it could not use",
    remedy: "Repair the file, then run the audit again.",
    places: [{ at: file }],
  };
}

export const malformedFile = defineRule<InputError>({
  id: "malformed-file",
  severity: "high",
  confidence: "certain",
  why: "Whatever reads the file fails or falls back to a default, and the check that needs it cannot run.",
  offWhen: "The file is a template that is filled in before use.",
  example: {
    bad: [{ "shop-context/SKILL.md": "# Shop\n", "shop-context/research/source-paths.json": '{ "sources": [ }\n' }],
    good: [{ "shop-context/SKILL.md": "# Shop\n", "shop-context/research/source-paths.json": '{ "sources": [] }\n' }],
  },
  *check(error) {
    yield describe(error, "Repair the file, then run the audit again.");
  },
});

export const unreadableFile = defineRule<InputError>({
  id: "unreadable-file",
  severity: "medium",
  confidence: "certain",
  why: "An agent cannot read the file either, and nothing in it was audited.",
  offWhen: "The file is readable where the agent runs, but not where the audit does.",
  example: {
    bad: [{ "shop-context/SKILL.md": "# Shop\n", "shop-context/references/cart.md": "\u0000\u0001" }],
    good: [{ "shop-context/SKILL.md": "# Shop\n", "shop-context/references/cart.md": "# Cart\n" }],
  },
  *check(error) {
    // People link skills in from elsewhere on purpose. A link that stands for one file hides a page that was asked for.
    if (error.isUnfollowed && extname(error.file) === "")
      yield { ...describe(error, "To audit what it leads to, name that folder."), confidence: "speculative" };
    else if (error.reason.includes("symbolic link"))
      yield describe(error, "Point it at a file of the project, or remove it.");
    else yield describe(error, "Make it a readable text file, or remove it.");
  },
});

export interface ReadFiles {
  unreadable: readonly InputError[];
  leftOut?: readonly LeftOut[];
}

/** The row for the files that a workflow had to leave out. List it last, so that it sees every failed read. */
export function readableFiles<Target extends ReadFiles>(): Check<Target> {
  return defineCheck({
    id: "readable-files",
    title: "Readable files",
    always: true,
    gather: (target: Target) => target.unreadable,
    rules: [unreadableFile],
    conclude({ inputs, target: { leftOut = [] } }) {
      const total = inputs.length + leftOut.length;
      const reasons = Array.from(
        groupBy(leftOut, ({ reason }) => reason),
        ([reason, files]) => `${groupDigits(files.length)} ${reason}`,
      );
      const unfollowed = inputs.flatMap(({ file, isUnfollowed }) => (isUnfollowed ? linkedFromOutside(file) : []));
      const why = reasons.length > 0 ? `: ${reasons.join(", ")}` : "";
      return {
        summary: total === 0 ? "every file was read" : `${plural(total, "file")} left out${why}`,
        unchecked: gapsIn([...leftOut, ...unfollowed]),
      };
    },
  });
}
