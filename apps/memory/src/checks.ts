import {
  type Check,
  defineCheck,
  groupDigits,
  nearMiss,
  notApplicable,
  paths,
  plural,
  readableFiles,
} from "@audit/core";
import { linkRules, staleClaimRules, tally } from "@audit/evidence";
import { truncatedValue } from "@audit/platform";
import { offeredFix } from "./fix/offers.ts";
import { measureIndex } from "./index-size.ts";
import { proseClaims, rewrites } from "./judged/checks.ts";
import type { Pointer } from "./memory-index.ts";
import type { ProjectMemories } from "./project.ts";
import { foldName, unreachable } from "./reach.ts";
import { likelyHome } from "./relocation.ts";
import { danglingWikiLink, type WikiLink } from "./rules/dangling-wiki-link.ts";
import { deadPointer } from "./rules/dead-pointer.ts";
import { indexOverLimit } from "./rules/index-over-limit.ts";
import { linkedStore } from "./rules/linked-store.ts";
import { missingMechanism } from "./rules/missing-mechanism.ts";
import { strandedStore } from "./rules/stranded-store.ts";
import { unindexedMemory } from "./rules/unindexed-memory.ts";
import type { MemoryStore } from "./stores/store.ts";

const claims = defineCheck({
  id: "stale-claims",
  title: "Claims about code",
  async gather(project: ProjectMemories) {
    const { claims: judged, facts } = await project.verify();
    return judged.length > 0
      ? facts.map((fact) => ({ ...fact, fix: offeredFix(fact, project) }))
      : notApplicable("no claims about code");
  },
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

/** What lies outside the repository that holds a store differs from machine to machine. */
const isInSight = (path: string, { folder, repository }: MemoryStore): boolean =>
  repository !== undefined && (paths.isInside(repository, path) || !paths.isInside(repository, folder));

/** An agent works from the top of the repository, so its `../shop/` is a checkout beside this one. */
function isInSibling(written: string, { store, options: { workspace } }: ProjectMemories): boolean {
  const name = /^\.\.\/([^./][^/]*)\//.exec(written)?.[1];
  const folders = [paths.dirname(store.folder), store.repository ?? store.folder];
  return name !== undefined && !folders.some((folder) => workspace.kindOf(paths.join(folder, name)));
}

function isDead(
  { label, entry, written, target }: Pointer,
  { store, index, options: { workspace } }: ProjectMemories,
): boolean {
  const fromTop = store.repository && paths.join(store.repository, written);
  if (workspace.kindOf(target) || (fromTop && isInSight(fromTop, store) && workspace.kindOf(fromTop))) return false;
  if ([target, fromTop].some((path) => path && workspace.isUnknowable(path))) return false;
  const isBeside = paths.dirname(target) === store.folder;
  if (label)
    return isBeside
      ? /\.md$/i.test(written)
      : !paths.isAbsolute(written) && isInSight(target, store) && !workspace.isIgnored(target);
  // A file that is only named may be anywhere, unless the entry sends the reader to it or it is named like a memory.
  const lead = entry ? index?.document.slice(entry) : "";
  const isSent =
    /^\W*see `[a-z][\w-]*\.md`/i.test(lead ?? "") && written !== written.toUpperCase().replace(/MD$/, "md");
  const isInRepository = (): boolean =>
    store.repository !== undefined &&
    workspace.walk(store.repository).files.some((file) => paths.basename(file) === written);
  return (
    isBeside &&
    entry !== undefined &&
    !lead?.includes("[[") &&
    (isSent || /^(?:project|feedback|reference|user)_/.test(written)) &&
    !isInRepository()
  );
}

const index = defineCheck({
  id: "index",
  title: "Index",
  gather(project: ProjectMemories) {
    const { index: file, memories, pointers } = project;
    if (!file) return notApplicable("there is no MEMORY.md, and none will be created");
    return [
      {
        document: file.document,
        memories,
        dead: pointers.filter((pointer) => isDead(pointer, project) && !isInSibling(pointer.written, project)),
        unreached: unreachable(file, memories),
        wantsAdvice: !project.store.isFoundInPassing,
      },
    ];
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
  gather({ files, store }: ProjectMemories) {
    const names = new Set(files.flatMap(({ name, path }) => [name, paths.basename(path)].map(foldName)));
    const links = files.flatMap(({ document }) =>
      Array.from(document.text.matchAll(/\[\[(\p{L}[^[\]|#,\r\n]{0,200})(?:[|#][^[\]\r\n]{0,200})?\]\]/gu)).flatMap(
        ({ 0: whole, 1: name = "", index: start }): WikiLink[] => {
          const isCode =
            document.blockAt(start)?.type === "code" ||
            document.codeSpans.some((span) => span.start < start && start < span.end);
          if (isCode) return [];
          const isMatched = names.has(foldName(name));
          const similar = isMatched ? undefined : nearMiss(name, names);
          const at = document.at({ start, end: start + whole.length });
          return [{ at, name, isMatched, similar, wantsAdvice: !store.isFoundInPassing }];
        },
      ),
    );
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
    const dead = deadLinks.filter(
      ({ proof, occurrences }) => proof.hasResolved || !isInSibling(occurrences[0].subject, project),
    );
    return all.length > 0 ? dead : notApplicable("no links to local files");
  },
  rules: linkRules.filter(({ id }) => id === "missing-link-target"),
  conclude: ({ target }) => ({ summary: plural(target.verified?.links?.length ?? 0, "link") }),
});

const descriptions = defineCheck({
  id: "descriptions",
  title: "Descriptions",
  gather({ memories, options: { now } }: ProjectMemories) {
    const described = memories.filter(({ frontmatter }) => frontmatter.fields.has("description"));
    return described.length > 0
      ? described.map(({ document, frontmatter }) => ({
          kind: "memory" as const,
          document,
          frontmatter,
          fields: {},
          now,
        }))
      : notApplicable("no descriptions");
  },
  rules: [truncatedValue],
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "description") }),
});

const location = defineCheck({
  id: "store-location",
  title: "Store location",
  gather(project: ProjectMemories) {
    const { store, files, options } = project;
    const realPathOf = (path: string): string => options.workspace.files.realPath(path) ?? path;
    const isLinkedOut =
      store.writeRoot !== undefined && !paths.isInside(realPathOf(store.writeRoot), realPathOf(store.folder));
    const path = (project.index ?? files[0])?.path ?? store.folder;
    return [
      {
        store,
        path,
        home: store.possibleHomes && likelyHome(project),
        linkedTo: isLinkedOut ? realPathOf(store.folder) : undefined,
      },
    ];
  },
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
