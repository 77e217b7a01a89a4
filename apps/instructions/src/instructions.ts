import { type AuditSettings, groupBy, type InputError, ifReadable, type LeftOut, paths } from "@audit/core";
import { type ForgeAccess, isCompiledFrom, type JudgedClaim, type Verification, verifyClaims } from "@audit/evidence";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { doubtBorrowed } from "./borrowed.ts";
import { type Import, MAX_HOPS, resolveImports } from "./imports.ts";
import { bundleOf, findInstructionFiles, type InstructionKind, type InstructionPath } from "./locate.ts";

export interface InstructionsOptions extends AuditSettings, ForgeAccess {
  workspace: Workspace;
}

export type InstructionFile = InstructionPath & { document: MarkdownDocument };

const IMPORTERS: readonly InstructionKind[] = ["claude", "gemini", "claude-rule", "imported"];

/** An `AGENTS.md` beside a `SKILL.md` teaches the skill's subject. Its symbols and versions are of the reader's code. */
const OWN_FILES = ["path", "line"] as const;

/** The instruction files under one path, with the Markdown files that they import. */
export class Instructions {
  readonly path: string;
  readonly options: InstructionsOptions;
  readonly files: InstructionFile[] = [];
  readonly imports: Import[] = [];
  readonly unreadable: InputError[] = [];
  readonly leftOut: LeftOut[] = [];
  /** Set once the claims have been verified. */
  verification: Verification | undefined;

  constructor(path: string, options: InstructionsOptions) {
    const { workspace } = options;
    this.path = path;
    this.options = options;
    const queue = findInstructionFiles(path, workspace, true).map((file) => ({ ...file, hops: 0 }));
    const realPathOf = (file: string): string => workspace.files.realPath(file) ?? file;
    const seen = new Set(queue.map((file) => realPathOf(file.path)));

    // Breadth first, so that each file is reached by its shortest chain.
    for (const { hops, ...file } of queue) {
      const document = this.#read(file.path);
      if (!document) continue;
      this.files.push({ ...file, document });
      if (!IMPORTERS.includes(file.kind)) continue;
      const boundary = this.#projectOf(file);
      for (const found of resolveImports(document, hops + 1, boundary, workspace)) {
        const real = found.status === "found" ? realPathOf(found.target) : undefined;
        if (real && seen.has(real)) this.imports.push({ ...found, hops: Math.min(found.hops, MAX_HOPS) });
        else this.imports.push(found);
        if (!real || seen.has(real) || found.hops > MAX_HOPS) continue;
        seen.add(real);
        const isAuditable = /\.md$/i.test(real) && paths.isInside(realPathOf(boundary), real);
        if (isAuditable) queue.push({ path: found.target, kind: "imported", owner: file.owner, hops: found.hops });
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

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(() => new MarkdownDocument(path, this.options.workspace.readText(path)), this.unreadable);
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
