import type { AuditSettings, InputError, LeftOut } from "@audit/core";
import { Contextualizer, type EvalOptions, type EvalRun } from "@audit/corpus";
import type { Judge } from "@audit/judge";
import type { ProbeOptions } from "@audit/net";
import { type CitedDocument, checkDensity, type Density, gatherCitations } from "@audit/permalink";
import type { History, Workspace } from "@audit/repo";

export interface ContextOptions extends AuditSettings {
  workspace: Workspace;
  /** From 0 to 1, for permalink density and the grounded-citation rate. Default 0.8. */
  threshold?: number | undefined;
  /** Local clones of the cited repositories. The audited repository counts too. */
  clones?: readonly History[];
  /** Allows URL probes. */
  online?: ProbeOptions | undefined;
  /** Lets a model judge the catalog and the map. */
  judge?: Judge | undefined;
  /** Runs the eval prompts, which costs money. */
  eval?: (Omit<EvalOptions, "apiKey"> & { apiKey: string | undefined; dryRun?: boolean | undefined }) | undefined;
}

/** A contextualizer under audit, with what more than one check or section needs. */
export class Target {
  readonly contextualizer: Contextualizer;
  readonly options: ContextOptions;
  readonly unreadable: readonly InputError[];
  readonly leftOut: readonly LeftOut[];
  /** The eval's results, once it has run. */
  evalRun: EvalRun | undefined;
  #density: Density | undefined;
  #citations: CitedDocument[] | undefined;

  constructor(folder: string, options: ContextOptions) {
    this.contextualizer = new Contextualizer(folder, options.workspace);
    this.options = options;
    this.unreadable = this.contextualizer.unreadable;
    this.leftOut = this.contextualizer.leftOut;
  }

  get density(): Density {
    const { references, hosts } = this.contextualizer;
    this.#density ??= checkDensity(references, { threshold: this.options.threshold, hosts });
    return this.#density;
  }

  async clones(): Promise<History[]> {
    const { workspace, clones = [] } = this.options;
    const own = await workspace.history(this.contextualizer.folder);
    return "unavailable" in own ? [...clones] : [...clones, own];
  }

  async citations(): Promise<CitedDocument[]> {
    const { documents, hosts } = this.contextualizer;
    this.#citations ??= await gatherCitations(documents, { clones: await this.clones(), hosts, drift: true });
    return this.#citations;
  }
}
