// What the two rules about missing files have in common: the proof, the advice and the fix.

import { code, type Fix, groupBy, type Observation, paths, replace } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { citeCommit } from "@audit/repo";
import type { MissingTarget, ResolvedPointer } from "../gather.ts";

export type MissingPointer = ResolvedPointer & { target: MissingTarget };

export function isMissing(pointer: ResolvedPointer): pointer is MissingPointer {
  return pointer.target.status === "missing";
}

const FEWEST_FOR_A_FOLDER = 4;

/** The pointers into each folder that was never there, where they name enough files for the folder to be the defect. */
function byLostFolder(pointers: MissingPointer[]): [MissingPointer, ...MissingPointer[]][] {
  const lost = pointers.filter(
    ({ target }) => !target.hasFolder && !target.fate && !target.otherCase && !target.namesake,
  );
  return [...groupBy(lost, ({ target }) => paths.dirname(target.path)).values()].filter(
    (group) => filesIn(group) >= FEWEST_FOR_A_FOLDER,
  );
}

const filesIn = (pointers: MissingPointer[]): number => new Set(pointers.map(({ target }) => target.path)).size;

/** One observation for each missing file or folder, however often the document names it. */
export function* observeMissing(
  document: MarkdownDocument,
  pointers: MissingPointer[],
  noun: string,
  isDoubtful: (pointer: MissingPointer) => boolean,
): Generator<Observation> {
  const folders = byLostFolder(pointers);
  for (const group of folders) {
    const [{ span, path, kind }, ...others] = group;
    yield {
      at: document.at(span),
      subject: document.slice(span),
      ...(kind === "image" && { severity: "low" }),
      isStrict: group.every(isDoubtful),
      message: `The folder ${code(`${paths.dirname(path)}/`)} does not exist, and ${filesIn(group)} files in it are named here`,
      help: "Add the folder, or stop pointing into it.",
      related: others.map((other) => ({ at: document.at(other.span), note: other.path })),
    };
  }

  const reported = new Set(folders.flat());
  const single = pointers.filter((pointer) => !reported.has(pointer));
  for (const group of groupBy(single, ({ target }) => target.path).values()) {
    const [{ span, path, kind, variable, target }, ...others] = group;
    const { fate, otherCase, base } = target;
    const namesake = target.namesake ?? target.elsewhere;
    const named = `${path.endsWith("/") ? noun.replace("file", "folder") : noun} ${code(path)}`;
    const from = (file: string): string => code(paths.relative(base, file));
    const last = fate?.deletedIn ?? fate?.moves.at(-1)?.commit;
    const now = otherCase ?? fate?.path;

    let message = `${named} does not exist${variable === "CLAUDE_PLUGIN_ROOT" ? " in the plugin's root" : ""}`;
    if (otherCase) message = `${named} is spelled ${from(otherCase)}, which matters on Linux and on GitHub`;
    else if (now) message = `${named} moved to ${from(now)}`;
    else if (fate?.deletedIn) message = `${named} was deleted`;
    const unknownHelp = namesake
      ? `Check whether ${from(namesake)} is meant.`
      : "Add the file, or stop pointing to it.";

    yield {
      at: document.at(span),
      subject: document.slice(span),
      ...(kind === "image" && { severity: "low" }),
      isStrict: group.every(isDoubtful),
      message,
      help: now ? `Point to ${from(now)}.` : unknownHelp,
      evidence: last ? [citeCommit(last)] : [],
      related: others.map((other) => ({ at: document.at(other.span) })),
      fix: now ? repointing(document, group, now) : undefined,
    };
  }
}

function repointing(document: MarkdownDocument, pointers: MissingPointer[], to: string): Fix {
  const edits = pointers.map(({ span, kind, path, target }) => {
    const way = paths.relative(target.base, to);
    const prefix = /^\.?\//.exec(path)?.[0] ?? "";
    const written = way.startsWith("../") ? way : prefix + way;
    const escaped = written.replace(/[ ()#?%]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    return replace(document.at(span), kind === "bundled" ? written : escaped);
  });
  const { otherCase, fate } = (pointers[0] as MissingPointer).target;
  const isProven = otherCase !== undefined || fate?.moves.every(({ proof }) => proof !== "name");
  // A file that moved into another skill or an archive is not simply the same file at a new address.
  const goesFar = edits.some(({ text }, index) => text.startsWith("../") && !pointers[index]?.path.startsWith("../"));
  return { safety: isProven && !goesFar ? "safe" : "unsafe", title: `Point to ${edits[0]?.text}`, edits };
}
