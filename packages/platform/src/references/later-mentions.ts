// A line that was written after its component went is a notice of that, or means one from elsewhere, in any language.
import { groupBy, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Commit, Workspace } from "@audit/repo";
import type { Mention } from "./mentions.ts";

interface Referring {
  document: MarkdownDocument;
  dangling: (Mention & { proof?: string; removal?: { commit: Commit; renamedTo?: string } })[];
}

/** Takes the proof from each mention in prose that rests on a removal alone, and whose line is not older than it. */
export async function dropLaterMentions(referring: readonly Referring[], workspace: Workspace): Promise<void> {
  const open = referring.flatMap(({ document, dangling }) =>
    dangling.flatMap((mention) => {
      const before = mention.form === "prose" && !mention.proof && mention.removal?.commit.parents[0];
      return before ? { document, mention, before } : [];
    }),
  );
  for (const [top, entries] of groupBy(open, ({ document }) => workspace.repositoryOf(paths.dirname(document.path)))) {
    const history = top && (await workspace.history(top));
    if (!history || "unavailable" in history) continue;
    const found = await history.lookUp(
      entries.map(({ document, before }) => ({ commit: before, path: paths.display(history.root, document.path) })),
    );
    const blobs = found.map((entry) => (entry.kind === "file" ? entry.id : ""));
    const texts = await history.texts(blobs.filter(Boolean));
    for (const [index, { document, mention }] of entries.entries()) {
      const line = document.lineText(document.position(mention.span.start).line).trim();
      // A page that was not there yet may only have moved since, but then nothing shows that it meant this component.
      const isLater = blobs[index] ? texts.get(blobs[index])?.includes(line) === false : !mention.removal?.renamedTo;
      if (isLater) mention.removal = undefined;
    }
  }
}
