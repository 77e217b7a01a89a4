import type { Check } from "./check.ts";
import type { Profile, RuleInfo } from "./schemas.ts";

/** Which rules run. `only` and `skip` hold rule ids, aliases and check ids, in any letter case. */
export interface Selection {
  only?: readonly string[];
  skip?: readonly string[];
  profiles?: readonly Profile[];
  /** Keep speculative findings. */
  verbose?: boolean;
}

type Selectable = Pick<Check<unknown>, "id" | "always"> & { rules: readonly RuleInfo[] };

function lists(names: readonly string[], ...candidates: string[]): boolean {
  return names.some((name) => candidates.some((candidate) => candidate.toLowerCase() === name.toLowerCase()));
}

/** The rules of a check that should run, or the reason why the check should not. */
export function selectRules<C extends Selectable>(check: C, selection: Selection): C["rules"][number][] | string {
  const { only = [], skip = [], profiles = [] } = selection;
  if (lists(skip, check.id)) return "skipped by --skip";

  const isNamed = (names: readonly string[], rule: RuleInfo): boolean => lists(names, rule.id, ...(rule.aliases ?? []));
  const wholeCheck = only.length === 0 || check.always || lists(only, check.id);
  const wanted = wholeCheck ? check.rules : check.rules.filter((rule) => isNamed(only, rule));
  if (!wholeCheck && wanted.length === 0) return "not selected by --only";

  // Naming a rule turns it on even outside its profile.
  const active = wanted.filter((rule) => !rule.profile || profiles.includes(rule.profile) || isNamed(only, rule));
  if (wanted.length > 0 && active.length === 0) return `needs --profile ${wanted[0]?.profile}`;

  const kept = active.filter((rule) => !isNamed(skip, rule));
  return active.length > 0 && kept.length === 0 ? "skipped by --skip" : kept;
}

/** Every name that `only` and `skip` accept for these checks. */
export function selectableNames(checks: readonly Selectable[]): string[] {
  const names = checks.flatMap(({ id, rules }) => [id, ...rules.flatMap((rule) => [rule.id, ...(rule.aliases ?? [])])]);
  return [...new Set(names)];
}
