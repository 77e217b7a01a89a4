// The host replaces `$0`, `$1`… everywhere in the body, fences included. This tells which of them the author meant.
import { type Span, searchFrom } from "@audit/core";
import { matchesInBody, type Skill } from "./skill.ts";

export interface Position extends Span {
  index: number;
  /** What it is if it is not an argument; `undefined` where it may well be one. */
  meaning: "a price" | "an awk field" | "a shell parameter" | "part of the code" | undefined;
  isInCode: boolean;
  /** In a fence, a code span or a quotation. */
  isQuoted: boolean;
  /** After the comment mark of a line of code. */
  isInComment: boolean;
}

const POSITION = /(?<!\\)\$(\d+)(?!\w)/g;
/** Without one of these, no rule has anything to say of the rest. */
const LOW = /\$\d(?!\w)/y;
const SHELL = /^(?:bash|sh|shell|zsh|console|!)?$/i;
const TEXT = /^(?:text|txt|plaintext|md|markdown|yaml|yml|json)$/i;
const COMMENT = /(?:^|\s)(?:#|\/\/) |^\s*-- /;
const IN_SQL = /\b(?:WHERE|VALUES|SET)\b.*[=(,] ?$|\b(?:Postgre|My)SQL\b.*`[^`]*$/;
const REACH = 400;

const PRICE_AFTER =
  /^(?:[.,]\d|\s?[-–]\s?\$?\d[\dKMB]|\+|\s?\/\s?(?:mo|month|yr|year|day|h|hr|hour|user|seat|GB|MTok|[MK]Wh|\d*[MK]|\d+)\b(?![/_-]|\.\w)|\s(?:(?:per|a|an) (?:month|year|day|hour|user|seat|request|call)|each|spent|invested|million|billion|trillion|USD|dollars?|fee|off|credits?)\b)/i;
const PRICE_BEFORE =
  /(?:\b(?:costs?|priced?|pay|paid|spend|budget|worth|fee|free|charges?|revenue|saves?)\b[^$\r\n]{0,12}|[~≈<] ?|(?<![\w"'/=-])> ?)$/i;

const known = new WeakMap<Skill, Position[]>();

export function positionsIn(skill: Skill): Position[] {
  if (!skill.isForClaude) return [];
  const positions = known.get(skill) ?? (searchFrom(skill.document.text, "$", LOW) < 0 ? [] : findPositions(skill));
  known.set(skill, positions);
  return positions;
}

export function declaresArguments({ frontmatter: { fields } }: Skill): boolean {
  return fields.has("argument-hint") || fields.has("arguments");
}

function findPositions(skill: Skill): Position[] {
  const { document } = skill;
  // Where arguments are declared, a word such as "save" or a fence's language is too little to tell a position by.
  const isDeclared = declaresArguments(skill);
  return matchesInBody(skill, POSITION).map(({ start, end, groups }) => {
    const block = document.blockAt(start);
    const fence = block?.type === "code" ? block : undefined;
    const before = document.text.slice(Math.max(block?.start ?? 0, start - REACH), start);
    const onLine = before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
    const language = fence?.fence?.info.split(/\s/)[0] ?? "";
    const isCode = fence !== undefined && !TEXT.test(language);

    let meaning: Position["meaning"];
    if (isInAwk(before)) meaning = "an awk field";
    else if (
      PRICE_AFTER.test(document.text.slice(end, end + 16)) ||
      (!isCode && !isDeclared && PRICE_BEFORE.test(onLine))
    )
      meaning = "a price";
    else if (IN_SQL.test(onLine) && !(isCode && SHELL.test(language) && language)) meaning = "part of the code";
    else if (isCode && !SHELL.test(language) && !(isDeclared && /["'/]$/.test(onLine))) meaning = "part of the code";
    else if (fence && isCode && isInScript(document.text.slice(fence.start, start))) meaning = "a shell parameter";
    return {
      start,
      end,
      index: Number(groups[1]),
      meaning,
      isQuoted:
        fence !== undefined ||
        /["“`]/.test((block?.type === "paragraph" ? before : onLine).replace(/"[^"]*"|“[^”]*”|`[^`]*`/g, "")),
      isInComment: isCode && COMMENT.test(onLine),
      isInCode: fence !== undefined || /`[^`]*$/.test(onLine.replace(/`[^`]*`/g, "")),
    };
  });
}

function isInAwk(before: string): boolean {
  const call = [...before.matchAll(/\b[gm]?awk\b/g)].at(-1);
  const program = call && before.slice(call.index);
  return (
    program !== undefined &&
    program.split("'").length % 2 === 0 &&
    !/^[^']*[\r\n`]/.test(program.replace(/\\\r?\n/g, ""))
  );
}

/** Whether the text asks for arguments, so that nearly every use passes some. */
export function asksForArguments(skill: Skill, positions: readonly Position[]): boolean {
  return (
    declaresArguments(skill) ||
    skill.document.text.includes("$ARGUMENTS") ||
    positions.some(({ meaning, index, isInCode }) => !meaning && !isInCode && index < 2)
  );
}

/** In a function's body, a whole script, a loop over options or `sh -c '…'`, `$1` is that code's own parameter. */
function isInScript(code: string): boolean {
  if (/^[^\r\n]*[\r\n]\s*#!/.test(code)) return true;
  if (/\bwhile \[\[? "?\$#/.test(code)) return true;
  if (/\b(?:ba|z)?sh -c '[^']*$/.test(code.slice(-REACH))) return true;
  const opening = [...code.matchAll(/^([ \t]*)(?:function +[\w:-]+ *(?:\(\))?|[\w:-]+ *\(\)) *\{(.*)/gm)].at(-1);
  if (!opening || /;\s*\}\s*$/.test(opening[2] ?? "")) return false;
  return !new RegExp(`^${opening[1]}\\}`, "m").test(code.slice(opening.index));
}
