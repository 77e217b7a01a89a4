import type { Rule } from "@audit/core";
import type { LinkedDocument } from "./gather.ts";
import { deadAnchor } from "./rules/dead-anchor.ts";
import { missingBundledFile } from "./rules/missing-bundled-file.ts";
import { missingLinkTarget } from "./rules/missing-link-target.ts";
import { scriptNotExecutable } from "./rules/script-not-executable.ts";

export { isCompiledFrom } from "./copies.ts";
export { gatherLinks, type LinkedDocument, type LinkScope } from "./gather.ts";

/** The rules about files and headings that a document sends its reader to. */
export const linkRules: readonly Rule<LinkedDocument>[] = [
  missingLinkTarget,
  missingBundledFile,
  deadAnchor,
  scriptNotExecutable,
];
