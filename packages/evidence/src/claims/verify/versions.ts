import { code, paths } from "@audit/core";
import type { ClaimOf } from "../claim.ts";
import { declaresDependencies, isLockfile, lockedVersions, type Manifest } from "../codebase/manifests.ts";
import { commitEvidence, confirmed, type Judgement, NO_HISTORY, notCheckable, stale, suspected } from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";

const RUNTIMES = ["node", "python", "go", "rust"];

const UNNAMED = notCheckable("no manifest names it");

const fold = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "");

/** How prose may call a dependency: `Next.js` for `next`, `NestJS` for `@nestjs/core`, `Wails` for a Go module's path. */
function spellingsOf(dependency: string): string[] {
  const module = dependency.replace(/\/v\d+$/, "");
  const scope = /^@([^/]+)\/(?:core|client|kit)$/.exec(module)?.[1];
  const name = fold(module.startsWith("@") ? module.slice(1).replace("/", "") : paths.basename(module));
  return [
    fold(dependency),
    name,
    `${name}js`,
    name.replace(/(?<=.{4})(?:css|js)$/, ""),
    ...(scope ? [fold(scope)] : []),
  ];
}

const numbersIn = (requirement: string): string[] => /\d+(?:\.\d+)*/.exec(requirement)?.[0].split(".") ?? [];

/** To the precision that both give. */
function agree(written: string, requirement: string): boolean {
  const [claimed, declared] = [written.split("."), numbersIn(requirement)];
  return (
    declared.length > 0 &&
    claimed.every((part, index) => index >= declared.length || Number(part) === Number(declared[index]))
  );
}

export async function verifyVersion(claim: ClaimOf<"version">, inquiry: Inquiry): Promise<Judgement> {
  const { codebase } = inquiry;
  const { version, digits } = claim;
  const manifests = inquiry.listing("dependencies", () => codebase.paths.filesWhere(declaresDependencies));
  const spellings = new Set(
    inquiry.listing("spellings", () =>
      [
        ...new Set(manifests.flatMap((file) => inquiry.manifest(file)?.dependencies.map(([name]) => name) ?? [])),
      ].flatMap(spellingsOf),
    ),
  );
  const spelling = claim.names.map(fold).find((name) => spellings.has(name));
  if (!spelling) return version.includes(".") ? verifyDropped(claim, manifests, inquiry) : UNNAMED;

  const entriesIn = (manifest: Manifest | undefined): Manifest["dependencies"] =>
    manifest?.dependencies.filter(([name]) => spellingsOf(name).includes(spelling)) ?? [];
  const declared = manifests.flatMap((file) =>
    entriesIn(inquiry.manifest(file)).map(([name, requirement]) => ({ file, name, requirement })),
  );
  const agreeing = declared.find(({ requirement }) => requirement.split("||").some((option) => agree(version, option)));
  if (agreeing) return confirmed(`${agreeing.file} has ${agreeing.requirement}`);

  // A lockfile also pins the older majors that other packages ask for, which are not the project's.
  const isOwn = (locked: string): boolean =>
    declared.some(
      ({ requirement }) => !/^[\^~=]*v?\d/.test(requirement) || numbersIn(requirement)[0] === numbersIn(locked)[0],
    );
  const lockfile = inquiry
    .listing("lockfiles", () => codebase.paths.filesWhere(isLockfile))
    .find((file) =>
      lockedVersions(inquiry.read(file) ?? "", declared[0]?.name ?? "").some(
        (locked) => agree(version, locked) && isOwn(locked),
      ),
    );
  if (lockfile) return confirmed(`${lockfile} pins it at that version`);

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  const numbered = declared.filter(({ requirement }) => numbersIn(requirement).length > 0);
  const changes = await Promise.all(
    numbered.map(async ({ file }) =>
      past.endOf(await past.namesSince(file, moment), moment, (text) =>
        entriesIn(inquiry.manifest(file, text)).some(([, requirement]) => agree(version, requirement)),
      ),
    ),
  );
  const index = changes.findIndex((event) => event !== undefined);
  const [change, current] = [changes[index], numbered[index]];
  if (!change || !current) return notCheckable("no manifest had that version when this was written");

  const written = ({ requirement }: { requirement: string }): string =>
    numbersIn(requirement).slice(0, version.split(".").length).join(".");
  const text = written(current);
  const isRuntime = RUNTIMES.includes(current.name);
  const proof = stale({
    defect: "outdated-version",
    reason: `${code(current.name)} is now at ${code(current.requirement)}, not ${version}`,
    fact: `${current.name}@${version}`,
    confidence: isRuntime ? "likely" : "certain",
    evidence: [commitEvidence(change.commit, `changed it in ${change.path}`)],
    correction: { ...digits, text, isProven: false },
  });
  // Patches arrive weekly, and change nothing that an agent would do. Before 0.1 every release is a patch.
  const series = version.split(".").slice(0, 2).join(".");
  return series !== "0.0" && agree(series, current.requirement)
    ? suspected("only the patch level differs", proof)
    : proof;
}

/** For a name that no manifest has now: one may have had it, at that version. */
async function verifyDropped(
  claim: ClaimOf<"version">,
  manifests: readonly string[],
  inquiry: Inquiry,
): Promise<Judgement> {
  const hindsight = manifests.length > 0 ? await inquiry.hindsight(claim) : undefined;
  if (!hindsight || manifests.some((file) => !inquiry.manifest(file))) return UNNAMED;
  const names = claim.names.map(fold);
  let dependency = "";
  const changes = await Promise.all(
    manifests.map((file) =>
      hindsight.past.endOf([file], hindsight.moment, (text) => {
        const entries = inquiry.manifest(file, text)?.dependencies ?? [];
        const [name] =
          entries.find(([other, requirement]) => names.includes(fold(other)) && agree(claim.version, requirement)) ??
          [];
        dependency = name ?? dependency;
        return name !== undefined;
      }),
    ),
  );
  const change = changes.find((event) => event !== undefined);
  if (!change || RUNTIMES.includes(dependency)) return UNNAMED;
  return stale({
    defect: "outdated-version",
    reason: `${code(dependency)} is no longer a dependency`,
    fact: `${dependency}@${claim.version}`,
    confidence: "likely",
    evidence: [commitEvidence(change.commit, `took that version out of ${change.path}`)],
  });
}
