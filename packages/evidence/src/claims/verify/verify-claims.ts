import { type Gap, noProgress, type Progress } from "@audit/core";
import { parseMarkdown } from "@audit/markdown";
import { Workspace } from "@audit/repo";
import type { Claim } from "../claim.ts";
import { Codebase } from "../codebase/codebase.ts";
import { findClaims } from "../find/find-claims.ts";
import { type JudgedClaim, type Judgement, notCheckable } from "../judgement.ts";
import { verifyAbsence } from "./absence.ts";
import { verifyCount } from "./counts.ts";
import { gapsIn } from "./gaps.ts";
import { type ClaimSource, Inquiry } from "./inquiry.ts";
import { verifyLine } from "./lines.ts";
import { verifyPath } from "./paths.ts";
import { type ForgeAccess, verifyPullRequest } from "./pull-requests.ts";
import { verifyScript } from "./scripts.ts";
import { supersede } from "./superseded.ts";
import { verifyConstant, verifySymbol } from "./symbols.ts";
import { verifyVersion } from "./versions.ts";
import { verifyBranch, verifyCommit } from "./work.ts";

export interface VerifyOptions extends ForgeAccess {
  /** The absolute path of the code that the texts describe. Without it, few claims can be decided. */
  repository: string | undefined;
  workspace?: Workspace;
  progress?: Progress | undefined;
  /** The sources are dated notes on one project, so a newer one can overrule an older one. */
  newerOverrules?: boolean;
}

export interface Verification {
  /** What the texts assert, in order. History, negation, plans and examples are left out. */
  claims: JudgedClaim[];
  /** What kept verdicts weaker than they could be, such as a shallow clone. */
  notes: string[];
  /** The claims that lead to nothing, where the history that could tell why is missing. */
  unchecked: Gap[];
}

/** Gives a verdict on every claim in the documents. It only reads, and asks git in batches. */
export async function verifyClaims(sources: readonly ClaimSource[], options: VerifyOptions): Promise<Verification> {
  const { repository, workspace = new Workspace(), progress = noProgress } = options;
  const reading = progress("Finding claims", sources.length);
  const mentions = sources.flatMap(({ document, kinds }) => {
    reading.advance();
    return findClaims(document, kinds);
  });
  reading.finish();

  const asserted = mentions.filter(({ stance }) => stance === "asserted");
  const inquiry =
    repository === undefined ? undefined : new Inquiry(Codebase.holding(repository, workspace), sources, progress);
  const checking = progress("Checking claims", asserted.length);
  let claims = await Promise.all(
    asserted.map(async (claim): Promise<JudgedClaim> => {
      const judgement = await judge(claim, inquiry, options);
      checking.advance();
      return { ...judgement, claim };
    }),
  ).finally(() => checking.finish());

  if (options.newerOverrules) {
    const dates = new Map(sources.map(({ document, written }) => [document, written]));
    claims = await supersede(claims, mentions, async (claim) => {
      const hindsight = await inquiry?.hindsight(claim);
      const written = dates.get(claim.statement.document);
      // A checkout makes files look new, and a late commit does the same to old notes.
      return hindsight?.isCommitted && !(written && written < hindsight.moment.date) ? hindsight.moment.date : written;
    });
  }
  const limits = async (): Promise<string[]> =>
    (await inquiry?.codebase.limits()) ?? ["No repository is known, so claims about code cannot be checked."];
  return {
    claims: claims.filter(({ claim, verdict }) => !claim.isTentative || verdict !== "NOT-CHECKABLE"),
    notes: asserted.length > 0 ? await limits() : [],
    unchecked: await gapsIn(claims, inquiry),
  };
}

/** `verifyClaims` for one Markdown text that is in no file. `written` is when it was true; by default, now. */
export function verifyText(text: string, options: VerifyOptions & Pick<ClaimSource, "written">): Promise<Verification> {
  return verifyClaims([{ document: parseMarkdown(text), written: options.written }], options);
}

function judge(claim: Claim, inquiry: Inquiry | undefined, access: ForgeAccess): Judgement | Promise<Judgement> {
  if (claim.kind === "ticket") return { verdict: "NEEDS-tracker", reason: "only the issue tracker knows its state" };
  if (claim.kind === "metric") return { verdict: "NEEDS-telemetry", reason: "only live telemetry knows its value" };
  if (claim.kind === "pull-request") return verifyPullRequest(claim, inquiry, access);
  if (!inquiry) return notCheckable("no repository is known");
  switch (claim.kind) {
    case "path":
      return verifyPath(claim, inquiry);
    case "line":
      return verifyLine(claim, inquiry);
    case "symbol":
      return verifySymbol(claim, claim.names, inquiry);
    case "constant":
      return verifyConstant(claim, inquiry);
    case "script":
      return verifyScript(claim, inquiry);
    case "version":
      return verifyVersion(claim, inquiry);
    case "count":
      return verifyCount(claim, inquiry);
    case "commit":
      return verifyCommit(claim, inquiry);
    case "branch":
      return verifyBranch(claim, inquiry);
    case "absence":
      return verifyAbsence(claim, inquiry);
  }
}
