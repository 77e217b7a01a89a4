import {
  type AuditResult,
  type AuditSettings,
  type Finding,
  ifReadable,
  paths,
  type RuleInfo,
  runChecks,
  SourceText,
} from "@audit/core";
import type { Workspace } from "@audit/repo";
import { isConfigurable, listRules, ruleHint } from "../rules/catalog.ts";
import { mayHaveDirectives, type Suppression, suppressionsIn } from "./directives.ts";
import { suppressionCheck } from "./suppression-rules.ts";

interface Commented {
  text: string;
  suppressions: Suppression[];
  /** The rules that are known to have run on it. */
  ran: Set<string>;
}

/** One run's suppression comments, and which of them hid something. */
export class Suppressions {
  readonly #workspace: Workspace;
  readonly #files = new Map<string, Commented>();
  readonly #used = new WeakSet<Suppression>();
  /** The texts that rules have run on and that have no comment, by path. */
  readonly #plain = new Map<string, SourceText>();
  #lastRead: { path: string; stamp: string; file: Commented | undefined } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  noteRun(source: SourceText, rules: readonly RuleInfo[]): void {
    if (this.#plain.get(source.path) === source) return;
    const file = this.#commented(source);
    if (file) this.#plain.delete(source.path);
    else this.#plain.set(source.path, source);
    for (const { id } of file ? rules : []) file?.ran.add(id);
  }

  hides({ rule, line }: Finding, path: string): boolean {
    if (this.#plain.has(path)) return false;
    const covering = (this.#read(path)?.suppressions ?? []).filter(
      (suppression) => suppression.rule === rule && suppression.first <= line && line <= suppression.last,
    );
    for (const suppression of covering) this.#used.add(suppression);
    return covering.length > 0;
  }

  /** The comments that are wrong or hid nothing. `ranEverywhere` speaks for rules that take many files at once. */
  async audit(
    settings: AuditSettings,
    scope: {
      isIgnored(path: string): boolean;
      ranEverywhere(rule: string): boolean;
      wasBlindTo(rule: string, path: string): boolean;
    },
  ): Promise<AuditResult | undefined> {
    const files = [...this.#files].filter(([path, file]) => file.suppressions.length > 0 && !scope.isIgnored(path));
    if (files.length === 0) return undefined;
    const isSound = files.every(([, file]) => file.suppressions.every((one) => this.#used.has(one)));
    const rules = isSound ? [] : await listRules();
    const known = new Set(rules.filter(isConfigurable).map(({ id }) => id));

    const judged = files.flatMap(([path, { suppressions, ran }]) =>
      suppressions.map((suppression) => {
        const { rule } = suppression;
        if (this.#used.has(suppression)) return { ...suppression, isUnused: false };
        const hasRun = ran.has(rule) || scope.ranEverywhere(rule);
        if (known.has(rule)) return { ...suppression, isUnused: hasRun && !scope.wasBlindTo(rule, path) };
        return { ...suppression, isUnused: false, fault: rule ? ruleHint(rule, rules) : "it names no rule" };
      }),
    );
    const { root } = settings;
    const { checks, findings } = await runChecks([suppressionCheck], judged, {
      ...settings,
      audit: "comments",
      path: root,
    });
    return {
      audit: { audit: "comments", target: paths.display(root, root), examined: 0, checks, sections: [] },
      findings,
    };
  }

  /** A fix may have rewritten the file since it was last seen. */
  #commented(source: SourceText): Commented | undefined {
    const known = this.#files.get(source.path);
    if (known?.text === source.text) return known;
    this.#files.delete(source.path);
    if (!mayHaveDirectives(source.text)) return undefined;
    const file = { text: source.text, suppressions: suppressionsIn(source), ran: new Set<string>() };
    this.#files.set(source.path, file);
    return file;
  }

  /** Findings come sorted by file, so remembering the last one spares most reads. */
  #read(path: string): Commented | undefined {
    return ifReadable(() => {
      const stat = this.#workspace.files.stat(path);
      if (stat?.kind !== "file") return undefined;
      const stamp = `${stat.size} ${stat.modified.getTime()}`;
      if (this.#lastRead?.path !== path || this.#lastRead.stamp !== stamp)
        this.#lastRead = { path, stamp, file: this.#commented(new SourceText(path, this.#workspace.readText(path))) };
      return this.#lastRead.file;
    });
  }
}
