import { paths } from "@audit/core";
import type { FixPolicy } from "@audit/snapshot";
import { recordsOf } from "./records.ts";
import { type VerifyOptions, verifyScript } from "./verify-script.ts";

/** A contextualizer is edited only inside its folder, only once its own `verify.sh` agrees, and each decision is logged. */
export function fixPolicyOf(folder: string, options: { root: string; now: Date } & VerifyOptions): FixPolicy {
  return {
    roots: [folder],
    gate: { folder, script: paths.join(folder, "verify.sh"), validate: verifyScript(options) },
    records: (decision) => recordsOf(decision, { folder, root: options.root, now: options.now }),
  };
}
