import {
  cached,
  type Finding,
  isWithinGlobLimits,
  maskSecrets,
  paths,
  type RuleOptions,
  type Selection,
} from "@audit/core";
import ignore from "ignore";
import type { RuleEntry } from "../rules/catalog.ts";
import type { Config, RuleSettings } from "./config-schema.ts";

type Matcher = (path: string, isFolder?: boolean) => boolean;

function matcherOf(patterns: readonly string[], root: string): Matcher {
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns.filter(isWithinGlobLimits));
  return (path, isFolder = false) =>
    path !== root && paths.isInside(root, path) && rules.ignores(paths.display(root, path) + (isFolder ? "/" : ""));
}

function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}

/** What a config means for each rule and path. Paths are absolute. */
export class Policy {
  readonly config: Config;
  readonly #root: string;
  readonly #rules: Map<string, RuleEntry>;
  readonly #ignored: Matcher;
  readonly #overrides: { matches: Matcher; rules: Record<string, RuleSettings> }[];
  readonly #settings = new Map<string, RuleSettings>();

  constructor(config: Config, rules: readonly RuleEntry[], root: string) {
    this.config = config;
    this.#root = root;
    this.#rules = new Map(rules.map((rule) => [rule.id, rule]));
    this.#ignored = matcherOf(config.ignore ?? [], root);
    this.#overrides = (config.overrides ?? []).map(({ files, rules }) => ({ matches: matcherOf(files, root), rules }));
  }

  isIgnored(path: string, isFolder = false): boolean {
    return this.#ignored(path, isFolder);
  }

  /** A rule runs when it is wanted for any path; `adjust` then drops its findings in the others. */
  selection({ profiles = [] }: Selection): Required<Pick<Selection, "profiles" | "enabled" | "disabled">> {
    const { rules: base = {} } = this.config;
    const everywhere = [base, ...this.#overrides.map(({ rules }) => rules)].flatMap((rules) => Object.entries(rules));
    const enabled = everywhere.flatMap(([id, { level = "off" }]) => (level === "off" ? [] : id));
    return {
      profiles: [...profiles, ...(this.config.profiles ?? [])],
      enabled,
      disabled: Object.keys(base).filter((id) => base[id]?.level === "off" && !enabled.includes(id)),
    };
  }

  optionsOf(rule: string, file: string | undefined): RuleOptions {
    return this.#settingsOf(rule, file ?? this.#root) as RuleOptions;
  }

  /** `undefined` for a finding that the config turns off. A rule that `only` names is never off. */
  adjust(finding: Finding, { only = [], profiles = [], enabled = [] }: Selection): Finding | undefined {
    const { level, allow = [] } = this.#settingsOf(finding.rule, paths.resolve(this.#root, finding.file));
    const { profile, aliases = [] } = this.#rules.get(finding.rule) ?? {};
    const isAsked = only.some((name) =>
      [finding.rule, ...aliases].some((id) => id.toLowerCase() === name.toLowerCase()),
    );
    const isForOtherPaths = !level && profile && !profiles.includes(profile) && enabled.includes(finding.rule);
    if ((level === "off" || isForOtherPaths) && !isAsked) return undefined;
    if (allow.some((pattern) => matchesWildcard(maskSecrets(pattern), finding.subject))) return undefined;
    return level && level !== "on" && level !== "off" ? { ...finding, severity: level } : finding;
  }

  #settingsOf(rule: string, file: string): RuleSettings {
    return cached(this.#settings, `${rule}\0${file}`, () =>
      Object.assign(
        {},
        this.config.rules?.[rule],
        ...this.#overrides.map(({ matches, rules }) => (rules[rule] && matches(file) ? rules[rule] : undefined)),
      ),
    );
  }
}
