import {
  type Check,
  defineCheck,
  notApplicable,
  plural,
  type Reviewed,
  type Rule,
  type RuleInfo,
  readableFiles,
  ruleOver,
  searchFrom,
  selectRules,
} from "@audit/core";
import {
  type Claim,
  damageRules,
  gapsIn,
  type JudgedClaim,
  linkRules,
  type StaleFact,
  staleFacts,
} from "@audit/evidence";
import { reviewedFor } from "@audit/judge";
import { brokenPermalink, gatherCitations, permalinkGaps } from "@audit/permalink";
import {
  frontmatterRules,
  gatherHooks,
  hookRules,
  hooksInFrontmatter,
  referenceRules,
  skillBodyRules,
  skillFieldRules,
} from "@audit/platform";
import { advisorCandidates } from "./candidates/advisor.ts";
import { featureCandidates, nameCandidate } from "./candidates/features.ts";
import { routingCandidates } from "./candidates/routing.ts";
import { safetyCandidates } from "./candidates/safety.ts";
import { sharedCandidates } from "./candidates/shared.ts";
import { tokenCandidates } from "./candidates/tokens.ts";
import type { AuditedSkill, Collection } from "./collection.ts";
import { blanketGrant } from "./rules/blanket-grant.ts";
import { anchorTableFile, brokenAnchorTable } from "./rules/broken-anchor-table.ts";
import { coordinationGrant } from "./rules/coordination-grant.ts";
import { inlinedSharedText } from "./rules/inlined-shared-text.ts";
import { longManualDescription } from "./rules/long-manual-description.ts";
import { oversizedSkill } from "./rules/oversized-skill.ts";
import { scopeResolution } from "./rules/scope-resolution.ts";
import { ABORT } from "./select.ts";

async function review({
  target,
  rules,
}: {
  target: Collection;
  rules: readonly RuleInfo[];
}): Promise<Reviewed | undefined> {
  const { judge } = target.options;
  if (!judge || !rules.some((rule) => "when" in rule)) return undefined;
  const selected = DIMENSIONS.map((check) => selectRules(check, target.options)).filter(
    (active) => typeof active !== "string",
  );
  // A shared protocol's rules are wrapped for their check, and the question needs them as they are.
  const unwrapped = selected.flat().map((rule) => sharedCandidates.find(({ id }) => id === rule.id) ?? rule);
  const { reviewSkills } = await import("./review.ts");
  target.judged ??= reviewSkills(target, judge, unwrapped);
  return reviewedFor(await target.judged, rules);
}

/** A check of the skills themselves. When none of its rules that can decide anything runs, it cannot pass. */
function dimension(id: string, title: string, rules: readonly Rule<AuditedSkill>[]): Check<Collection> {
  const decisive = rules.filter(({ confidence }) => confidence !== "speculative");
  return defineCheck({
    id,
    title,
    gather: ({ skills }: Collection) => skills,
    rules,
    review,
    conclude({ inputs, findings, review: tally, target: { options } }) {
      const runs = ({ profile, id: rule, aliases = [] }: Rule<AuditedSkill>): boolean =>
        !profile ||
        Boolean(options.profiles?.includes(profile) || options.only?.some((name) => [rule, ...aliases].includes(name)));
      const reviewed = tally ? `, ${tally.answered} reviewed` : "";
      const isJudged =
        tally !== undefined && (tally.answered === tally.asked || findings.some(({ origin }) => origin === "model"));
      if (decisive.some(runs) || isJudged) return { summary: plural(inputs.length, "skill") + reviewed };
      if (tally)
        return { status: "n/a", summary: `only ${tally.answered} of ${plural(tally.asked, "skill")} reviewed` };
      const candidates = options.verbose ? plural(findings.length, "candidate") : "--verbose lists the candidates";
      return {
        status: "n/a",
        summary: `needs ${decisive.length > 0 ? "--profile strict or " : ""}--review; ${candidates}`,
      };
    },
  });
}

/** The check that a mention is counted in. */
function checkOf({ kind, subject }: Claim): "references" | "shared" | "links" {
  return kind === "component" ? "references" : /(?:^|\/)shared\/[^/]+\.md$/.test(subject) ? "shared" : "links";
}

const among = (mentions: readonly JudgedClaim[], check: ReturnType<typeof checkOf>): JudgedClaim[] =>
  mentions.filter(({ claim }) => checkOf(claim) === check);

type SharedInput = { skill?: AuditedSkill; fact?: StaleFact };

const sharedDrift = defineCheck<Collection, SharedInput>({
  id: "shared-drift",
  title: "Shared protocols",
  async gather(collection) {
    const citations = among(await collection.mentions(), "shared");
    const sharing = collection.skills.filter(({ shared }) => shared);
    if (citations.length + sharing.length === 0) return notApplicable("no shared protocols");
    return [...staleFacts(citations).map((fact) => ({ fact })), ...sharing.map((skill) => ({ skill }))];
  },
  rules: [
    ...linkRules.map((rule) => ruleOver(rule, ({ fact }: SharedInput) => (fact ? [fact] : []))),
    ...[inlinedSharedText, ...sharedCandidates].map((rule) =>
      ruleOver(rule, ({ skill }: SharedInput) => (skill ? [skill] : [])),
    ),
  ],
  review,
  conclude: ({ target }) => ({ summary: plural(among(target.judgedMentions, "shared").length, "citation") }),
});

