import { code } from "@audit/core";
import type { FileEvent } from "@audit/repo";
import type { ClaimOf } from "../claim.ts";
import { definitionOf } from "../codebase/definitions.ts";
import { commitEvidence, confirmed, type Judgement, NO_HISTORY, notCheckable, stale } from "../judgement.ts";
import type { Hindsight, Inquiry } from "./inquiry.ts";
import { readPath } from "./locate.ts";
import { manifestsFor } from "./scripts.ts";

type AbsenceClaim = ClaimOf<"absence">;

const TOPIC_FILES: Record<string, RegExp> = {
  ci: /^(?:\.github\/workflows\/(?:ci|tests?|build|main|checks?|lint)[^/]*|\.gitlab-ci\.yml|\.circleci\/config\.yml|Jenkinsfile|azure-pipelines\.yml|\.travis\.yml)$/,
  tests: /\.(?:test|spec)\.[cm]?[jt]sx?$|_test\.(?:go|py)$|(?:^|\/)test_[^/]+\.py$|(?:^|\/)tests\/[^/]+\.rs$/,
  dockerfile: /(?:^|\/)Dockerfile$/,
  makefile: /^Makefile$/,
  readme: /^README(?:\.\w+)?$/i,
  changelog: /^CHANGELOG(?:\.\w+)?$/i,
  license: /^LICEN[CS]E(?:\.\w+)?$/i,
};

/** What would prove the claim false: certain files, or certain text in them. */
interface Presence {
  files: string[];
  isSuchFile(file: string): boolean;
  holds?(file: string, text: string): boolean;
}

async function presenceOf(claim: AbsenceClaim, inquiry: Inquiry): Promise<Presence> {
  const { of, name } = claim;
  if (of === "symbol" || of === "script") {
    const holds = (file: string, text: string): boolean =>
      of === "symbol"
        ? definitionOf(name, text) !== undefined
        : Boolean(inquiry.manifest(file, text)?.scripts.includes(name));
    const manifests = (["package", "make", "just"] as const).flatMap((runner) => manifestsFor(runner, inquiry));
    const files =
      of === "symbol"
        ? await inquiry.names.definersOf(name)
        : manifests.filter((file) => holds(file, inquiry.read(file) ?? ""));
    return { files, isSuchFile: () => false, holds };
  }
  const exact = of === "path" ? readPath(name, claim, inquiry).exact : [];
  const isSuchFile = (file: string): boolean =>
    of === "topic"
      ? Boolean(TOPIC_FILES[name]?.test(file))
      : exact.some(({ path }) => file === path || file.startsWith(`${path}/`));
  return { files: inquiry.codebase.paths.filesWhere(isSuchFile), isSuchFile };
}

/** The change that brought it in. `undefined` if it was there already, so that the text must mean something else. */
async function arrivalOf(
  claim: AbsenceClaim,
  presence: Presence,
  inquiry: Inquiry,
  { past, moment }: Hindsight,
): Promise<FileEvent | undefined> {
  const { files, isSuchFile, holds } = presence;
  if (past.paths.filesWhere(isSuchFile).some((file) => past.blobAt(file, moment))) return undefined;
  const elsewhere = claim.of === "symbol" ? await inquiry.names.formerDefinersOf(claim.name, moment) : [];
  const wasIn = async (file: string, blob: string | undefined): Promise<boolean> => {
    const text = await past.text(holds && blob);
    return blob !== undefined && (text === undefined || Boolean(holds?.(file, text)));
  };
  const already = await Promise.all([...files, ...elsewhere].map((file) => wasIn(file, past.blobAt(file, moment))));
  if (already.includes(true)) return undefined;
  const events = files
    .flatMap((file) => past.eventsAfter(file, moment))
    .sort((a, b) => a.commit.date.getTime() - b.commit.date.getTime());
  const holding = await Promise.all(events.map(({ path, after }) => wasIn(path, after)));
  return events[holding.indexOf(true)];
}

export async function verifyAbsence(claim: AbsenceClaim, inquiry: Inquiry): Promise<Judgement> {
  const presence = await presenceOf(claim, inquiry);
  if (presence.files.length === 0) return confirmed("it is still absent");
  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const arrival = await arrivalOf(claim, presence, inquiry, hindsight);
  if (!arrival) return notCheckable("no commit has added it since this was written");
  return stale({
    defect: "no-longer-absent",
    reason:
      claim.of === "topic"
        ? `"${claim.subject}" no longer holds: ${code(arrival.path)} exists`
        : `${code(claim.subject)} is said not to exist, but now does`,
    fact: claim.name,
    confidence: claim.of === "path" ? "certain" : "likely",
    evidence: [commitEvidence(arrival.commit, `added ${presence.holds ? "it to " : ""}${arrival.path}`)],
  });
}
