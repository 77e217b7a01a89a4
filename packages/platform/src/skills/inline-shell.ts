import type { Span } from "@audit/core";
import { READ_ONLY_COMMANDS, READ_ONLY_GIT_COMMANDS } from "../facts/tools.ts";
import { toolRulesOf } from "../frontmatter/tool-rules.ts";
import { matchesInBody, type Skill } from "./skill.ts";

export interface InlineCommand extends Span {
  command: string;
  /** Its `!` ends a code span, so its author meant no command at all. */
  isAccident: boolean;
  /** Whether white space comes before the `!`, which is all that the documented loader runs. */
  standsAlone: boolean;
}

const KEYWORDS = /^(?:(?:if|then|else|elif|fi|do|done|while|until|time|!|[{}()])(?:\s+|$)|\w+=(?:"[^"]*"|\S*)\s*)+/;
const XARGS_OPTIONS = /^(?:-[EILPdns] \S+ |-\S+ )*/;

/** What the host runs when it loads the skill. It scans the text, so Markdown protects nothing. */
export function inlineCommandsOf(skill: Skill): InlineCommand[] {
  const { document } = skill;
  const hasBang = document.text.includes("!") && /!`|[`~]!/.test(document.text);
  if (!skill.isForClaude || !hasBang) return [];
  const inline = matchesInBody(skill, /!`([^`\r\n]+)`/g).map(({ start, end, groups }) => {
    const before = document.text.slice(
      Math.max(document.line(document.position(start).line).start, start - 2000),
      start,
    );
    const isAccident = /(?<!`)`(?!`)[^`]*$/.test(before.replace(/(`{1,9})[^`]+\1(?!`)/g, ""));
    return { start, end, command: groups[1] ?? "", isAccident, standsAlone: /(?:^|\s)$/.test(before) };
  });
  const fences = /(?:```|~~~)!/.test(document.text) ? document.blocksOf("code") : [];
  const fenced = fences.filter(({ fence }) => fence?.info === "!");
  return [
    ...inline.filter(({ isAccident, standsAlone }) => isAccident || standsAlone),
    ...fenced.map((block) => {
      const command = block.lines.map((line) => document.slice(line)).join("\n");
      return { ...(block.lines[0] ?? block), command, isAccident: false, standsAlone: true };
    }),
  ];
}

/** The simple commands of a shell line that neither a grant covers nor the host takes for read-only. */
export function unapprovedParts(command: string, skill: Skill): string[] {
  const own = toolRulesOf(skill)
    .filter(({ key }) => key === "allowed-tools")
    .map(({ written }) => written);
  const grants = [...own, ...skill.projectGrants].flatMap(
    (rule) => /^(?:Bash|PowerShell)(?:\((.*)\))?$/s.exec(rule)?.slice(1) ?? [],
  );
  const isGranted = (part: string): boolean =>
    grants.some((grant = "*") => matchesRule(unquoted(part), unquoted(grant)));
  return isGranted(command.trim()) && !/[;&|]/.test(command)
    ? []
    : simpleCommands(command).filter((part) => !isReadOnly(part) && !isGranted(part));
}

const unquoted = (text: string): string => text.replace(/["']/g, "");

function simpleCommands(command: string): string[] {
  const uncommented = command.replace(/^[ \t]*#.*/gm, "");
  const parts = uncommented.replace(/\\\n/g, " ").match(/(?:"[^"]*"|'[^']*'|\d?>&\d|&>|\\.|[^;&|\n"'])+/g) ?? [];
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^\w+=\$\(|^\(|\)$/g, "")
        .replace(KEYWORDS, "")
        .replace(/(?<!\s)\s*(?:\d?>|&>)\s*(?:&\d|\/dev\/null)/g, ""),
    )
    .filter((part) => part !== "" && !/^(?:#|for |read |case |esac)/.test(part));
}

function isReadOnly(part: string): boolean {
  const [program = "", ...args] = part.split(/\s+/);
  if (program === "xargs") return isReadOnly(args.join(" ").replace(XARGS_OPTIONS, ""));
  if (program === "git")
    return READ_ONLY_GIT_COMMANDS.includes(
      args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-C") ?? "",
    );
  return READ_ONLY_COMMANDS.includes(program) || program === "[[" || /^(?:--version|-v|--help)$/.test(args.join(" "));
}

/** `*` stands for anything; a final ` *` or `:*` also for nothing. */
function matchesRule(command: string, rule: string): boolean {
  const stem = rule.replace(/[: ]\*$/, "");
  const pieces = (stem === rule ? rule : `${stem}*`).split("*");
  const last = pieces.pop() ?? "";
  let at = 0;
  for (const [index, piece] of pieces.entries()) {
    const found = command.indexOf(piece, at);
    if (found < 0 || (index === 0 && found > 0)) return false;
    at = found + piece.length;
  }
  return pieces.length === 0 ? command === last : command.slice(at).endsWith(last);
}
