import type { AuditSettings } from "@audit/core";
import type { Judge } from "@audit/judge";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import {
  type ClaimTrace,
  type DraftTrace,
  type FigureTrace,
  type Mention,
  Source,
  type Statement,
  traceDraft,
  type UnreadSource,
  withinLimits,
  wordsOf,
} from "@audit/trace";
import { type CanonicalFigure, linkOf } from "./project/canonical.ts";
import { Project } from "./project/project.ts";
import { type JudgedClaim, standingOf } from "./review/standing.ts";
import type { ClaimsReview } from "./review/verdicts.ts";

export interface ClaimsOptions extends AuditSettings {
  workspace: Workspace;
  /** Absolute paths of files and folders to use as the evidence, in place of a research layout. */
  sources?: readonly string[] | undefined;
  /** Judges what code cannot. Its findings count toward the gate, and so does a question that it leaves open. */
  judge?: Judge | undefined;
  /** Fails a draft that has a claim which nobody checked. */
  requireReview?: boolean | undefined;
}

export interface CanonicalLink {
  trace: FigureTrace;
  canonical: CanonicalFigure;
  isSure: boolean;
}

/** A draft with its project and its trace: what every rule of this audit reads. */
export class Draft {
  readonly project: Project;
  readonly source: Source;
  readonly now: Date;
  readonly root: string;
  readonly judge: Judge | undefined;
  readonly requiresReview: boolean;
  /** Whether anyone will see what the rules only suspect. */
  readonly wantsCandidates: boolean;
  /** What a model said of the claims, once it has been asked. */
  review: ClaimsReview | undefined;
  #trace: DraftTrace | undefined;
  readonly #links = new Map<ClaimTrace, CanonicalLink[]>();

  constructor(path: string, { workspace, sources = [], now, root, judge, requireReview, verbose }: ClaimsOptions) {
    this.project = Project.of(path, sources, workspace);
    this.now = now;
    this.root = root;
    this.judge = judge;
    this.requiresReview = Boolean(requireReview);
    this.wantsCandidates = Boolean(verbose || judge);
    const known = this.project.library.sources.find((source) => source.path === path && source.role !== "note");
    this.source = known ?? withinLimits(new Source(new MarkdownDocument(path, workspace.readText(path)), "draft"));
  }

  get document(): MarkdownDocument {
    return this.source.document;
  }

  get unreadable(): Project["unreadable"] {
    return this.project.unreadable;
  }

  /** The evidence that could not be read, with any such file that the draft cites from elsewhere. */
  get unread(): UnreadSource[] {
    const cited = this.trace.citations.flatMap(({ pointers }) => pointers.flatMap(({ unread }) => unread ?? []));
    return [...new Set([...this.project.unread, ...cited])];
  }

  get trace(): DraftTrace {
    this.#trace ??= traceDraft(this.source, this.project.library, {
      now: this.now,
      isEvidence: (source) => this.isEvidence(source),
    });
    return this.#trace;
  }

  /** The claims with the review taken in. The rules that trace read `trace`, which no model can change. */
  get claims(): JudgedClaim[] {
    return this.trace.claims.flatMap((claim) => standingOf(claim, this.review?.rulings.get(claim)) ?? []);
  }

  /** The phase that the plan gives it, or else the active one. */
  get phase(): number | null {
    const active = /Active phase\W{1,6}(?:Phase )?(\d+)/i.exec(this.project.state?.text ?? "")?.[1];
    return this.project.phaseOf(this.source.name)?.number ?? (active ? Number(active) : null);
  }

  /** Notes and earlier outputs. A later output may have copied this very draft. */
  isEvidence({ role, name, path }: Source): boolean {
    if (role !== "output") return role === "note" && path !== this.source.path;
    const [ours, theirs] = [this.source.name, name].map((file) => this.project.phaseOf(file)?.number);
    return name !== this.source.name && (ours === undefined || theirs === undefined || theirs <= ours);
  }

  /** Each figure that has one of the verdicts, with its claim. */
  *figures(...verdicts: FigureTrace["verdict"][]): Generator<FigureTrace & { claim: ClaimTrace }> {
    for (const claim of this.trace.claims) {
      for (const figure of claim.figures) if (verdicts.includes(figure.verdict)) yield { ...figure, claim };
    }
  }

  /** Whether a figure was rounded in a way that is allowed: openly, and where the project's standards do not forbid it. */
  isFairlyRounded({ verdict, mention: { figure }, match }: FigureTrace): boolean {
    const { standards, library } = this.project;
    const isOpen = verdict === "rounded" && (figure.qualifier || figure.form === "vague");
    return Boolean(isOpen && match && !standards.forbidsRounding(library.sourceOf(match).role));
  }

  /** What the cited sources say that comes closest to a claim, to show beside it. */
  nearestPassage({ statement, cited }: ClaimTrace): Statement | undefined {
    const shared = ({ terms }: Statement): number => statement.terms.filter((term) => terms.includes(term)).length;
    let [nearest, most]: [Statement | undefined, number] = [undefined, 1];
    for (const passage of cited.flatMap(({ statements }) => statements)) {
      if (shared(passage) > most) [nearest, most] = [passage, shared(passage)];
    }
    return nearest;
  }

  /** The registered figures that a claim states. Throws an InputError for a corrupt registry. */
  linksOf(claim: ClaimTrace): CanonicalLink[] {
    let links = this.#links.get(claim);
    if (!links) {
      links = (claim.figures.length > 0 ? (this.project.canonical ?? []) : []).flatMap((canonical) =>
        this.#link(claim, canonical),
      );
      this.#links.set(claim, links);
    }
    return links;
  }

  #link(claim: ClaimTrace, canonical: CanonicalFigure): CanonicalLink[] {
    const isDeclared =
      claim.citations.some(({ figureIds }) => figureIds.includes(canonical.id)) ||
      Boolean(
        this.project.graph?.nodes.some(
          ({ figure_ids: ids, text }) => ids?.includes(canonical.id) && text === wordsOf(claim.statement),
        ),
      );
    const isOnlyOne = ({ noun }: Mention): boolean =>
      canonical.unit.some((term) => noun.includes(term)) || (claim.figures.length === 1 && claim.isCitedAlone);
    return claim.figures.flatMap((trace) => {
      const link = isDeclared && isOnlyOne(trace.mention) ? "sure" : linkOf(trace.mention, canonical);
      return link && (isDeclared || !claim.isProposal) ? { trace, canonical, isSure: link === "sure" } : [];
    });
  }
}
