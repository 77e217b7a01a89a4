import { compareText, type Finding, groupBy, groupDigits, type RuleInfo, SEVERITIES } from "@audit/core";
import { worstFirst } from "../findings.ts";
import { findingMarkup } from "./finding.ts";
import { html, type Markup, part } from "./markup.ts";
import { keyOf, nameOf, type ScoredAudit } from "./scores.ts";

export function findingsPart(
  findings: readonly Finding[],
  audits: readonly ScoredAudit[],
  rules: readonly RuleInfo[],
): Markup | undefined {
  if (findings.length === 0) return undefined;
  const indexes = new Map(audits.map((audit) => [keyOf(audit), audit.index]));
  const reasons = new Map(rules.map(({ id, why }) => [id, why]));
  const rows = worstFirst(findings).map((finding, index) =>
    findingMarkup(finding, { audit: indexes.get(keyOf(finding)), why: reasons.get(finding.rule), isOpen: index === 0 }),
  );
  // The controls are hidden until the script shows them, so that the page is whole without it.
  return part(
    "findings",
    "Findings",
    "Worst first. Open one for its excerpt, evidence and fix.",
    html`${filters(findings, audits)}
    <div class="list">${rows}<p id="no-match" class="empty" hidden>No finding matches these filters.</p></div>
    <button id="more" type="button" hidden></button>`,
  );
}

function filters(findings: readonly Finding[], audits: readonly ScoredAudit[]): Markup {
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  const byRule = [...groupBy(findings, ({ rule }) => rule)].sort(
    ([a, x], [b, y]) => y.length - x.length || compareText(a, b),
  );
  const option = (value: string | number, label: string, count: number): Markup =>
    html`<option value="${value}">${label} (${groupDigits(count)})</option>`;
  const chip = (name: string, value: string, count = 0): Markup | false =>
    count > 0 &&
    html`<label class="chip ${value}"><input type="checkbox" name="${name}" value="${value}">${value} <span class="muted">${groupDigits(count)}</span></label>`;

  return html`<form id="filters" role="search" aria-label="Findings" hidden>
    <div class="row"><input type="search" name="query" aria-label="Search findings" aria-keyshortcuts="/" placeholder="Search findings  ( / )" autocomplete="off">
    <select name="audit" aria-label="Audit"><option value="">All audits</option>
    ${audits.map((audit) => audit.findings.length > 0 && option(audit.index, nameOf(audit), audit.findings.length))}</select>
    <select name="rule" aria-label="Rule"><option value="">All rules</option>
    ${byRule.map(([rule, own]) => option(rule, rule, own.length))}</select></div>
    <div class="row">${SEVERITIES.map((severity) => chip("severity", severity, bySeverity.get(severity)?.length))}
    ${chip("fix", "fixable", findings.filter(({ fix }) => fix).length)}
    <output id="count" class="muted"></output>
    <button type="reset">Clear</button><button id="expand" type="button">Open all</button></div></form>`;
}
