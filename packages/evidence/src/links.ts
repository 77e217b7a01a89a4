import type { Rule } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { anchor, deadAnchor } from "./kinds/anchor.ts";
import { bundledFile, missingBundledFile } from "./kinds/bundled-file.ts";
import { executable, scriptNotExecutable } from "./kinds/executable.ts";
import { bundledFlag, unknownFlag } from "./kinds/flag.ts";
import { link, missingLinkTarget } from "./kinds/link.ts";
import { type StaleFact, staleFacts } from "./prover/facts.ts";
import type { Kind } from "./prover/kind.ts";
import type { ClaimSource } from "./prover/page.ts";
import { prove } from "./prover/verify.ts";

/** The mentions that send a reader to a file, a heading or a bundled script. */
export const linkKinds: readonly Kind[] = [link, anchor, bundledFile, executable, bundledFlag];

export const linkRules: readonly Rule<StaleFact>[] = [
  missingLinkTarget,
  missingBundledFile,
  deadAnchor,
  scriptNotExecutable,
  unknownFlag,
];

/** The input of `linkRules`: the dead links, anchors and bundled files of some documents. */
export async function gatherLinks(sources: readonly ClaimSource[], workspace: Workspace): Promise<StaleFact[]> {
  return staleFacts((await prove(sources, linkKinds, { workspace })).claims);
}