const anchorTable = defineCheck({
  id: "anchor-table",
  title: "Anchor table",
  gather({ sharedFolders, skills }: Collection) {
    const tables = sharedFolders.flatMap((shared) => {
      const document = anchorTableFile(shared);
      return document ? [{ shared, document, skills: skills.filter((skill) => skill.shared === shared) }] : [];
    });
    return tables.length > 0 ? tables : notApplicable("no anchor table");
  },
  rules: [brokenAnchorTable],
  conclude: ({ findings }) => ({
    summary:
      findings.length > 0 ? `${ABORT.sharedFile} for the skills that check it` : "every shared file has its anchors",
  }),
});

const links = defineCheck({
  id: "links",
  title: "Links and bundled files",
  gather: async (collection: Collection) => staleFacts(among(await collection.mentions(), "links")),
  texts: ({ scopes }) => scopes.map(({ document }) => document),
  rules: linkRules,
  conclude: ({ target: { judgedMentions, scopes } }) => ({
    summary: `${plural(among(judgedMentions, "links").length, "path")} in ${plural(scopes.length, "file")}`,
  }),
});

const PINNED_URL = /:\/\/\S{1,500}?\/(?:blob|tree)\/(?:[\da-f]{40}|v\d)/y;

const permalinks = defineCheck({
  id: "permalinks",
  title: "Permalinks into this repository",
  async gather({ scopes, options: { workspace } }: Collection) {
    const documents = scopes
      .map(({ document }) => document)
      .filter(({ text }) => searchFrom(text, "://", PINNED_URL) >= 0);
    const histories = await Promise.all(documents.map(({ path }) => workspace.history(path)));
    const clones = [...new Set(histories)].flatMap((history) => ("unavailable" in history ? [] : [history]));
    const cited = await gatherCitations(documents, { clones });
    return cited.length > 0 ? cited : notApplicable("no permalinks");
  },
  rules: [brokenPermalink],
  conclude({ inputs, findings }) {
    const all = inputs.flatMap(({ citations }) => citations);
    const verified = all.filter(({ verification }) => verification.status !== "unverified").length;
    return {
      ...(verified + findings.length === 0 && { status: "n/a" }),
      summary: `${verified} of ${plural(all.length, "permalink")} verified`,
      unchecked: permalinkGaps(inputs, ["commit not in the clone", "file not in the clone"]),
    };
  },
});

const references = defineCheck({
  id: "references",
  title: "Agents and skills that are named",
  gather: async (collection: Collection) => staleFacts(among(await collection.mentions(), "references")),
  texts: ({ scopes }) => scopes.map(({ document }) => document),
  rules: referenceRules,
  conclude: ({ target: { judgedMentions, scopes } }) => ({
    summary: plural(scopes.length, "file"),
    unchecked: gapsIn(among(judgedMentions, "references")),
  }),
});

const hooks = defineCheck({
  id: "skill-hooks",
  title: "Hooks in frontmatter",
  gather({ skills, options: { workspace } }: Collection) {
    const configs = skills.flatMap(({ frontmatter, path, pluginRoot, scope }) => {
      const projectRoot = pluginRoot || scope === "personal" ? undefined : /^(.*)\/\.claude\//.exec(path)?.[1];
      const source = hooksInFrontmatter(frontmatter, { pluginRoot, projectRoot });
      return source ? [gatherHooks(source, workspace)] : [];
    });
    return configs.length > 0 ? configs : notApplicable("no skill has hooks");
  },
  // These rules have their examples as a plugin's hooks file, which the plugin audit reads.
  rules: hookRules.map((rule) => ({ ...rule, example: { ...rule.example, needs: "audit plugin" } })),
  conclude: ({ inputs }) => ({ summary: plural(inputs.flatMap(({ handlers }) => handlers).length, "hook") }),
});

const markdown = defineCheck({
  id: "markdown",
  title: "Markdown damage",
  gather: ({ scopes }: Collection) => scopes.map(({ document }) => document),
  rules: damageRules,
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "file") }),
});

/** The personal skills that hide one of the project's. */
export function shadowsIn({ skills }: Collection) {
  const project = skills.filter(({ scope }) => scope === "project");
  return skills
    .filter(({ scope }) => scope === "personal")
    .map((personal) => ({ personal, hidden: project.filter(({ name }) => name === personal.name) }))
    .filter(({ hidden }) => hidden.length > 0);
}

const scopes = defineCheck({
  id: "scope-resolution",
  title: "Personal against project skills",
  always: true,
  gather(collection: Collection) {
    const hasBoth = ["personal", "project"].every((level) => collection.skills.some(({ scope }) => scope === level));
    return hasBoth ? shadowsIn(collection) : notApplicable("only one scope was audited");
  },
  rules: [scopeResolution],
  conclude: ({ findings }) => ({
    summary: `${plural(findings.length, "name")} in both scopes`,
  }),
});

/** The seven that a model can review. */
export const DIMENSIONS: readonly Check<Collection>[] = [
  dimension("frontmatter", "Frontmatter", [
    ...frontmatterRules,
    ...skillFieldRules,
    longManualDescription,
    nameCandidate,
  ]),
  dimension("advisor-coverage", "Advisor coverage", advisorCandidates),
  dimension("token-efficiency", "Token efficiency", [oversizedSkill, ...tokenCandidates]),
  sharedDrift,
  dimension("feature-adoption", "Substitutions, inline shell and features", [
    ...skillBodyRules,
    blanketGrant,
    ...featureCandidates,
  ]),
  dimension("safety-protocols", "Safety protocols", [coordinationGrant, ...safetyCandidates]),
  dimension("model-routing", "Model routing", routingCandidates),
];

export const skillChecks: readonly Check<Collection>[] = [
  ...DIMENSIONS,
  anchorTable,
  links,
  references,
  hooks,
  permalinks,
  markdown,
  scopes,
  readableFiles<Collection>(),
];
