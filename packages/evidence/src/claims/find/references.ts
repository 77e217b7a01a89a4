// Claims about work rather than code: commits, branches, pull requests and tickets.
import type { Span } from "@audit/core";
import type { ForgeState, Mention, Statement } from "../claim.ts";

const COMMIT = /(?<![\w#/.=-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w/-]|\.\w)/g;
const PULL_REQUEST =
  /\b(?:PR|pull request|issue)s? ?#(\d{1,7})\b|\bPR (\d{2,7})\b|\b([\w-]{1,40}\/[\w.-]{1,100})#(\d{1,7})\b|https:\/\/github\.com\/([\w-]{1,40}\/[\w.-]{1,100})\/(?:pull|issues)\/(\d{1,7})|(?<![\w&#/])#([1-9]\d{0,4})\b/gi;
const BRANCH =
  /\bbranch:? [`*]{1,3}([\w./-]{2,100})`|`([\w./-]{2,100})`\*{0,2} branch\b|(?<![\w./-])((?:feat|feature|fix|bugfix|hotfix|chore|refactor|release)\/[\w./-]{0,100}\w)/dgi;
const TICKET = /(?<![\w/.-])([A-Z][A-Z\d]{1,9})-\d{1,6}(?![\w-]|\.\d)/g;
const NOT_A_TRACKER =
  /^(?:UTF|SHA|ISO|RFC|AES|RSA|CVE|CWE|ADR|PEP|GPT|TLS|HTTP|BSD|GPL|AGPL|LGPL|ES|MD|CRC|WCAG|ECMA|IEEE|ERC|EIP|BIP|UTC|GMT|COVID|CP|UCS|PKCS|FIPS|X)$/;

const UNMERGED =
  /\b(?:unmerged|not (?:yet |been )*merged|n't (?:yet |been )*merged|(?:awaiting|pending|waiting for|needs|in|under) (?:review|merge)|ready (?:for review|to merge)|in progress|in flight)\b|未合/i;
const OPEN =
  /\b(?:(?:is|are|still|remains?|currently) (?:open|pending|a draft)|blocked (?:on|by)|waiting (?:on|for))\b|[(:—–,|-] ?\**(?:open|draft)\**(?: ?[),.;|]|$)|\bopen (?:PR|pull|issue)/i;

function stateIn(clause: string): ForgeState | undefined {
  if (
    /\b(?:was|were|once|until|when|if|after)\b.{0,30}\b(?:open|merged|lands|closed)\b/i.test(clause) &&
    !/\bwas merged\b/i.test(clause)
  )
    return undefined;
  if (UNMERGED.test(clause) || OPEN.test(clause)) return "open";
  if (/\b(?:merged|landed|shipped)\b|已合/i.test(clause)) return "merged";
  return /\bclosed\b/i.test(clause) ? "closed" : undefined;
}

/** The words around a span, short of another reference of its kind. */
function clauseAround(text: string, { start, end }: Span): string {
  const lead = text
    .slice(Math.max(0, start - 60), start)
    .split(/;|#\d+[^,]*|\bbut\b/)
    .at(-1);
  const tail = text.slice(end, end + 80).split(/;|,[^,#]*#\d|#\d|\bbut\b/, 1)[0];
  return `${lead}${text.slice(start, end)}${tail}`;
}

export function* referencesIn(statement: Statement): Generator<Mention> {
  const text = statement.document.slice(statement);
  const spanOf = ({ index, 0: whole }: RegExpExecArray): Span => ({ start: index, end: index + whole.length });
  const placed = ({ start, end }: Span): Span => ({ start: statement.start + start, end: statement.start + end });

  for (const match of text.matchAll(COMMIT)) {
    const isCalledOne = /\bcommit\W{1,4}$/i.test(text.slice(Math.max(0, match.index - 12), match.index));
    yield { kind: "commit", id: match[0], ...placed(spanOf(match)), isTentative: !isCalledOne };
  }

  const numbers = new Set<number>();
  for (const match of text.matchAll(PULL_REQUEST)) {
    const number = Number(match[1] ?? match[2] ?? match[4] ?? match[6] ?? match[7]);
    const state = stateIn(clauseAround(text, spanOf(match)));
    // A bare `#3` is as often a step or a colour. A link gives the number twice.
    if ((match[7] && !state) || numbers.has(number)) continue;
    numbers.add(number);
    const linked = /^\]\(https:\/\/github\.com\/([\w-]+\/[\w.-]+)\//.exec(
      text.slice(spanOf(match).end, spanOf(match).end + 200),
    );
    yield {
      kind: "pull-request",
      number,
      repository: match[3] ?? match[5] ?? linked?.[1],
      state,
      ...placed(spanOf(match)),
    };
  }

  for (const match of text.matchAll(BRANCH)) {
    const [start = 0, end = 0] = match.indices?.[1] ?? match.indices?.[2] ?? match.indices?.[3] ?? [];
    const isCalledUnmerged = UNMERGED.test(clauseAround(text, { start, end }));
    yield {
      kind: "branch",
      name: text.slice(start, end),
      isCalledUnmerged,
      ...placed({ start, end }),
      isTentative: Boolean(match[3]),
    };
  }

  for (const match of text.matchAll(TICKET)) {
    if (!NOT_A_TRACKER.test(match[1] ?? "")) yield { kind: "ticket", ...placed(spanOf(match)) };
  }
}
