import { paths } from "@audit/core";
import type { Claim } from "../claim.ts";
import type { PathIndex } from "../codebase/path-index.ts";
import type { Inquiry } from "./inquiry.ts";

/** The ways to read a written path. */
export interface Reading {
  /** What it is from each folder that it may start at, likeliest first. */
  exact: { base: string; path: string }[];
  /** What a longer path would end in, if it was shortened. */
  tail: string | undefined;
  /** The checkout's own location, as written before the path. */
  prefix: string;
  /** It starts somewhere else: another machine, the home folder, or the top of a web site. */
  isForeign: boolean;
}

export function readPath(written: string, claim: Claim, inquiry: Inquiry): Reading {
  const { root } = inquiry.codebase;
  if (paths.isAbsolute(written) || written.startsWith("~")) {
    const marker = `/${paths.basename(root)}/`;
    const isInHome = /^(?:~|\/Users|\/home|[A-Za-z]:)\//.test(written) && !written.includes(`/.${marker.slice(1)}`);
    const cut = written.startsWith(`${root}/`)
      ? root.length + 1
      : isInHome && written.includes(marker)
        ? written.indexOf(marker) + marker.length
        : 0;
    const path = paths.normalize(written.slice(cut).replace(/^\//, ""));
    if (cut === 0) return { exact: [], tail: path, prefix: "", isForeign: true };
    return { exact: [{ base: ".", path }], tail: undefined, prefix: written.slice(0, cut), isForeign: false };
  }
  const top = claim.kind === "path" ? claim.inTree?.top : undefined;
  const exact = inquiry
    .basesOf(claim)
    .flatMap((base) => (top ? [paths.join(base, top), base] : [base]))
    .map((base) => ({ base, path: paths.join(base, written) }))
    .filter(({ path }) => !path.startsWith(".."));
  const tail = paths.normalize(written);
  return { exact, tail: tail.startsWith("..") ? undefined : tail, prefix: "", isForeign: exact.length === 0 };
}

const SAMPLES = /(?:^|\/)((?:examples?|samples?|demos?|fixtures|__fixtures__|testdata|templates)\/)/;

/** Samples are full of everyday names. A text means one of theirs only if it is among them, or speaks of them. */
export function isInUnrelatedSample(file: string, { at: { source } }: Claim): boolean {
  const name = SAMPLES.exec(file)?.[1];
  return name !== undefined && !source.path.includes(`/${name}`) && !source.text.includes(name);
}

/** What a reading names among some paths: the exact match if there is one, and otherwise all that end so. */
export function matchesIn(index: PathIndex, { exact, tail }: Reading): string[] {
  const direct = exact.find(({ path }) => index.has(path));
  return direct ? [direct.path] : tail ? index.endingWith(tail) : [];
}
