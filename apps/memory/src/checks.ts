import {
  type Check,
  defineCheck,
  groupDigits,
  notApplicable,
  paths,
  plural,
  readableFiles,
  type SourceText,
} from "@audit/core";
import { linkRules, staleClaimRules, tally } from "@audit/evidence";
import {
  danglingWikiLink,
  deadPointer,
  indexHealthOf,
  indexOverLimit,
  linkedStore,
  locationOf,
  measureIndex,
  missingMechanism,
  type ProjectMemories,
  staleFactsOf,
  strandedStore,
  unindexedMemory,
  wikiLinksOf,
} from "@audit/memories";
import { truncatedValue } from "@audit/platform";
import { proseClaims, rewrites } from "./judged-checks.ts";

/** Without the code, a finding that a comment is there to hide could not have been raised. */
const checkedTexts = ({ store, files }: ProjectMemories): SourceText[] =>
  store.repository ? files.map(({ document }) => document) : [];

const claims = defineCheck({
  id: "stale-claims",
  title: "Claims about code",
  gather: async (project: ProjectMemories) =>
    (await project.verify()).claims.length > 0 ? staleFactsOf(project) : notApplicable("no claims about code"),
  texts: checkedTexts,
  rules: staleClaimRules,
  conclude({ target: { verified } }) {
    const { summary, metrics } = tally(verified?.claims ?? []);
    return { summary, metrics, unchecked: verified?.unchecked };
  },
});

const preferences = defineCheck({
  id: "preferences",
  title: "Preferences",
  gather: async (project: ProjectMemories) =>
    project.memories.some(({ isPreference }) => isPreference)
      ? (await project.verify()).lostMechanisms
      : notApplicable("no preferences"),
  rules: [missingMechanism],
  conclude({ target }) {
    const count = target.memories.filter(({ isPreference }) => isPreference).length;
    return {
      summary: `${plural(count, "preference")}, checked only for what they rely on`,
      metrics: { preferences: count },
    };
  },
});

const index = defineCheck({
  id: "index",
  title: "Index",
  gather(project: ProjectMemories) {
    const health = indexHealthOf(project);
    return health ? [health] : notApplicable("there is no MEMORY.md, and none will be created");
  },
  rules: [deadPointer, unindexedMemory, indexOverLimit],
  conclude({ inputs: [input] }) {
    const size = input && measureIndex(input.document);
    const loaded = size?.loaded.length ?? 0;
    const total = loaded + (size?.cut.length ?? 0);
    return { summary: `${groupDigits(loaded)} of ${plural(total, "line")} loaded`, metrics: { lines: total, loaded } };
  },
});

const wikiLinks = defineCheck({
  id: "wiki-links",
  title: "Wiki links",
  gather(project: ProjectMemories) {
    const links = wikiLinksOf(project);
    return links.length > 0 ? links : notApplicable("no wiki links");
  },
  rules: [danglingWikiLink],
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "link") }),
});

const links = defineCheck({
  id: "links",
  title: "Links",
  async gather(project: ProjectMemories) {
    const { links: all, deadLinks } = await project.verify();
    if (!all) return notApplicable("the store is not in its repository");
    return all.length > 0 ? deadLinks : notApplicable("no links to local files");
  },
  texts: checkedTexts,
  rules: linkRules.filter(({ id }) => id === "missing-link-target"),
  conclude: ({ target }) => ({ summary: plural(target.verified?.links?.length ?? 0, "link") }),
});

const descriptions = defineCheck({
  id: "descriptions",
  title: "Descriptions",
  gather({ memories, options: { now } }: ProjectMemories) {
    const described = memories
      .filter(({ frontmatter }) => frontmatter.fields.has("description"))
      .map(({ document, frontmatter }) => ({ kind: "memory" as const, document, frontmatter, fields: {}, now }));
    return described.length > 0 ? described : notApplicable("no descriptions");
  },
  rules: [truncatedValue],
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "description") }),
});

const location = defineCheck({
  id: "store-location",
  title: "Store location",
  gather: (project: ProjectMemories) => [locationOf(project)],
  rules: [strandedStore, linkedStore],
  conclude: ({ target: { store, options } }) => ({
    summary: store.repository
      ? `describes ${paths.display(options.root, store.repository)}`
      : "its project is unknown; name it with --repo",
  }),
});

export const memoryChecks: readonly Check<ProjectMemories>[] = [
  ...[claims, proseClaims, preferences, index, wikiLinks, links, descriptions, location, rewrites],
  readableFiles<ProjectMemories>(),
];
