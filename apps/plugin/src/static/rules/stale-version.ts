import { defineRule, replace } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import { MarkdownDocument } from "@audit/markdown";
import { pluginExample } from "@audit/platform";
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

const showing = (version: string) =>
  pluginExample({ "README.md": `# Kit\n\n![Version](https://img.shields.io/badge/version-${version}-blue)\n` });

export const staleVersion = defineRule<Overview>({
  id: "stale-version",
  severity: "medium",
  confidence: "certain",
  why: "Users compare the README with what they have installed, and report bugs against the wrong version.",
  offWhen: "The README shows the last stable release on purpose.",
  example: { bad: showing("1.1.0"), good: showing("1.2.0") },

  *check({ source, versions }) {
    const [current] = versions;
    if (!current || !(source instanceof MarkdownDocument)) return;
    for (const pattern of [BADGE, LABELLED, UNDER_HEADING]) {
      const matches = [...source.text.matchAll(pattern)].filter(
        // A version in frontmatter is the page's own.
        ({ index }) => index >= (source.frontmatter?.end ?? 0) && source.blockAt(index)?.type !== "code",
      );
      // Several labelled versions are those of several things.
      for (const { 1: raw = "", indices } of matches.length > 1 && pattern !== BADGE ? [] : matches) {
        const [start = 0, end = 0] = indices?.[1] ?? [];
        const written = raw.replaceAll("--", "-");
        if (versions.some((version) => version.replace(/^v/, "") === written)) continue;
        const depth = source.sections.findLast((section) => section.start <= start)?.heading.depth ?? 1;
        // A subsection is about one part, which may have a version of its own.
        if (depth > 2 || (pattern === LABELLED && !speaksOfNow(source, { start, end }))) continue;
        if (pattern === LABELLED && OF_ITS_SUBJECT.test(source.text.slice(end, end + 20))) continue;
        const at = source.at({ start, end });
        const text = pattern === BADGE ? current.replaceAll("-", "--") : current;
        yield {
          at,
          subject: written,
          message: `This shows version ${written}, but the plugin is at ${current}`,
          help: `Write ${current}.`,
          fix: {
            safety: "unsafe",
            warning:
              "Check that this is the plugin's own version, and that the manifest is not the one that is behind.",
            title: `Show ${current}`,
            edits: [replace(at, text.replace(/^v/, ""))],
          },
        };
      }
    }
  },
});
