// A skill is often kept once for each host, or copied into several plugins. Its defect is still one thing to mend.
import { type Finding, groupBy, paths, type Related, type Report } from "@audit/core";
import { without } from "./narrow.ts";

/** What differs between the copies of a skill's page, an agent or a command. */
const HOME = /^(?:.*\/)?(?:skills\/(?=[^/]+\/)|agents\/|commands\/)/;

function defectOf({ rule, file, subject, excerpt = "", column }: Finding): string | undefined {
  if (!file.endsWith(".md") || !/\w/.test(excerpt)) return undefined;
  const own = file.replace(HOME, "");
  // The defect is the script's, whichever of the skill's pages runs it.
  if (rule === "script-not-executable") return [rule, own.split("/")[0], paths.normalize(subject)].join("\0");
  return [rule, own, subject, column, excerpt].join("\0");
}

/** The original is likelier to lie near the top, and outside a host's folder. */
const distanceOf = ({ file }: Finding): number => file.split("/").length + Number(file.startsWith("."));

function asRelated({ file, line, column, endLine, endColumn }: Finding): Related {
  return { file, line, column, endLine, endColumn, note: "the same defect" };
}

/** Keeps one finding of a defect that several copies of a file share, with the others as its related places. */
export function withCopiesFolded(report: Report): Report {
  const copiesOf = new Map<Finding, Finding[]>();
  for (const [defect, same] of groupBy(report.findings, defectOf)) {
    if (defect === undefined || same.length === 1) continue;
    const original = same.reduce((best, next) => (distanceOf(next) < distanceOf(best) ? next : best));
    const copies = same.filter(({ file }) => file !== original.file);
    if (copies.length > 0) copiesOf.set(original, copies);
  }
  const folded = new Set([...copiesOf.values()].flat());
  if (folded.size === 0) return report;

  const rest = without(report, (finding) => folded.has(finding), "repeated");
  return {
    ...rest,
    findings: rest.findings.map((finding) => {
      const copies = copiesOf.get(finding);
      return copies ? { ...finding, related: [...finding.related, ...copies.map(asRelated)] } : finding;
    }),
    hidden: { ...report.hidden, copies: folded.size },
  };
}
