import type { Rule } from "@audit/core";
import type { StaleFact } from "../facts.ts";
import { changedConstant } from "./changed-constant.ts";
import { deletedPath } from "./deleted-path.ts";
import { driftedCount } from "./drifted-count.ts";
import { movedLine } from "./moved-line.ts";
import { movedPath } from "./moved-path.ts";
import { noLongerAbsent } from "./no-longer-absent.ts";
import { outdatedStatus } from "./outdated-status.ts";
import { outdatedVersion } from "./outdated-version.ts";
import { removedScript } from "./removed-script.ts";
import { removedSymbol } from "./removed-symbol.ts";
import { revertedCommit } from "./reverted-commit.ts";
import { supersededClaim } from "./superseded-claim.ts";

/** One rule for each way to be stale. */
export const staleClaimRules: readonly Rule<StaleFact>[] = [
  movedPath,
  deletedPath,
  movedLine,
  removedSymbol,
  changedConstant,
  removedScript,
  outdatedVersion,
  driftedCount,
  revertedCommit,
  outdatedStatus,
  noLongerAbsent,
  supersededClaim,
];
