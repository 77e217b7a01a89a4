import { defineRule, groupBy, type Observation, plural, replace } from "@audit/core";
import { asOne, pluginExample } from "@audit/platform";
import { countClaimsIn } from "../count-claims.ts";
import type { Overview } from "../inventory.ts";

/** An indented folder in a sketch belongs to whichever plugin stands above it. */
const BRANCH_OF_A_TREE = /^[ │]{2,}[├└─ ]{0,4}[\w-]+\/ /;

const claiming = (count: string) =>
  pluginExample({ "README.md": `# Kit\n\nThis plugin ships ${count}.\n`, "commands/ship.md": "Ship it.\n" });

export const staleCount = defineRule<Overview>({
  id: "stale-count",
  aliases: ["RC-COUNT-01", "SA-RC-COUNT-01"],
  severity: "medium",
  confidence: "likely",
  why: "Readers, and agents that load the file, look for components that are gone or miss the new ones.",
  offWhen: "The figure counts by a rule of its own, such as leaving out internal components.",
  example: { bad: claiming("4 commands"), good: claiming("1 command") },

  check(overview) {
    // A badge is certain and prose is not, so they stay apart.
    const same = groupBy([...miscountsIn(overview)], ({ message, confidence }) => `${message} ${confidence}`);
    return [...same.values()].flatMap(asOne);
  },
});

function* miscountsIn(overview: Overview): Generator<Observation> {
  const { source, counts, parts } = overview;
  for (const { noun, span, value, isFloor, standsAlone, line } of countClaimsIn(overview)) {
    const [actual = 0] = counts[noun];
    const fits = (figures: number[]): boolean =>
      figures.some((figure) => (isFloor ? figure >= value : figure === value));
    // With none at all, the word means something else here, such as a program's commands.
    if (actual === 0 || fits(counts[noun])) continue;
    // In a marketplace's README, a figure may be about one of its plugins.
    if (noun !== "plugin" && parts.some((part) => line.includes(part.name) || fits(part.counts[noun]))) continue;
    if (noun !== "plugin" && parts.length > 1 && BRANCH_OF_A_TREE.test(line)) continue;

    const written = source.slice(span);
    const at = source.at(span);
    yield {
      at,
      subject: `${written} ${noun}s`,
      ...(standsAlone && { confidence: "certain" }),
      // A round "45+" for 44 misleads nobody, and a figure several times too high counts something else.
      ...(((isFloor && actual >= 0.95 * value) || (value >= 5 * actual && value >= 10)) && {
        confidence: "speculative",
      }),
      // Across plugins, copies and helpers leave many honest ways to count.
      ...(noun !== "plugin" && parts.length > 1 && !standsAlone && { confidence: "speculative" }),
      message: `This says ${written}${isFloor ? " or more" : ""} ${noun}s, but there ${actual === 1 ? "is" : "are"} ${actual}`,
      help: `Write ${actual}, or leave the figure out.`,
      evidence: [{ kind: "count", ref: plural(actual, noun), note: noun === "plugin" ? "listed" : "on disk" }],
      fix: {
        safety: "unsafe",
        warning:
          "Check that no component is missing or left out on purpose, and that the words around the figure still fit.",
        title: `Change ${written} to ${actual}`,
        edits: [replace(at, String(actual))],
      },
    };
  }
}
