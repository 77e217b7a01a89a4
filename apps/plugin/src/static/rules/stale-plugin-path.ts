import { code, defineRule, groupBy, paths, replace } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { lineAround, pluginExample, safeUnless } from "@audit/platform";
import { citeCommit } from "@audit/repo";
import type { LostPath, PathMentions } from "../sources/plugin-paths.ts";

const before = pluginExample({ "CLAUDE.md": "# Kit\n\nRead `docs/style.md` first.\n", "docs/style.md": "# Style\n" });

export const stalePluginPath = defineRule<PathMentions>({
  id: "stale-plugin-path",
  aliases: ["RC-STALE-01", "SA-RC-STALE-01"],
  severity: "medium",
  confidence: "certain",
  why: "An agent that works on the plugin is sent to a file that was moved or deleted.",
  offWhen: "The text is about an earlier release.",
  example: { bad: [...before, { "docs/style.md": null }], good: before },

  *check({ document, lost }) {
    for (const group of groupBy(lost, ({ written }) => written).values()) {
      const [{ span, written, base, top, fate }, ...others] = group;
      const commit = fate?.deletedIn ?? fate?.moves.at(-1)?.commit;
      if (!fate || !commit) continue;
      const now = fate.path && paths.relative(base, paths.join(top, fate.path));
      yield {
        at: document.at(span),
        subject: written,
        message: `${code(written)} ${now ? `moved to ${code(now)}` : "was deleted"}`,
        help: now ? `Write ${code(now)}.` : "Remove the mention, and any step that relies on the file.",
        evidence: [citeCommit(commit)],
        related: others.map((other) => ({ at: document.at(other.span) })),
        fix: now
          ? {
              ...safeUnless(doubtAbout(group, now, document)),
              title: `Point to ${now}`,
              edits: group.map((mention) => replace(document.at(mention.span), now)),
            }
          : undefined,
      };
    }
  },
});

function doubtAbout(mentions: [LostPath, ...LostPath[]], now: string, document: MarkdownDocument): string | undefined {
  const [{ written, fate }] = mentions;
  if (fate?.moves.some(({ proof }) => proof === "name"))
    return "Check that it is the same file: only its name says so.";
  if (now.startsWith("../")) return "The file has left the plugin. Check that the text should follow it.";
  if (mentions.some(({ span }) => lineAround(document, span.start).replaceAll(written, "").includes(now)))
    return "The line names the new path too. Check that it still makes sense.";
  return document.text.split(written).length - 1 > mentions.length
    ? "The page has the old path in other places, which this leaves. Check those too."
    : undefined;
}
