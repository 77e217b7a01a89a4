import { cached } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { Draft, type DraftOptions, type Source, sourceWithinLimits } from "@audit/trace";
import { researchFolderOf } from "./locate.ts";
import { Project } from "./project.ts";

export interface GateOptions extends DraftOptions {
  workspace: Workspace;
  /** Absolute paths of files and folders to use as the evidence, in place of a research layout. */
  sources?: readonly string[] | undefined;
  /** Pass the same map for as long as the workspace lasts, and the drafts of one project share its reading. */
  projects?: Map<string, Project> | undefined;
}

/** A draft on disk, with its place in its project's plan. */
export class ProjectDraft extends Draft {
  readonly project: Project;

  constructor(path: string, options: GateOptions) {
    const { workspace, sources = [], projects = new Map<string, Project>() } = options;
    const folder = sources.length > 0 ? undefined : researchFolderOf(path, workspace);
    const project = cached(projects, folder ?? sources.join("\0"), () => new Project(folder, sources, workspace));
    const source =
      project.basis.library.sources.find((known) => known.path === path && known.role !== "note") ??
      sourceWithinLimits(new MarkdownDocument(path, workspace.readText(path)), "draft");
    super(source, project.basis, options);
    this.project = project;
  }

  /** The phase that the plan gives it, or else the active one. */
  get phase(): number | null {
    const active = /Active phase\W{1,6}(?:Phase )?(\d+)/i.exec(this.project.state?.text ?? "")?.[1];
    return this.project.phaseOf(this.source.name)?.number ?? (active ? Number(active) : null);
  }

  /** An output of a later phase is no evidence, since it may have copied this very draft. */
  override isEvidence(source: Source): boolean {
    if (source.role !== "output") return super.isEvidence(source);
    const [ours, theirs] = [this.source, source].map(({ name }) => this.project.phaseOf(name)?.number);
    return super.isEvidence(source) && (ours === undefined || theirs === undefined || theirs <= ours);
  }
}
