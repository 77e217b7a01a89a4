import { code, isSecretName, paths } from "@audit/core";
import type { FileEvent } from "@audit/repo";
import type { Claim, ClaimOf } from "../claim.ts";
import { definitionOf, isSourceFile, uses, valuesOf } from "../codebase/definitions.ts";
import type { Past } from "../codebase/past.ts";
import { isLiteral } from "../find/symbols.ts";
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

const MOST_DEFINERS = 8;

export async function verifySymbol(claim: Claim, names: readonly string[], inquiry: Inquiry): Promise<Judgement> {
  const users = await Promise.all(names.map((name) => inquiry.names.userOf(name)));
  const name = names.findLast((_, index) => !users[index]);
  if (!name) return confirmed(`the name is used in ${users.at(-1)}`);
  // A component or a script is often known by its file alone.
  const namesake = inquiry.codebase.paths.endingWith(name)[0];
  if (namesake) return confirmed(`${namesake} exists`);

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  const definers = await inquiry.names.formerDefinersOf(name, moment);
  const removals = await Promise.all(
    definers
      .filter((file) => !isInUnrelatedSample(file, claim))
      .slice(0, MOST_DEFINERS)
      .map(async (file) => {
        const later = (await past.fate(file))?.moves.map(({ to }) => to) ?? [];
        return past.endOf([file, ...later], moment, (text) => definitionOf(name, text) !== undefined);
      }),
  );
  const [removal] = removals
    .flatMap((event) => event ?? [])
    .sort((a, b) => b.commit.date.getTime() - a.commit.date.getTime());
  if (!removal) return notCheckable("the repository did not define it when this was written");
  if (past.isBehindLink(removal.path) || movesASubmodule(removal, inquiry)) return IN_SUBMODULE;
  if (inquiry.codebase.isIgnored(removal.path))
    return { ...notCheckable(`git now ignores ${removal.path}`), isOutOfSight: true };
  if (removal.path.startsWith(".github/workflows/"))
    return notCheckable("a workflow only set it, for some tool to read");
  if (isNowADependency(removal.path, claim, inquiry)) return notCheckable("its package has left the repository");

  for (const [file, text] of await unseenSources(inquiry, past)) {
    if (text !== undefined && uses(name, text)) return confirmed(`the name is used in ${file}`);
    const couldHoldIt = text === undefined && paths.extname(file) === paths.extname(removal.path);
    if (couldHoldIt) return { ...notCheckable(`the clone lacks ${file}, which may hold it`), isOutOfSight: true };
  }

  const successor = await successorOf(name, removal, past);
  const isRenamed = successor !== undefined && (await inquiry.names.userOf(successor)) !== undefined;
  const start = claim.at.start + claim.subject.lastIndexOf(name);
  return stale({
    defect: "removed-symbol",
    reason: `${code(name)} is no longer in the code${isRenamed ? `; ${code(successor)} took its place` : ""}`,
    fact: name,
    confidence: claim.isTentative ? "likely" : "certain",
    evidence: [commitEvidence(removal.commit, `removed it from ${removal.path}`)],
    correction: isRenamed ? { start, end: start + name.length, text: successor, isProven: false } : undefined,
  });
}

/** Code that leaves in the commit which updates a submodule has often gone into it. Git records one as a file. */
function movesASubmodule({ commit }: FileEvent, { codebase: { root, workspace } }: Inquiry): boolean {
  return commit.changes.some(({ path, after }) => after && workspace.kindOf(paths.join(root, path)) === "folder");
}

/** Whether the file was in a package that is gone, and that the text still names as one to import. */
function isNowADependency(file: string, claim: Claim, { codebase }: Inquiry): boolean {
  const [, folder = "", name = ""] = /^((?:.*\/)?(?:packages|libs)\/([\w-]+))\//.exec(file) ?? [];
  if (!folder || codebase.paths.has(folder) || !new RegExp(`@[\\w-]+/${name}(?![\\w-])`).test(claim.at.source.text))
    return false;
  return codebase.paths.endingWith("package.json").some((manifest) => codebase.read(manifest)?.includes(`/${name}":`));
}

async function unseenSources({ codebase }: Inquiry, past: Past): Promise<(readonly [string, string | undefined])[]> {
  const unseen = [...(await codebase.unseen())].filter(([file]) => isSourceFile(file));
  return Promise.all(unseen.map(async ([file, blob]) => [file, await past.text(blob)] as const));
}

/** The new name on a line that is otherwise the old definition. */
async function successorOf(name: string, { before, after }: FileEvent, past: Past): Promise<string | undefined> {
  const [old, changed] = await Promise.all([past.text(before), past.text(after)]);
  const definition = old && definitionOf(name, old);
  if (!old || !definition || !changed) return undefined;
  const { lead, tail } = definition;
  const names = changed
    .split(/\r\n?|\n/)
    .filter((line) => line.startsWith(lead) && line.endsWith(tail))
    .map((line) => line.slice(lead.length, line.length - tail.length))
    .filter((candidate) => /^[\w$]+$/.test(candidate) && !uses(candidate, old));
  return names.length === 1 ? names[0] : undefined;
}

function canonical(value: string): string {
  const bare = value.replace(/^(["'])(.*)\1$/, "$2");
  const number = Number(bare.replaceAll("_", ""));
  return bare !== "" && Number.isFinite(number) ? String(number) : bare.toLowerCase();
}

export async function verifyConstant(claim: ClaimOf<"constant">, inquiry: Inquiry): Promise<Judgement> {
  const { name, value, digits } = claim;
  const [definers, asSymbol] = await Promise.all([
    inquiry.names.definersOf(name),
    verifySymbol(claim, [name], inquiry),
  ]);
  if (asSymbol.verdict !== "CONFIRMED") return asSymbol;

  const agrees = (text: string): boolean => valuesOf(name, text).some((other) => canonical(other) === canonical(value));
  const agreeing = definers.find((file) => agrees(inquiry.read(file) ?? ""));
  if (agreeing) return confirmed(`${agreeing} gives it that value`);

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  for (const file of definers.slice(0, MOST_DEFINERS)) {
    const values = valuesOf(name, inquiry.read(file) ?? "");
    const [current] = values;
    // An expression may well come to the same value.
    if (!current || !isLiteral(current)) continue;
    const change = await past.endOf(await past.namesSince(file, moment), moment, agrees);
    if (!change) continue;
    const isSecret = isSecretName(name);
    return stale({
      defect: "changed-constant",
      reason: `${code(name)} ${isSecret ? "has another value now" : `is now ${code(current)}, not ${code(value)}`}`,
      fact: `${name}=${canonical(value)}`,
      confidence: "certain",
      evidence: [commitEvidence(change.commit, `changed it in ${change.path}`)],
      correction: isSecret ? undefined : { ...digits, text: current, isProven: false },
    });
  }
  return notCheckable("the code did not give it that value when this was written");
}
