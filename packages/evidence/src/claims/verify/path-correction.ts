// The new path, written the way that the old one was.
import { paths } from "@audit/core";
import type { ClaimOf } from "../claim.ts";
import { withoutExtension } from "../codebase/path-index.ts";
import type { Correction } from "../judgement.ts";
import type { Departure } from "./departure.ts";
import type { Reading } from "./locate.ts";

/** What went there was put out of use, so the sentence needs more than a new address. */
const SHELF =
  /(?:^|\/)[._]*(?:archived?|archives|attic|backups?|deprecated|legacy|obsolete|old|retired|trash)(?:\/|$)/i;

export function correctionOf(
  claim: ClaimOf<"path">,
  reading: Reading,
  { from, to, isProven, isSplit }: Departure,
  isSure: boolean,
): Correction | undefined {
  if (to === undefined) return undefined;
  const { start, end } = claim.at;
  const slash = claim.path.endsWith("/") ? "/" : "";
  const staysInFolder = paths.dirname(from) === paths.dirname(to);
  if (claim.inTree && !(staysInFolder && claim.subject === paths.basename(from) + slash)) return undefined;

  const base = reading.exact.find(({ path }) => path === from)?.base ?? omittedFolder(reading, from, to);
  let text = base === undefined || base === "." ? to : paths.relative(base, to);
  if (claim.inTree || (staysInFolder && !claim.path.includes("/"))) text = paths.basename(to);
  else if (text.startsWith("..") && !claim.path.startsWith("..")) text = to;
  else if (claim.path.startsWith("./")) text = `./${text}`;
  if (paths.basename(from) !== paths.basename(paths.normalize(claim.path))) text = withoutExtension(text);
  text += isSplit ? "/" : slash;
  if (claim.subject.includes("\\")) text = text.replace(/\/(?=.)/g, "\\");

  // A statement that has both paths tells them apart, as `cp old new` does.
  const said = claim.at.source.slice(claim.statement).split(/[^\w./\\@-]+/);
  if (said.some((word) => [text, to].includes(word.replace(/^\.\/|\.$/g, "")))) return undefined;

  // A name with a space or a quote in it would need quoting that differs from place to place.
  const needsQuotes = /[\s"'`#:|]/.test(text) || (claim.statement.form === "command" && /[()[\]$]/.test(text));
  const isShelved = SHELF.test(to) && !SHELF.test(from);
  // A command with a shortened path is run from some folder, where a path from the top would not work.
  const losesItsFolder = claim.statement.form === "command" && base === undefined && !staysInFolder;
  return {
    start,
    end,
    text: reading.prefix + text,
    isProven: isProven && isSure && !needsQuotes && !isShelved && !losesItsFolder,
  };
}

/** The folder that a shortened path leaves out, where the new place is in it too. */
function omittedFolder({ tail }: Reading, from: string, to: string): string | undefined {
  if (!tail?.includes("/")) return undefined;
  const folder = from.split("/").slice(0, -tail.split("/").length).join("/");
  return to.startsWith(`${folder}/`) ? folder : undefined;
}
