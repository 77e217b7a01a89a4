// The roles that show only once a page's mentions have been resolved.
import { commandsOf, writtenBy } from "@audit/code";
import { groupBy, paths } from "@audit/core";
import type { JudgedClaim } from "../prover/claim.ts";
import { leftAlone } from "../prover/judge.ts";
import type { Page } from "../prover/page.ts";

const POINTERS = ["link", "bundled-file"];
const NEVER_SEEN = ["never-there", "no-history"];
const WRITES = /[>]|\b(?:cp|mv|touch|mkdir|tee)\b|\s-(?:o|-out)/;
const FEWEST_STRAY_LINKS = 3;
const FEWEST_STRAY_PAGES = 4;
const FEWEST_STRAY_PATHS = 5;
const STRAYS_TO_EACH_KNOWN = 3;

const isStrayLink = (entry: JudgedClaim): boolean =>
  entry.claim.kind === "link" && entry.verdict === "STALE" && !entry.hasResolved && !entry.help;
const count = (claims: readonly JudgedClaim[], test: (entry: JudgedClaim) => boolean): number =>
  new Set(claims.filter(test).map(({ claim }) => claim.subject)).size;

/** A page that was taken from a larger set links to several files that were never here. A skill answers for its own. */
function hasLeftItsSet(claims: readonly JudgedClaim[], page: Page): boolean {
  const strays = count(claims, isStrayLink);
  if (strays < FEWEST_STRAY_LINKS || ((page.bundle ?? page.pluginRoot) && !page.isReference)) return false;
  return (
    page.isReference ||
    (!page.isLoaded && strays > count(claims, ({ claim, verdict }) => claim.kind === "link" && verdict === "CONFIRMED"))
  );
}

/** Most of its paths were never in this repository, so the few that were are so by chance. */
function isAboutElsewhere(claims: readonly JudgedClaim[]): boolean {
  const full = claims.filter(({ claim }) => claim.kind === "path" && /\/./.test(claim.subject));
  const strays = count(full, (entry) => "because" in entry && NEVER_SEEN.includes(entry.because));
  return strays >= FEWEST_STRAY_PATHS && strays >= STRAYS_TO_EACH_KNOWN * count(full, (entry) => !("because" in entry));
}

/** Those of some files that a page's own commands make. */
function madeBy({ document }: Page, subjects: ReadonlySet<string>): Set<string> {
  const writers: string[] = [];
  for (const name of new Set(Array.from(subjects, paths.basename).filter(Boolean))) {
    for (let at = document.text.indexOf(name); at >= 0; at = document.text.indexOf(name, at + name.length)) {
      const line = document.lineText(document.position(at).line);
      if (WRITES.test(line) && document.blockAt(at)?.type === "code") writers.push(line);
    }
  }
  const words = writers.flatMap((line) => commandsOf(line).flatMap(writtenBy));
  return new Set(words.map(({ value }) => paths.normalize(value.replace(/^\$\{?\w+\}?\//, ""))));
}

/** Leaves alone what is stale only in a page that turns out to be a copy, or to install what it names. */
export function reviseRoles(pages: readonly JudgedClaim[][]): JudgedClaim[] {
  const straying = pages.filter((claims) => claims[0]?.claim.page.isReference && claims.some(isStrayLink));
  const strayPages = groupBy(straying, (claims) => claims[0]?.claim.page.bundle);

  return pages.flatMap((claims) => {
    const stale = claims.filter(({ verdict }) => verdict === "STALE");
    const page = stale[0]?.claim.page;
    if (!page) return claims;
    const made = madeBy(
      page,
      new Set(stale.filter(({ claim }) => claim.kind !== "anchor").map(({ claim }) => claim.subject)),
    );
    const awaited = new Set(
      claims.flatMap((entry) => ("because" in entry && entry.because === "generated" ? entry.claim.subject : [])),
    );
    const isMade = ({ claim }: JudgedClaim): boolean => made.has(paths.normalize(claim.subject));
    const isInCopiedSet = page.isReference && (strayPages.get(page.bundle)?.length ?? 0) >= FEWEST_STRAY_PAGES;
    const isForeign = isInCopiedSet || hasLeftItsSet(claims, page) || (!page.isLoaded && isAboutElsewhere(claims));
    const isInstaller = !page.isLoaded && stale.some((entry) => isMade(entry) && !POINTERS.includes(entry.claim.kind));

    return claims.map((entry): JudgedClaim => {
      if (entry.verdict !== "STALE") return entry;
      const { claim } = entry;
      if (isMade(entry) || (!entry.hasResolved && awaited.has(claim.subject)))
        return { ...leftAlone("generated"), claim };
      const isOwnPointer =
        POINTERS.includes(claim.kind) && (entry.hasResolved || entry.help || (page.bundle && !page.isReference));
      if (isOwnPointer || !(isForeign || isInstaller)) return entry;
      return { ...leftAlone(isForeign ? "foreign" : "template"), claim };
    });
  });
}
