import { type InputError, type LeftOut, notCheckedOut, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import {
  type AsideFolders,
  asideIn,
  linkedPathOf,
  projectFilesUnder,
  SHELVED,
  TEMPLATE,
  TEST_DATA,
  VENDORED,
} from "../discovery/index.ts";

/**
 * `claude` and `gemini` files can import others. `helper` is a project's own skill, agent or command, and `linked` a
 * page that one of the others sends the agent to.
 */
export type InstructionKind =
  "claude" | "gemini" | "claude-rule" | "cursor-rule" | "copilot" | "helper" | "imported" | "linked";

export interface InstructionPath {
  path: string;
  kind: InstructionKind;
  /** The folder that it gives instructions for, where its globs and paths start. */
  owner: string;
}

export type InstructionFile = InstructionPath & { document: MarkdownDocument };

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

/** Cursor reads only `.mdc` files there, and Gemini reads `.gemini/GEMINI.md` only in the home folder. */
const NEVER_LOADED = /\/\.cursor\/rules\/.+\.md$|\/\.gemini\/GEMINI\.md$/;

/** Files there describe some other project: one under test, one yet to be made, an upstream, or this one as it once was. */
const ABOUT_ELSEWHERE: AsideFolders = [
  [TEST_DATA, /(?:^|\/)(?:fixtures|__fixtures__|testdata)\//],
  [TEMPLATE, /(?:^|\/)(?:templates?|assets(?=\/[A-Z]+\.md))\//],
  [VENDORED, /(?:^|\/)(?:vendor|third_party|[^/]+-context\/references)\//],
  [SHELVED, /(?:^|\/)[._]*20\d\d-?\d\d-?\d\d[\d_T.-]*\//],
];

/** A link or a submodule here may stand for instruction files. */
const MAY_HIDE_SOME = /\/\.(?:claude|cursor)(?:\/rules(?:\/[^.]+)?)?$|\/\.github\/instructions(?:\/[^.]+)?$/;

export interface FoundInstructions {
  files: InstructionPath[];
  /** Links and folders that could not be followed. */
  problems: InputError[];
  leftOut: LeftOut[];
}

function classify(path: string): InstructionPath | undefined {
  for (const [kind, pattern] of KINDS) {
    const owner = pattern.exec(path)?.[1];
    if (owner !== undefined) return { path, kind, owner: owner || "/" };
  }
  return undefined;
}

/** The instruction files at or under a path. A file that is `named` counts as one whatever it is called. */
export function findInstructionFiles(path: string, workspace: Workspace, named = false): InstructionPath[] {
  return locateInstructions(path, workspace, named).files;
}

/** As `findInstructionFiles`, with those that will not be read. */
export function locateInstructions(path: string, workspace: Workspace, named = false): FoundInstructions {
  if (workspace.kindOf(path) === "folder") return inFolder(path, workspace);
  const found = classify(path) ?? classify(linkedPathOf(path, workspace) ?? path);
  const file = { kind: "claude" as const, owner: paths.dirname(path), ...found, path };
  const isOne = named || (found && !NEVER_LOADED.test(found.path));
  return { files: isOne ? [file] : [], problems: [], leftOut: [] };
}

function inFolder(root: string, workspace: Workspace): FoundInstructions {
  const { files, ownNames, problems } = projectFilesUnder(root, workspace);
  const asideAt = (path: string): LeftOut | undefined =>
    asideIn(ABOUT_ELSEWHERE, path, root, workspace) ??
    (NEVER_LOADED.test(path) ? { path, reason: "kept where its host does not load it" } : undefined);
  const realOf = (path: string): string => workspace.files.realPath(path) ?? path;

  // AGENTS.md is often a link to CLAUDE.md. The file that holds the text is the one to report.
  const byContent = new Map<string, InstructionPath>();
  const aside: LeftOut[] = [];
  for (const file of files.flatMap((path) => (MAY_BE_ONE.test(path) && classify(path)) || [])) {
    const left = asideAt(file.path);
    const [real, own] = [realOf(file.path), ownNames.get(file.path)];
    if (left) aside.push(left);
    else if (!byContent.has(real) || (!own && paths.basename(real) === paths.basename(file.path)))
      byContent.set(real, { ...file, path: own ?? file.path });
  }

  const mayBeOne = (path: string): boolean => MAY_HIDE_SOME.test(path) || classify(path) !== undefined;
  const absent = workspace.notCheckedOut(root).filter(mayBeOne);
  return {
    files: [...byContent.values()],
    problems: problems.filter(({ file }) => mayBeOne(file) && !asideAt(file)),
    leftOut: [
      ...absent.map((path) => asideAt(path) ?? notCheckedOut(path)),
      ...aside.filter(({ path }) => !byContent.has(realOf(path))),
    ],
  };
}

/** The folder of the project's skill that holds a file. `.claude/skills` may be a link to a plain `skills` folder. */
export const bundleOf = (file: string): string | undefined =>
  (/^.*?\/\.(?:claude|agents)\/skills\/[^/]+(?=\/)/.exec(file) ?? /^.*\/skills\/[^/]+(?=\/)/.exec(file))?.[0];
