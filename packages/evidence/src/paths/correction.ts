// The new path, written the way that the old one was.
import { paths } from "@audit/core";
import { withoutExtension } from "@audit/repo";
import type { Correction, Scope } from "../prover/kind.ts";
import type { Departure } from "./departure.ts";
import { checkoutPrefixOf, type PathKey, readingsOf } from "./resolver.ts";

/** What went there was put out of use, so the sentence needs more than a new address. */
const SHELF =
  /(?:^|\/)[._]*(?:archived?|archives|attic|backups?|deprecated|legacy|obsolete|old|retired|trash)(?:\/|$)/i;

export const wasShelved = ({ from, to = "" }: Departure): boolean => SHELF.test(to) && !SHELF.test(from);

/** For a path in prose, a command or a drawing of folders. */
export function correctionOf(
  key: PathKey,
  departure: Departure,
  { page, span, subject, workTree: { root } }: Scope,
): Correction | undefined {
  const { from, to, isProven, isSplit } = departure;
  if (to === undefined) return undefined;
  const { path, isInTree } = key;
  const slash = path.endsWith("/") ? "/" : "";
  const staysInFolder = paths.dirname(from) === paths.dirname(to);
  if (isInTree && !(staysInFolder && subject === paths.basename(from) + slash)) return undefined;

  const base = readingsOf(key, root).find((reading) => reading.path === from)?.base ?? omittedFolder(path, from, to);
  let text = base === undefined || base === "." ? to : paths.relative(base, to);
  if (isInTree || (staysInFolder && !path.includes("/"))) text = paths.basename(to);
  else if (text.startsWith("..") && !path.startsWith("..")) text = to;
  else if (path.startsWith("./")) text = `./${text}`;
  if (paths.basename(from) !== paths.basename(paths.normalize(path))) text = withoutExtension(text);
  text += isSplit ? "/" : slash;
  if (subject.includes("\\")) text = text.replace(/\/(?=.)/g, "\\");

  // A statement that has both paths tells them apart, as `cp old new` does.
  const statement = page.statementAt(span);
  const said = page.document.slice(statement).split(/[^\w./\\@-]+/);
  if (said.some((word) => [text, to].includes(word.replace(/^\.\/|\.$/g, "")))) return undefined;

  const isCommand = statement.form === "command";
  // A name with a space or a quote in it would need quoting that differs from place to place.
  const needsQuotes = /[\s"'`#:|]/.test(text) || (isCommand && /[()[\]$]/.test(text));
  // A command with a shortened path is run from some folder, where a path from the top would not work.
  const losesItsFolder = isCommand && base === undefined && !staysInFolder;
  return {
    start: span.start,
    end: span.end,
    text: (checkoutPrefixOf(path, root) ?? "") + text,
    isProven: isProven && !needsQuotes && !wasShelved(departure) && !losesItsFolder,
  };
}

/** The folder that a shortened path leaves out, where the new place is in it too. */
function omittedFolder(path: string, from: string, to: string): string | undefined {
  const tail = paths.normalize(path);
  if (!tail.includes("/")) return undefined;
  const folder = from.split("/").slice(0, -tail.split("/").length).join("/");
  return to.startsWith(`${folder}/`) ? folder : undefined;
}
