import { ifReadable, JsonDocument, paths, SourceText } from "@audit/core";
import { absent, found, type Kind, type Mention, staleRule } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { fieldsOf, PLUGIN_MANIFEST, pluginExample } from "@audit/platform";
import { citeCommit, type Tree } from "@audit/repo";
import { Description } from "../description.ts";
import type { Overview } from "../inventory.ts";

const VERSION = String.raw`\d{1,9}\.\d{1,9}\.\d{1,9}`;
/** A badge doubles each hyphen of its text. */
const BADGE = new RegExp(
  String.raw`shields\.io/badge/(?:plugin(?:_|%20))?(?:version|release)-v?(${VERSION}(?:--[a-z\d.]{1,30}){0,3})-`,
  "dgi",
);
const LABELLED = new RegExp(
  String.raw`^(?:[-*>] )?\**(?:current |plugin |latest )?version\**:\** *[[\x60]?v?(${VERSION}(?:-[a-z\d]+(?:\.[a-z\d]+)*)?)`,
  "dgim",
);
const UNDER_HEADING = new RegExp(String.raw`^## Version\s{1,8}v?(${VERSION})[ \t]*$`, "dgim");

/** The version of the library that the plugin teaches. */
const OF_ITS_SUBJECT = /^\W{1,4}(?:as of|synced|upstream|verified|tested)\b/i;

interface ShownVersion {
  version: string;
  isBadge: boolean;
}

function* versionsIn(document: MarkdownDocument): Generator<Mention<ShownVersion>> {
  for (const pattern of [BADGE, LABELLED, UNDER_HEADING]) {
    const matches = [...document.text.matchAll(pattern)].filter(
      // A version in frontmatter is the page's own.
      ({ index }) => index >= (document.frontmatter?.end ?? 0) && document.blockAt(index)?.type !== "code",
    );
    // Several labelled versions are those of several things.
    for (const { 1: raw = "", indices } of matches.length > 1 && pattern !== BADGE ? [] : matches) {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      // A subsection is about one part, which may have a version of its own.
      if ((document.sections.findLast((section) => section.start <= start)?.heading.depth ?? 1) > 2) continue;
      if (pattern === LABELLED && OF_ITS_SUBJECT.test(document.text.slice(end, end + 20))) continue;
      const key = { version: raw.replaceAll("--", "-"), isBadge: pattern === BADGE };
      yield { start, end, key, force: pattern === LABELLED ? "followed" : "binding" };
    }
  }
}

const bare = (version: unknown): string => String(version).replace(/^v/, "");

const versionIn = (file: string, text: string): unknown =>
  ifReadable(() => fieldsOf(new JsonDocument(new SourceText(file, text)).value).version);

/** The version that an overview shows for its plugin. */
export function pluginVersion({ document, plugins, versions }: Overview): Kind<ShownVersion> {
  const [current = ""] = versions;
  const manifestsIn = (tree: Pick<Tree, "root">): string[] =>
    plugins.map(({ root }) => paths.display(tree.root, paths.join(root, PLUGIN_MANIFEST)));

  return {
    name: "plugin version",
    isFigure: true,
    find: () => (current && !(document instanceof Description) ? versionsIn(document) : []),

    async resolve({ version }, tree) {
      const declared = tree.isCurrent
        ? versions
        : await Promise.all(manifestsIn(tree).map((file) => tree.parse(file, versionIn)));
      return declared.map(bare).includes(version) ? found("the manifest has it") : absent();
    },

    dependsOn: (_key, timeline) => [manifestsIn(timeline)],

    explain: ({ version, isBadge }, loss, { span: { start, end } }) => ({
      defect: "stale-version",
      subject: version,
      reason: `This shows version ${version}, but the plugin is at ${current}`,
      help: `Write ${current}.`,
      fact: `version ${version}`,
      evidence: loss ? [citeCommit(loss.commit, "changed the version")] : [],
      correction: {
        start,
        end,
        text: bare(isBadge ? current.replaceAll("-", "--") : current),
        isProven: false,
        warning: "Check that this is the plugin's own version, and that the manifest is not the one that is behind.",
      },
    }),
  };
}

const showing = (version: string) =>
  pluginExample({ "README.md": `# Kit\n\n![Version](https://img.shields.io/badge/version-${version}-blue)\n` });

export const staleVersion = staleRule({
  id: "stale-version",
  severity: "medium",
  confidence: "certain",
  why: "Users compare the README with what they have installed, and report bugs against the wrong version.",
  offWhen: "The README shows the last stable release on purpose.",
  help: "Show the manifest's version.",
  isAboutCode: false,
  example: { bad: showing("1.1.0"), good: showing("1.2.0") },
});
