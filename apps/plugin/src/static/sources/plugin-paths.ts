// The paths in backticks that can only mean a file of the plugin, and what became of those that are gone.
import { groupBy, paths, type Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { isOfAnotherTime } from "@audit/platform";
import type { Fate } from "@audit/repo";
import { type Page, pagesOf } from "../pages.ts";
import type { StaticTarget } from "../target.ts";

export interface LostPath {
  span: Span;
  written: string;
  /** The folder that it is written from. */
  base: string;
  top: string;
  fate?: Fate | undefined;
}

export interface PathMentions {
  document: MarkdownDocument;
  lost: LostPath[];
}

const QUOTED_FILE = /`((?:[\w.-]+\/)+[\w.-]*\.[A-Za-z]\w{0,5})`/g;
/** Texts name these for what any plugin may have. */
const ANY_PLUGINS = /^(?:hooks\/hooks|\.claude-plugin\/\w+)\.json$/;

function lostIn({ document, pluginRoot }: Page, { options: { workspace } }: StaticTarget): LostPath[] {
  const top = pluginRoot && workspace.repositoryOf(pluginRoot);
  if (!pluginRoot || !top) return [];
  const prefix = `${paths.display(top, pluginRoot)}/`;
  // Elsewhere a bare path is as likely one in the user's project.
  const isGuide = document.path === paths.join(pluginRoot, "CLAUDE.md");
  if (!isGuide && (top === pluginRoot || !document.text.includes(`\`${prefix}`))) return [];

  return [...document.text.matchAll(QUOTED_FILE)].flatMap(({ 1: written = "", index }) => {
    const base = written.startsWith(prefix) ? top : isGuide ? pluginRoot : undefined;
    if (
      !base ||
      ANY_PLUGINS.test(written) ||
      !paths.isInside(top, paths.join(top, written)) ||
      [pluginRoot, top].some(
        (folder) =>
          workspace.kindOf(paths.join(folder, written)) || workspace.isUnknowable(paths.join(folder, written)),
      )
    )
      return [];
    const span = { start: index + 1, end: index + 1 + written.length };
    const isLabel = document.text.startsWith("`](", span.end);
    const isSilent = isLabel || document.blockAt(index)?.type === "code" || isOfAnotherTime(document, span);
    return isSilent || workspace.isIgnored(paths.join(base, written)) ? [] : { span, written, base, top };
  });
}

export async function gatherPluginPaths(target: StaticTarget): Promise<PathMentions[]> {
  const mentions = pagesOf(target).map((page) => ({ document: page.document, lost: lostIn(page, target) }));
  const keyOf = ({ top, base, written }: LostPath): string => paths.display(top, paths.join(base, written));
  for (const [top, lost] of groupBy(
    mentions.flatMap((page) => page.lost),
    (path) => path.top,
  )) {
    const history = await target.options.workspace.history(top);
    const fates = "unavailable" in history ? undefined : await history.fates(lost.map(keyOf));
    for (const path of lost) path.fate = fates?.get(keyOf(path));
  }
  return mentions;
}
