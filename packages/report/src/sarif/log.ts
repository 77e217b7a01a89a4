// A report as a SARIF 2.1.0 log.
import {
  type Finding,
  type Fix,
  groupBy,
  type Replacement,
  type Report,
  type RuleInfo,
  truncate,
  type Unchecked,
} from "@audit/core";
import type * as Sarif from "sarif";
import { levelOf, remarksOn, worstFirst } from "../findings.ts";
import { renderJson } from "../json.ts";
import type { ReportOptions } from "../options.ts";
import { graveChecks } from "../sections.ts";
import { summaryOf } from "../summary.ts";
import { lineOf, renderUnchecked } from "../unchecked.ts";
import { artifactOf, fileUri, physicalLocationOf, ROOT_ID, regionOf } from "./locations.ts";
import { messageOf } from "./messages.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const PRECISION = { certain: "very-high", likely: "high", speculative: "low" };
const PROBLEM_SEVERITY = { error: "error", warning: "warning", note: "recommendation" };
/** Code scanning keeps no more locations of a result, and no longer a description. */
const MOST = { related: 100, description: 1000 };
const RELATED_LINKED = 4;

export function renderSarif(report: Report, { version, rules = [] }: ReportOptions): string {
  const { root, findings, schemaVersion: _, ...rest } = report;
  const byRule = groupBy(findings, ({ rule }) => rule);
  const ids = [...byRule.keys()];
  const descriptors = [...byRule].map(([id, own]) =>
    descriptorOf(
      own,
      rules.find((rule) => rule.id === id),
    ),
  );
  const run: Sarif.Run = {
    tool: { driver: { name: "audit", ...(version && { semanticVersion: version }), rules: descriptors } },
    originalUriBaseIds: { [ROOT_ID]: { uri: fileUri(root).replace(/\/?$/, "/") } },
    columnKind: "utf16CodeUnits",
    newlineSequences: ["\r\n", "\n", "\r"],
    invocations: [invocationOf(report)],
    results: worstFirst(findings).map((finding) => resultOf(finding, ids.indexOf(finding.rule))),
    properties: rest,
  };
  return renderJson({ $schema: SCHEMA, version: "2.1.0", runs: [run] } satisfies Sarif.Log);
}

function descriptorOf(
  findings: readonly [Finding, ...Finding[]],
  rule: RuleInfo | undefined,
): Sarif.ReportingDescriptor {
  const [{ rule: id }] = findings;
  const { severity, confidence } = rule ?? findings[0];
  const level = levelOf({ severity, confidence });
  const title = id.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const advice = rule ? [rule.why, `Turn it off when: ${rule.offWhen}`] : [];
  return {
    id,
    name: id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: title },
    fullDescription: messageOf([truncate(rule?.why ?? title, MOST.description)]),
    help: messageOf([...advice, `For examples, run \`audit explain ${id}\`.`]),
    ...(rule?.source && URL.canParse(rule.source) && { helpUri: new URL(rule.source).href }),
    defaultConfiguration: { level },
    properties: {
      tags: [...new Set(findings.map(({ audit }) => audit))],
      precision: PRECISION[confidence],
      "problem.severity": PROBLEM_SEVERITY[level],
    },
  };
}

function resultOf(finding: Finding, ruleIndex: number): Sarif.Result {
  const { audit, check, target, severity, confidence, origin, verdict, evidence, tags, fix } = finding;
  const related = finding.related.slice(0, MOST.related);
  const links = related
    .slice(0, RELATED_LINKED)
    .map(({ file, line }, index) => ({ text: `${file}:${line}`, id: index + 1 }));
  const remarks = remarksOn(finding).map(({ label, text }) => `${label}: ${text}`);
  const fixes = fix ? fixesOf(fix) : [];
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: levelOf(finding),
    message: messageOf([finding.message, finding.help, ...remarks], links),
    locations: [{ physicalLocation: physicalLocationOf(finding) }],
    ...(related.length > 0 && {
      relatedLocations: related.map((place, index) => ({
        id: index + 1,
        physicalLocation: physicalLocationOf(place),
        ...(place.note && { message: messageOf([place.note]) }),
      })),
    }),
    ...(finding.related.length > related.length && { occurrenceCount: finding.related.length + 1 }),
    partialFingerprints: { "auditFingerprint/v1": finding.fingerprint },
    ...(fixes.length > 0 && { fixes }),
    properties: {
      audit,
      check,
      target,
      severity,
      confidence,
      origin,
      verdict,
      evidence,
      tags: tags && [...new Set(tags)],
    },
  };
}

/** SARIF can only replace text. Half a fix would do harm, so one that needs more is only named in the message. */
function fixesOf({ title, warning, safety, edits }: Fix): Sarif.Fix[] {
  const replacements = edits.filter((edit): edit is Replacement => edit.kind === "replace" && !edit.dropBom);
  if (edits.length === 0 || replacements.length < edits.length) return [];
  const artifactChanges = [...groupBy(replacements, ({ file }) => file)].map(([file, own]) => ({
    artifactLocation: artifactOf(file),
    // Last first, which gives the same text whether or not a consumer shifts the later regions.
    replacements: own
      .toSorted((a, b) => b.start - a.start)
      .map((edit) => ({ deletedRegion: regionOf(edit), insertedContent: { text: edit.text } })),
  }));
  return [{ description: messageOf(warning ? [title, warning] : [title]), artifactChanges, properties: { safety } }];
}

function notificationOf(gap: Unchecked): Sarif.Notification {
  const places = groupBy(gap.places, lineOf);
  const locations = Array.from(places.values(), ([{ file, line = 1 }]) => ({
    physicalLocation: { artifactLocation: artifactOf(file), region: { startLine: line } },
  })).slice(0, MOST.related);
  return { level: "warning", message: messageOf([renderUnchecked(gap)]), ...(locations.length > 0 && { locations }) };
}

function invocationOf(report: Report): Sarif.Invocation {
  const grave = graveChecks(report);
  const { headline, details } = summaryOf(report);
  return {
    executionSuccessful: grave.every(({ check }) => check.status !== "error"),
    toolExecutionNotifications: [
      ...(report.unchecked ?? []).map(notificationOf),
      ...grave.map(
        ({ check, text }): Sarif.Notification => ({
          level: check.status === "error" ? "error" : "warning",
          message: messageOf([text]),
          properties: { check: check.id },
        }),
      ),
      ...[headline, ...details].map((text): Sarif.Notification => ({ level: "note", message: messageOf([text]) })),
    ],
  };
}
