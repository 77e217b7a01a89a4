import { code, paths } from "@audit/core";
import type { ClaimOf, ScriptRunner } from "../claim.ts";
import { declaresScripts, type Manifest } from "../codebase/manifests.ts";
import {
  commitEvidence,
  confirmed,
  IN_SUBMODULE,
  type Judgement,
  NO_HISTORY,
  notCheckable,
  stale,
} from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";
import { isInUnrelatedSample } from "./locate.ts";

const NOUNS: Record<ScriptRunner, string> = {
  package: "script",
  make: "target",
  just: "recipe",
  python: "script",
  cargo: "target",
};

export const manifestsFor = (runner: ScriptRunner, inquiry: Inquiry): string[] =>
  inquiry.listing(runner, () => inquiry.codebase.paths.filesWhere((file) => declaresScripts(runner, file)));

/** A make rule such as `test-%` stands for many targets. */
const answersTo = (script: string, name: string): boolean => {
  const [head = "", tail] = script.split("%");
  return tail === undefined ? script === name : name.startsWith(head) && name.endsWith(tail);
};

/** A package's program is named after it, or is the one that its scope is for: `@changesets/cli` has `changeset`. */
function installs(dependency: string, program: string): boolean {
  const [, scope, name] = /^@([^/]+)\/(.+)/.exec(dependency) ?? [];
  if (!scope) return [program, `${program}-cli`, ...(program === "tsc" ? ["typescript"] : [])].includes(dependency);
  const isMaker = scope.startsWith(program) && scope.length <= program.length + 2;
  return isMaker && [program, "cli", "test"].includes(name ?? "");
}

function isUnnamedPackage(manifest: string, { at: { source } }: ClaimOf<"script">): boolean {
  const folders = manifest.split("/").slice(0, -1);
  const folder = folders.at(-1) ?? "";
  // One at the top is a main part of the project, and needs no naming.
  return folders.length > 1 && !source.path.includes(`/${folder}/`) && !source.text.includes(folder);
}

export async function verifyScript(claim: ClaimOf<"script">, inquiry: Inquiry): Promise<Judgement> {
  const { runner, name } = claim;
  const scope = claim.scope && paths.normalize(claim.scope).replace(/^(?:\.\.\/)*\.{0,2}$/, "");
  const isInScope = (file: string, manifest: Manifest): boolean =>
    !scope || `/${paths.dirname(file)}`.endsWith(`/${scope}`) || `/${manifest.name}`.endsWith(`/${scope}`);
  const declares = (file: string, manifest: Manifest | undefined): boolean =>
    manifest !== undefined && isInScope(file, manifest) && manifest.scripts.some((script) => answersTo(script, name));

  const manifests = manifestsFor(runner, inquiry);
  const declaring = manifests.find((file) => declares(file, inquiry.manifest(file)));
  if (declaring) return confirmed(`${declaring} declares it`);
  // Most runners fall back to an installed program of that name, and cargo to a file in `src/bin`.
  const isProgram = manifests.some((file) =>
    inquiry.manifest(file)?.dependencies.some(([dependency]) => installs(dependency, name)),
  );
  if (isProgram && !claim.subject.startsWith("npm")) return confirmed("it is a dependency");
  if (runner === "cargo" && inquiry.codebase.paths.endingWith(`bin/${name}`).length > 0)
    return confirmed("src/bin holds it");

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  const unseen = await inquiry.codebase.unseen();
  const known = inquiry.listing(`former ${runner}`, () =>
    past.paths.filesWhere((file) => declaresScripts(runner, file)),
  );
  const removals = await Promise.all(
    known.map(async (file) => {
      const names = [file, ...((await past.fate(file))?.moves.map(({ to }) => to) ?? [])];
      return past.endOf(names, moment, (text) => declares(file, inquiry.manifest(file, text)));
    }),
  );
  const removal = removals.find((event) => event && (scope || !isInUnrelatedSample(event.path, claim)));
  if (!removal) return notCheckable("no manifest declared it when this was written");
  if (past.isBehindLink(removal.path)) return IN_SUBMODULE;
  if (!removal.after && !scope && isUnnamedPackage(removal.path, claim))
    return notCheckable("only a package that the text does not name declared it");

  const unseenManifests = await Promise.all(
    known
      .filter((file) => unseen.has(file))
      .map(async (file) => {
        const text = await past.text(unseen.get(file));
        return text === undefined || declares(file, inquiry.manifest(file, text));
      }),
  );
  const isUnreadable = manifests.includes(removal.path) && !inquiry.manifest(removal.path);
  const isComputed =
    inquiry.manifest(removal.path)?.scripts.some((script) => script.includes("$")) &&
    inquiry.read(removal.path)?.split(/\s+/).includes(name);
  if (isUnreadable || isComputed || unseenManifests.includes(true))
    return notCheckable("a manifest that may declare it cannot be read");
  return stale({
    defect: "removed-script",
    reason: `The ${NOUNS[runner]} ${code(name)} is no longer in ${code(removal.path)}`,
    fact: `${runner} ${name}`,
    confidence: "certain",
    evidence: [
      commitEvidence(removal.commit, removal.after ? `removed it from ${removal.path}` : `deleted ${removal.path}`),
    ],
  });
}
