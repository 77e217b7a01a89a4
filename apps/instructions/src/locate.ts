import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";

/** `claude` and `gemini` files can import others. `helper` is a project's own skill, agent or command. */
export type InstructionKind = "claude" | "gemini" | "claude-rule" | "cursor-rule" | "copilot" | "helper" | "imported";

export interface InstructionPath {
  path: string;
  kind: InstructionKind;
  /** The folder that it gives instructions for, where its globs and paths start. */
  owner: string;
}

/** In each pattern the first group is the owner. */
const KINDS: [InstructionKind, RegExp][] = [
  ["claude-rule", /^(.*)\/\.claude\/rules\/.+\.md$/],
  ["helper", /^(.*?)\/\.(?:claude|agents)\/(?:skills|agents|commands)\/.+\.md$/],
  ["claude", /^(.*?)(?:\/\.claude)?\/(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?)\.md$/],
  ["gemini", /^(.*?)(?:\/\.gemini)?\/GEMINI\.md$/],
  ["cursor-rule", /^(.*)\/(?:\.cursorrules|\.cursor\/rules\/.+\.mdc?)$/],
  ["copilot", /^(.*)\/\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md$/],
];

/** Spares nearly every file the patterns above. */
const MAY_BE_ONE = /\/(?:\.(?:claude|agents|cursor|github)|CLAUDE|AGENTS|GEMINI)/;

/** Files there describe some other project: one under test, one yet to be made, or a contextualizer's upstream. */
const ABOUT_ELSEWHERE =
  /(?:^|\/)(?:fixtures|__fixtures__|testdata|templates?|assets(?=\/[A-Z]+\.md)|vendor|third_party|[^/]+-context\/references)\//;

/** No agent works there any more, and what the files say was left as it stood. */
const ARCHIVE = /(?:^|\/)[._]*(?:archived?|archives|attic|backups?|deprecated|20\d\d-?\d\d-?\d\d[\d_T.-]*)(?:\/|$)/i;

function classify(path: string): InstructionPath | undefined {
  for (const [kind, pattern] of KINDS) {
    const owner = pattern.exec(path)?.[1];
    if (owner !== undefined) return { path, kind, owner: owner || "/" };
  }
  return undefined;
}

/** The instruction files at or under a path. A file that is `named` counts as one whatever it is called. */
export function findInstructionFiles(path: string, workspace: Workspace, named = false): InstructionPath[] {
  if (workspace.kindOf(path) !== "folder") {
    const file = classify(path) ?? (named ? { path, kind: "claude" as const, owner: paths.dirname(path) } : undefined);
    return file ? [file] : [];
  }
  // The personal file is ignored by git on purpose, and loaded all the same.
  const personal = paths.join(path, "CLAUDE.local.md");
  const listed = workspace.walk(path).files.filter((file) => MAY_BE_ONE.test(file));
  const files = new Set([...listed, ...(workspace.kindOf(personal) ? [personal] : [])]);
  const found = [...files]
    .flatMap((file) => classify(file) ?? [])
    .filter((file) => !ABOUT_ELSEWHERE.test(paths.display(path, file.path)))
    .filter(({ owner }) => !paths.isInside(path, owner) || !ARCHIVE.test(paths.display(path, owner)));

  // AGENTS.md is often a link to CLAUDE.md. The file that holds the text is the one to report.
  const byContent = new Map<string, InstructionPath>();
  for (const file of found) {
    const real = workspace.files.realPath(file.path) ?? file.path;
    if (!byContent.has(real) || paths.basename(real) === paths.basename(file.path)) byContent.set(real, file);
  }
  return [...byContent.values()];
}

/** The folder of the project's skill that holds a file. */
export const bundleOf = (file: string): string | undefined =>
  /^.*?\/\.(?:claude|agents)\/skills\/[^/]+(?=\/)/.exec(file)?.[0];
