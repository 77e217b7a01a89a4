// The host replaces `$0`, `$1`… everywhere in the body, fences included. This tells which of them the author meant.
import type { Span } from "@audit/core";
import { matchesInBody, type Skill } from "./skill.ts";

export interface Position extends Span {
  index: number;
  /** What it is if it is not an argument; `undefined` where it may well be one. */
  meaning: "a price" | "an awk field" | "a shell parameter" | "part of the code" | undefined;
  isInCode: boolean;
}

const POSITION = /(?<!\\)\$(\d+)(?!\w)/g;
const SHELL = /^(?:bash|sh|shell|zsh|console|!)?$/i;
const TEXT = /^(?:text|txt|plaintext|md|markdown|yaml|yml|json)$/i;
const REACH = 400;

const PRICE_AFTER =
  /^(?:[.,]\d|\s?[-–]\s?\$?\d{2}|\+|\s?\/\s?(?:mo|month|yr|year|day|h|hr|hour|user|seat|GB|[\dMK])|\s(?:(?:per|a|an) (?:month|year|day|hour|user|seat|request|call)|each|million|billion|trillion|USD|dollars?|fee|off|credits?)\b)/i;
const PRICE_BEFORE =
  /(?:\b(?:costs?|priced?|pay|paid|spend|budget|worth|fee|free|charges?|revenue|saves?)\b[^$\r\n]{0,12}|[~≈<>] ?)$/i;

export function positionsIn(skill: Skill): Position[] {
  const { document } = skill;
  return matchesInBody(skill, POSITION).map(({ start, end, groups }) => {
    const block = document.blockAt(start);
    const fence = block?.type === "code" ? block : undefined;
    const before = document.text.slice(Math.max(block?.start ?? 0, start - REACH), start);
    const onLine = before.slice(before.search(/[^\r\n]*$/));
    const language = fence?.fence?.info.split(/\s/)[0] ?? "";
    const isCode = fence !== undefined && !TEXT.test(language);

    let meaning: Position["meaning"];
    if (isInAwk(before)) meaning = "an awk field";
    else if (PRICE_AFTER.test(document.text.slice(end, end + 16)) || (!isCode && PRICE_BEFORE.test(onLine)))
      meaning = "a price";
    else if (isCode && !SHELL.test(language)) meaning = "part of the code";
    else if (fence && isCode && isInScript(document.text.slice(fence.start, start))) meaning = "a shell parameter";
    return {
      start,
      end,
      index: Number(groups[1]),
      meaning,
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

/** In a function's body or a whole script, `$1` is that code's own parameter. */
function isInScript(code: string): boolean {
  if (/^[^\r\n]*[\r\n]\s*#!/.test(code)) return true;
  const opening = [...code.matchAll(/^([ \t]*)(?:function +[\w:-]+ *(?:\(\))?|[\w:-]+ *\(\)) *\{(.*)/gm)].at(-1);
  if (!opening || /;\s*\}\s*$/.test(opening[2] ?? "")) return false;
  return !new RegExp(`^${opening[1]}\\}`, "m").test(code.slice(opening.index));
}
