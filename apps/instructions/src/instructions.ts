import { type AuditSettings, groupBy, type InputError, ifReadable, type LeftOut, paths } from "@audit/core";
import { type ForgeAccess, isCompiledFrom, type JudgedClaim, type Verification, verifyClaims } from "@audit/evidence";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { doubtBorrowed } from "./borrowed.ts";
import { CLAUDE_IMPORTS, GEMINI_IMPORTS, type ImportRules } from "./import-rules.ts";
import { type Import, joinHosts, resolveImports } from "./imports.ts";
import { bundleOf, findInstructionFiles, type InstructionKind, type InstructionPath } from "./locate.ts";

export interface InstructionsOptions extends AuditSettings, ForgeAccess {
  workspace: Workspace;
}

export type InstructionFile = InstructionPath & { document: MarkdownDocument };

/** An `AGENTS.md` beside a `SKILL.md` teaches the skill's subject. Its symbols and versions are of the reader's code. */
const OWN_FILES = ["path", "line"] as const;

/** The instruction files under one path, with the Markdown files that they import. */
export class Instructions {
  readonly path: string;
  readonly options: InstructionsOptions;
  readonly files: InstructionFile[] = [];
  readonly imports: Import[];
  readonly unreadable: InputError[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly #opened = new Map<string, InstructionFile | undefined>();
  /** Set once the claims have been verified. */
  verification: Verification | undefined;

  constructor(path: string, options: InstructionsOptions) {
    this.path = path;
    this.options = options;
    for (const file of findInstructionFiles(path, options.workspace, true)) this.#open(file);
    this.imports = joinHosts([
      ...this.#importsFrom(["claude", "claude-rule"], CLAUDE_IMPORTS),
      ...this.#importsFrom(["gemini"], GEMINI_IMPORTS),
    ]);
  }

  /** What one host imports, starting from the kinds of file that it loads by itself. */
  *#importsFrom(kinds: readonly InstructionKind[], rules: ImportRules): Generator<Import> {
    const queue = this.files.filter(({ kind }) => kinds.includes(kind)).map((file) => ({ file, hops: 0 }));
    const seen = new Set(queue.map(({ file }) => this.#realPathOf(file.path)));

    // Breadth first, so that each file is reached by its shortest chain.
    for (const { file, hops } of queue) {
      const boundary = this.#projectOf(file);
      for (const found of resolveImports(file.document, rules, hops + 1, boundary, this.options.workspace)) {
        const real = found.status === "found" ? this.#realPathOf(found.target) : undefined;
        yield real && seen.has(real) ? { ...found, hops: Math.min(found.hops, rules.maxHops) } : found;
        if (!real || seen.has(real) || found.hops > rules.maxHops) continue;
        seen.add(real);
        const isAuditable = /\.md$/i.test(real) && paths.isInside(this.#realPathOf(boundary), real);
        const next = isAuditable && this.#open({ path: found.target, kind: "imported", owner: file.owner });
        if (next) queue.push({ file: next, hops: found.hops });
      }
    }
  }

  async verify(): Promise<Verification> {
    const parts: Verification[] = [];
    for (const [repository, files] of groupBy(this.files, (file) => this.#projectOf(file))) {
      const authored = files.filter(
        ({ owner, document }) => !(this.#isPartOfSkill(owner, repository) && isCompiledFrom(owner, document)),
      );
      const sources = authored.map(({ document, owner, path }) => ({
        document,
        folders: [owner, ...(bundleOf(path) ? [bundleOf(path) as string] : [])],
        kinds: this.#isPartOfSkill(owner, repository) ? OWN_FILES : undefined,
        written: this.options.workspace.files.stat(path)?.modified,
      }));
      const { claims, ...limits } = await verifyClaims(sources, { ...this.options, repository });
      const own = claims.filter((entry) => !isBundledFile(entry, repository));
      parts.push({ claims: doubtBorrowed(own, files, repository), ...limits });
    }
    this.verification = {
      claims: parts.flatMap(({ claims }) => claims),
      notes: [...new Set(parts.flatMap(({ notes }) => notes))],
      unchecked: parts.flatMap(({ unchecked }) => unchecked),
    };
    return this.verification;
  }

  /** The files whose links are checked here. Those of a skill, an agent or a command are its own audit's. */
  get linking(): InstructionFile[] {
    return this.files.filter(
      (file) => file.kind !== "helper" && !this.#isPartOfSkill(file.owner, this.#projectOf(file)),
    );
  }

  #isPartOfSkill(owner: string, repository: string): boolean {
    return owner !== repository && this.options.workspace.kindOf(paths.join(owner, "SKILL.md")) === "file";
  }

  #projectOf({ owner }: InstructionPath): string {
    const isUnderPath = this.options.workspace.kindOf(this.path) === "folder" && paths.isInside(this.path, owner);
    return this.options.workspace.repositoryOf(owner) ?? (isUnderPath ? this.path : owner);
  }

  #realPathOf(path: string): string {
    return this.options.workspace.files.realPath(path) ?? path;
  }

  /** Reads a file and adds it to `files`, once, however many paths and hosts lead to it. */
  #open(file: InstructionPath): InstructionFile | undefined {
    const real = this.#realPathOf(file.path);
    if (this.#opened.has(real)) return this.#opened.get(real);
    const read = (): MarkdownDocument => new MarkdownDocument(file.path, this.options.workspace.readText(file.path));
    const document = ifReadable(read, this.unreadable);
    const opened = document && { ...file, document };
    this.#opened.set(real, opened);
    if (opened) this.files.push(opened);
    return opened;
  }
}

/** A file that a skill ships, or shares with its neighbours, is the skill audit's to report. */
function isBundledFile(entry: JudgedClaim, repository: string): boolean {
  const bundle = bundleOf(entry.claim.at.source.path);
  const formerPath = entry.verdict === "STALE" ? entry.formerPath : entry.suspicion?.formerPath;
  if (!bundle || !formerPath) return false;
  const isShipped = paths.isInside(paths.dirname(bundle), paths.join(repository, formerPath));
  return (
    isShipped &&
    /^(?:\.\.?\/)*(?:references?|resources|scripts|assets|templates|examples|protocols|shared)\//.test(
      entry.claim.subject,
    )
  );
}
