import { type Observation, paths, plural, type Rule, replace } from "@audit/core";
import { found, type Kind, type Scope, type StaleFact, staleRule, unknown } from "@audit/evidence";
import { kindByLayout, pluginExample } from "@audit/platform";
import { type Commit, citeCommit } from "@audit/repo";
import { type CountClaim, countClaimsIn } from "../count-claims.ts";
import { Description } from "../description.ts";
import type { Noun, Overview } from "../inventory.ts";

/** An indented folder in a sketch belongs to whichever plugin stands above it. */
const BRANCH_OF_A_TREE = /^[ │]{2,}[├└─ ]{0,4}[\w-]+\/ /;

const fits = ({ isFloor, value }: CountClaim, figures: readonly number[]): boolean =>
  figures.some((figure) => (isFloor ? figure >= value : figure === value));

/** Why a figure that fits no count need not be wrong. */
function doubtAbout(
  { noun, value, isFloor, standsAlone }: CountClaim,
  { counts, parts }: Overview,
): string | undefined {
  const [actual = 0] = counts[noun];
  if (actual === 0) return `there are no ${noun}s at all, so the word means something else`;
  if (isFloor && actual >= 0.95 * value) return `it is a round figure for ${plural(actual, noun)}`;
  if (value >= 5 * actual && value >= 10)
    return `it is so far above ${plural(actual, noun)} that it counts something else`;
  const isSum = noun !== "plugin" && parts.length > 1 && !standsAlone;
  return isSum ? `the ${noun}s of several plugins can be added up in many ways` : undefined;
}

/** The newest commit that found the figure true. Only comings and goings change a count, so no tree is rebuilt. */
async function lastTrueAt(claim: CountClaim, { plugins, counts }: Overview, scope: Scope): Promise<Commit | undefined> {
  const timeline = await scope.timeline();
  if (!timeline) return undefined;
  const isCounted = (file: string): boolean =>
    paths.extname(file) === ".md" &&
    plugins.some(({ root }) => kindByLayout(root, scope.workTree.absolute(file)) === claim.noun);
  const untracked = scope.workTree.paths.filesWhere(
    (file) => isCounted(file) && !timeline.log.eventsOf(file)[0]?.after,
  );
  let count = (counts[claim.noun][0] ?? 0) - untracked.length;
  // No commit is to blame for what only new files have changed.
  if (fits(claim, [count])) return undefined;
  for (const commit of timeline.log.commits) {
    const moved = commit.changes.filter(({ path, before, after }) => !(before && after) && isCounted(path));
    for (const { after } of moved) count += after ? -1 : 1;
    if (moved.length > 0 && fits(claim, [count])) return commit;
  }
  return undefined;
}

/** How many agents, skills, commands or plugins an overview says that there are. */
export function componentCount(noun: Noun, overview: Overview): Kind<CountClaim> {
  const { document, counts } = overview;
  const [actual = 0] = counts[noun];
  // In a marketplace's README, a figure may be about one of its plugins.
  const parts = noun === "plugin" ? [] : overview.parts;
  const isOfAPart = ({ line }: CountClaim): boolean =>
    parts.some(({ name }) => line.includes(name)) || (parts.length > 1 && BRANCH_OF_A_TREE.test(line));

  return {
    name: `${noun} count`,
    isFigure: true,
    find: (page) =>
      countClaimsIn(page)
        .filter((key) => key.noun === noun && !isOfAPart(key))
        .map((key) => ({ ...key.span, key, force: key.standsAlone ? "binding" : "followed" })),

    async resolve(key, _tree, scope) {
      if (
        fits(
          key,
          [counts, ...parts.map((part) => part.counts)].flatMap((own) => own[noun]),
        )
      )
        return found("a recount agrees");
      const doubt = doubtAbout(key, overview);
      return doubt ? unknown("ambiguous", doubt) : { status: "absent", since: await lastTrueAt(key, overview, scope) };
    },

    explain({ span, isFloor, standsAlone }, loss, { subject: written }) {
      const reason = `This says ${written}${isFloor ? " or more" : ""} ${noun}s, but there ${actual === 1 ? "is" : "are"} ${actual}`;
      const warning =
        "Check that no component is missing or left out on purpose, and that the words around the figure still fit.";
      return {
        defect: "stale-count",
        subject: `${written} ${noun}s`,
        reason,
        help: `Write ${actual}, or leave the figure out.`,
        // One manifest may hold several descriptions.
        fact: document instanceof Description ? `${reason} ${document.inManifest({ start: 0, end: 0 }).start}` : reason,
        isUnsure: !standsAlone && !loss,
        evidence: [
          { kind: "count", ref: plural(actual, noun), note: noun === "plugin" ? "listed" : "on disk" },
          ...(loss ? [citeCommit(loss.commit, "changed the count, which was right until then")] : []),
        ],
        correction: { ...span, text: String(actual), isProven: false, warning },
      };
    },
  };
}

const claiming = (count: string) =>
  pluginExample({ "README.md": `# Kit\n\nThis plugin ships ${count}.\n`, "commands/ship.md": "Ship it.\n" });

const inItsText = staleRule({
  id: "stale-count",
  aliases: ["RC-COUNT-01", "SA-RC-COUNT-01"],
  severity: "medium",
  confidence: "likely",
  why: "Readers, and agents that load the file, look for components that are gone or miss the new ones.",
  offWhen: "The figure counts by a rule of its own, such as leaving out internal components.",
  help: "Give the new figure, or leave it out.",
  isAboutCode: false,
  example: { bad: claiming("4 commands"), good: claiming("1 command") },
});

/** Moves what was found in a description to its place in the manifest. */
function inManifest({ at, related = [], fix, ...rest }: Observation, description: Description): Observation {
  const move = (where: Observation["at"]): Observation["at"] =>
    typeof where === "string" ? where : description.inManifest(where);
  const edits = fix?.edits.map((edit) =>
    edit.kind === "replace" ? replace(description.inManifest(edit), edit.text) : edit,
  );
  return {
    ...rest,
    at: move(at),
    related: related.map((other) => ({ at: move(other.at) })),
    ...(fix && edits && { fix: { ...fix, edits } }),
  };
}

export const staleCount: Rule<StaleFact> = {
  ...inItsText,
  check(fact) {
    const { document } = fact.occurrences[0].page;
    return Array.from(inItsText.check(fact), (seen) =>
      document instanceof Description ? inManifest(seen, document) : seen,
    );
  },
};
