import { InputError, type Place, paths, type SourceText } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Review, ReviewFinding } from "../model.ts";
import type { Reader } from "./reader.ts";

const REVIEW = /^tome(?:-round-(\d+))?\.md$/i;
const RESOLUTION = /^(?:resolution-report|mend-resolution)(?:-round-(\d+))?\.md$/i;
const FINDING_ID = /\[([A-Z][A-Z0-9]{1,15}(?:-[A-Z0-9]{1,15}){0,2}-\d{1,6})\]/;

/** For a finding that does not name its author. */
const AGENT_BY_PREFIX = new Map([
  ["SEC", "ward-sentinel"],
  ["BACK", "forge-keeper"],
  ["CORR", "truth-seeker"],
  ["PERF", "ember-oracle"],
  ["QUAL", "pattern-seer"],
]);

/** A run's reviews by round, each finding with what became of it. */
export function readReviews(folder: string, nonce: string | undefined, reader: Reader): Review[] {
  const roundOf = (path: string, pattern: RegExp): number => Number(pattern.exec(paths.basename(path))?.[1] ?? 0);
  const resolutions = new Map<number, Map<string, string>>();
  for (const path of reader.list(folder, RESOLUTION)) {
    const markers = [...(reader.text(path)?.text.matchAll(/<!--\s{0,9}RESOLVED:([\w-]+):([A-Z_]+)/g) ?? [])];
    if (markers.length === 0) continue;
    resolutions.set(roundOf(path, RESOLUTION), new Map(markers.map(([, id = "", outcome = ""]) => [id, outcome])));
  }

  const reviews = reader.list(folder, REVIEW).flatMap((path): Review[] => {
    const source = reader.text(path);
    if (!source) return [];
    const round = roundOf(path, REVIEW);
    const outcomes = resolutions.get(round);
    const findings = findingsIn(source, nonce, (problem) => reader.note(problem))
      .map((finding) => ({ ...finding, resolution: outcomes?.get(finding.id) }))
      .filter(({ resolution }) => resolution !== "QUESTION" && resolution !== "NIT");
    return [{ source, round, findings, isResolved: outcomes !== undefined }];
  });
  return reviews.sort((a, b) => a.round - b.round);
}

/** The findings that a document raises. Questions, nits and markers from another session are not among them. */
export function findingsIn(
  source: SourceText,
  nonce: string | undefined,
  onProblem?: (problem: InputError) => void,
): ReviewFinding[] {
  const markers = [...source.text.matchAll(/<!--\s{0,9}RUNE:FINDING\s([^>]{0,2000})>/g)];
  if (markers.length === 0) return listedFindings(source);

  return markers.flatMap((marker, index) => {
    const pairs = (marker[1] ?? "").matchAll(/\b(\w{1,40})="([^"]*)"/g);
    const attributes = new Map(Array.from(pairs, ([, name, value]) => [name, value]));
    const at = source.at({ start: marker.index, end: marker.index + marker[0].length });
    if (nonce && attributes.get("nonce") !== nonce) {
      onProblem?.(new InputError(at, "a finding's nonce is not the run's session_nonce, so it was not counted"));
      return [];
    }
    const id = attributes.get("id");
    if (!id || /^(?:question|nit)$/i.test(attributes.get("interaction") ?? "")) return [];
    const [body = ""] = source.text.slice(at.end, markers[index + 1]?.index).split(/<!--\s{0,9}\/RUNE:FINDING/, 1);
    const line = Number.parseInt(attributes.get("line") ?? "", 10) || undefined;
    return { ...describe(id, at, body), severity: attributes.get("severity"), file: attributes.get("file"), line };
  });
}

/** Without markers, a finding is a list item with an id, under a heading that starts with its severity. */
function listedFindings(source: SourceText): ReviewFinding[] {
  const document = new MarkdownDocument(source.path, source.text);
  let severity: { name: string; depth: number } | undefined;
  const findings: ReviewFinding[] = [];
  for (const block of document.blocks) {
    if (block.type === "heading") {
      const name = /^P[123]\b/.exec(document.plainText(block))?.[0];
      if (name) severity = { name, depth: block.depth };
      else if (severity && block.depth <= severity.depth) severity = undefined;
    }
    if (!severity || block.type !== "listItem" || block.parent?.parent) continue;
    const id = FINDING_ID.exec(source.lineText(block.line))?.[1];
    if (!id) continue;
    const body = source.slice(block);
    const [, file, line] = /`([^`\s:]{1,300}):(\d+)[^`\s]{0,20}`/.exec(body) ?? [];
    const described = describe(id, source.line(block.line), body);
    findings.push({ ...described, severity: severity.name, file, line: Number(line) || undefined });
  }
  return findings;
}

function describe(id: string, at: Place, body: string): Omit<ReviewFinding, "severity" | "file" | "line"> {
  const title = /\*\*\[[\w-]{1,60}\]([^*\r\n]{1,300})/.exec(body)?.[1]?.trim() || id;
  return { id, at, title, body, agents: agentsOf(id, body), quote: quoteIn(body), resolution: undefined };
}

function agentsOf(id: string, body: string): string[] {
  const [author = ""] = (/\*\*Ash(?::\*\*|\*\*:)([^\r\n]{1,300})/.exec(body)?.[1] ?? "").split(/[(;]|also flagged/i);
  const others = /also flagged by:?\**([^)\r\n]{1,300})/i.exec(body)?.[1] ?? "";
  const namesIn = (list: string): string[] =>
    list.split(/,| and /).flatMap(
      (name) =>
        name
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu)
          ?.join("-") ?? [],
    );
  const prefix = id.split("-", 1)[0] ?? id;
  const authors = namesIn(author);
  return [
    ...new Set([...(authors.length > 0 ? authors : [AGENT_BY_PREFIX.get(prefix) ?? prefix]), ...namesIn(others)]),
  ];
}

function quoteIn(body: string): string[] {
  const trace = body.split(/\*\*Rune Trace(?::\*\*|\*\*:)/)[1] ?? "";
  const inline = /^ {0,9}`([^`\r\n]+)`/.exec(trace)?.[1];
  const lines = inline ? [inline] : (trace.split(/```|~~~/)[1] ?? "").split(/\r\n?|\n/).slice(1);
  // Reviewers add comments and ellipses of their own.
  return lines.map((line) => line.trim()).filter((line) => /\w/.test(line) && !/^(?:#|\/\/|\.\.\.)/.test(line));
}
