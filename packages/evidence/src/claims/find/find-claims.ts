import type { Block, MarkdownDocument } from "@audit/markdown";
import type { Claim, Mention, Stance, Statement } from "../claim.ts";
import { absenceOf, absentTopicsIn } from "./absence.ts";
import { commandsIn, plainCommandsIn } from "./commands.ts";
import { countsIn, isDated, metricsIn, versionsIn } from "./figures.ts";
import { isFileName, pathsIn, plainPathsIn, TreeDrawing } from "./paths.ts";
import { referencesIn } from "./references.ts";
import { settingsOf } from "./setting.ts";
import { stanceOf } from "./stance.ts";
import { statementsOf } from "./statements.ts";
import { plainSymbolsIn, symbolsIn } from "./symbols.ts";

const LONGEST_CODE_SPAN = 500;
/** A folder, then words: `docs/User Guide.md`. A script with its arguments starts differently. */
const PATH_WITH_SPACES = /^(?!bin\/|scripts\/)(?:[\w-]+\/)+[\w-]+ \w[\w /-]*\.\w+$/;

const AS_OF = /\bas\s+of\b/i;
const MAY_HOLD_PATH = /[/\\]|\.\w|[a-z]file\b/;

/** A document's sentences, rows and commands, whether or not code can find a claim in them. */
export function statementsIn(document: MarkdownDocument): Statement[] {
  return [...statementsOf(document, settingsOf(document))];
}

/** Everything that a document says about code, in order, each with its stance. Only `asserted` ones can go stale. */
export function findClaims(document: MarkdownDocument, kinds?: readonly Claim["kind"][]): Claim[] {
  const claims: Claim[] = [];
  // A title with a date is over a whole note, which goes on being read as the present.
  const sections = AS_OF.test(document.text) ? document.sections : [];
  const dated = sections.filter(({ heading }) => heading.depth > 1 && AS_OF.test(document.slice(heading)));
  const onlyPaths = kinds?.every((kind) => kind === "path" || kind === "line");
  let fence: { block: Block | undefined; tree: TreeDrawing } | undefined;
  for (const statement of statementsOf(document, settingsOf(document), onlyPaths ? MAY_HOLD_PATH : undefined)) {
    if (!fence || fence.block !== statement.block) fence = { block: statement.block, tree: new TreeDrawing() };
    const mentions =
      statement.form === "command"
        ? (fence.tree.read(statement) ?? [...commandsIn(statement, statement.prose, statement.start)])
        : mentionsIn(statement, onlyPaths);
    const hasDate =
      mentions.length > 0 &&
      (isDated(statement) || dated.some(({ start, end }) => start <= statement.start && statement.start < end));
    for (const found of mentions.sort((a, b) => a.start - b.start)) {
      const { start, end, isTentative = false, ...detail } = absenceOf(statement, found) ?? found;
      if (kinds && !kinds.includes(detail.kind)) continue;
      const at = document.at({ start, end });
      const stance = stanceFor(statement, { ...detail, start, end }, hasDate);
      claims.push({ ...detail, at, subject: document.slice(at), statement, stance, isTentative });
    }
  }
  return claims;
}

function mentionsIn(statement: Statement, onlyPaths = false): Mention[] {
  const named = [
    ...statement.codeSpans.flatMap(({ value, start }) => mentionsInCode(statement, value, start)),
    ...plainPathsIn(statement),
    ...(onlyPaths ? [] : [...plainSymbolsIn(statement), ...plainCommandsIn(statement)]),
  ];
  if (onlyPaths && !named.some(({ kind }) => kind === "path")) return [];
  const references = [...referencesIn(statement)];
  const branches = new Set(
    references.flatMap(({ kind, start, isTentative }) => (kind === "branch" && !isTentative ? start : [])),
  );
  const unlessBranch = named.filter(({ start }) => !branches.has(start));
  if (onlyPaths) return unlessBranch;
  return [
    ...unlessBranch,
    ...references,
    ...versionsIn(statement),
    ...countsIn(statement, named),
    ...metricsIn(statement),
    ...absentTopicsIn(statement),
  ];
}

function mentionsInCode(statement: Statement, value: string, start: number): Mention[] {
  if (value.length > LONGEST_CODE_SPAN) return [];
  const symbols = symbolsIn(statement, value, start);
  if (symbols.length > 0) return symbols;
  const end = start + value.length;
  if (PATH_WITH_SPACES.test(value) && isFileName(value))
    return [{ kind: "path", path: value, start, end, isTentative: true }];
  if (/\s/.test(value)) return [...commandsIn(statement, value, start)];

  const called = /^` (script|target|recipe)\b/.exec(statement.document.text.slice(end, end + 10))?.[1];
  if (/^[a-z][\w-]*(?::[a-z][\w-]*)*$/.test(value) && (called || value.includes(":"))) {
    const runner = called === "target" ? "make" : called === "recipe" ? "just" : "package";
    return [{ kind: "script", runner, name: value, start, end, isTentative: true }];
  }
  return pathsIn(statement, value, start, true);
}

function stanceFor(statement: Statement, mention: Mention, hasDate: boolean): Stance {
  switch (mention.kind) {
    case "absence":
    case "ticket":
    case "pull-request":
    case "branch": {
      const isStruck = statement.document.slice(statement).startsWith("~~");
      return hasDate || isStruck ? "history" : statement.setting;
    }
    // A commit is history by nature. What it can get wrong is that its change still stands.
    case "commit":
      return /\brevert|\brolled back|\bbacked out/i.test(statement.prose) ? "history" : statement.setting;
    case "count":
    case "version":
    case "metric":
    case "line":
    case "constant":
      return hasDate ? "history" : stanceOf(statement, mention);
    default:
      return stanceOf(statement, mention);
  }
}
