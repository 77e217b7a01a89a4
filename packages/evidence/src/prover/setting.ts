import { paths } from "@audit/core";
import { NO_REPOSITORY, type NoHistory, Timeline, type Workspace, WorkTree } from "@audit/repo";
import { Roles } from "../roles/roles.ts";
import type { Claim } from "./claim.ts";
import { Versions } from "./dating.ts";
import type { Scope } from "./kind.ts";
import type { Page } from "./page.ts";

/** The questions about the present that are under way. History waits for them all, so that it is searched once. */
export class Round {
  readonly #asked: Promise<unknown>[] = [];
  #settled: Promise<unknown> | undefined;

  add(question: Promise<unknown>): void {
    this.#asked.push(question);
  }

  get settled(): Promise<unknown> {
    this.#settled ??= Promise.resolve().then(() => Promise.allSettled(this.#asked));
    return this.#settled;
  }
}

/** What the claims of one page share: its tree, its roles and its own history. */
export class Setting {
  readonly tree: WorkTree;
  readonly roles: Roles;
  /** False for a text about a project that nobody could name. */
  readonly hasProject: boolean;
  readonly #page: Page;
  #versions: Versions | undefined;

  /** `repository` is the code that the page describes. Without the key, that is the code around the page. */
  constructor(page: Page, workspace: Workspace, about: { repository?: string | undefined }) {
    const own = page.pluginRoot ?? page.bundle ?? page.folder;
    const above = paths.dirname(page.bundle ?? page.folder);
    const project = about.repository && (workspace.repositoryOf(about.repository) ?? about.repository);
    const root = page.boundary ?? project ?? workspace.repositoryOf(page.folder);
    // Outside a repository nothing marks the project's edge, so a link may lead one folder up and no further.
    const edge = page.pluginRoot ?? (page.bundle || workspace.isInBounds(above) ? above : own);
    this.tree = root ? WorkTree.at(root, workspace) : WorkTree.at(edge, workspace, own);
    this.hasProject = !("repository" in about) || about.repository !== undefined;
    this.roles = new Roles(page, this.tree.root);
    this.#page = page;
  }

  async timeline(): Promise<Timeline | NoHistory> {
    const { root, workspace } = this.tree;
    return this.hasProject && workspace.repositoryOf(root) === root ? Timeline.of(this.tree) : NO_REPOSITORY;
  }

  versionsIn(timeline: Timeline): Versions {
    this.#versions ??= new Versions(this.#page, this.tree, timeline);
    return this.#versions;
  }

  /** When a claim was written. A checkout makes files look new, and a late commit does the same to old notes. */
  async dateOf({ subject, page: { written } }: Claim): Promise<Date | undefined> {
    const timeline = await this.timeline();
    const committed = timeline instanceof Timeline ? await this.versionsIn(timeline).commitOf(subject) : undefined;
    return committed && !(written && written < committed.date) ? committed.date : written;
  }

  scopeOf({ page, at, subject }: Claim): Scope {
    return {
      page,
      span: at,
      subject,
      workTree: this.tree,
      timeline: () => this.timeline().then((timeline) => (timeline instanceof Timeline ? timeline : undefined)),
      whenWritten: (timeline) => this.versionsIn(timeline).arrivalOf(subject),
    };
  }
}
