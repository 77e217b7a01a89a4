// Whether the host lets a skill's inline shell run without asking.
import {
  HARMLESS_VARIABLE,
  NEEDS_EXACT_RULE,
  READ_ONLY_COMMANDS,
  READ_ONLY_GIT_COMMANDS,
  READING_GIT_FORMS,
  WRAPPERS,
  WRITING_OPTIONS,
} from "../facts/shell-commands.ts";
import { toolRulesOf } from "../frontmatter/tool-rules.ts";
import type { Skill } from "./skill.ts";

export interface Unapproved {
  /** A simple command. */
  part: string;
  /** The rule that would allow it. */
  grant: string;
}

const KEYWORDS = /^(?:(?:if|then|else|elif|fi|do|done|while|until|[!{}()])(?:\s+|$))+/;
const ASSIGNMENT = /^(\w+)=(?:"[^"]*"|'[^']*'|\S)*\s*/;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED_OR_REDIRECTION = /"[^"]*"|'[^']*'|\\.|\[\[.*|\(\(.*|[\d&]?>>?\s*((?:"[^"]*"|'[^']*'|[^\s&()<>])+)/g;
const XARGS_OPTIONS = /^(?:-[EILPdns] \S+ |-\S+ )*/;
const RUNS_OTHERS = /^(?:(?:ba|z)?sh|command|env|eval|exec|node|perl|python3?|ruby|sudo|xargs) /;

const unquoted = (text: string): string => text.replace(/["']/g, "");

/** The simple commands of a shell line that neither a grant covers nor the host takes for read-only. */
export function unapprovedParts(command: string, skill: Skill): Unapproved[] {
  const own = toolRulesOf(skill).filter(({ key }) => key === "allowed-tools");
  const rules = [...own.map(({ written }) => written), ...skill.projectGrants];
  const grants = rules
    .flatMap((rule) => /^(?:Bash|PowerShell)(?:\((.*)\))?$/s.exec(rule)?.slice(1) ?? [])
    .map((grant = "*") => unquoted(grant));
  const mayEdit = rules.some((rule) => /^(?:Edit|Write)\b/.test(rule));
  const isGrantedWhole = (text: string): boolean => grants.some((grant) => grant === "*" || grant === unquoted(text));
  const isGranted = (text: string): boolean =>
    isGrantedWhole(text) ||
    (!NEEDS_EXACT_RULE.test(text) && grants.some((grant) => matchesRule(unquoted(text), grant)));
  if (isGrantedWhole(command.trim())) return [];

  return simpleCommands(command).flatMap((part): Unapproved[] => {
    if (isGrantedWhole(part)) return [];
    const compared = unwrapped(part, (variable) => HARMLESS_VARIABLE.test(variable));
    const bare = unwrapped(part, () => true);
    if (bare && !isReadOnly(bare) && !isGranted(part) && !isGranted(compared))
      return [{ part, grant: grantFor(compared, command) }];
    // A rule for the command does not cover the file that it is redirected to.
    const file = mayEdit ? undefined : writtenFile(part);
    return file ? [{ part, grant: `Edit(${file.replace(/^\//, "//")})` }] : [];
  });
}

/**
 * Models the host's own splitting, so `commandsOf` of @audit/code will not do. The host compares each part with its
 * rules as written, with the assignments and the `env` or `sudo` that a reader of commands drops.
 */
function simpleCommands(command: string): string[] {
  const uncommented = command.replace(/^[ \t]*#.*/gm, "");
  const parts = uncommented.replace(/\\\n/g, " ").match(/(?:"[^"]*"|'[^']*'|\d?>&\d|&>|\\.|[^;&|\n"'])+/g) ?? [];
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^\w+=\$\(|^\(|\)$/g, "")
        .replace(KEYWORDS, "")
        .replace(/(?<!\s)\s*(?:\d?>>?|&>)\s*(?:&\d|\/dev\/null)/g, ""),
    )
    .filter((part) => part !== "" && !/^(?:#|for |case |esac)/.test(part));
}

/** A command without its wrappers, and without the leading assignments to variables that `isSkipped`. */
function unwrapped(part: string, isSkipped: (variable: string) => boolean): string {
  for (let rest = part; ; ) {
    const [assignment, variable] = ASSIGNMENT.exec(rest) ?? [];
    const prefix =
      variable && isSkipped(variable) ? assignment : WRAPPERS.map((wrapper) => wrapper.exec(rest)?.[0]).find(Boolean);
    if (!prefix) return rest;
    rest = rest.slice(prefix.length).trimStart();
  }
}

function writtenFile(part: string): string | undefined {
  const targets = Array.from(part.matchAll(QUOTED_OR_REDIRECTION), ([, target = ""]) => unquoted(target));
  return targets.find((target) => target !== "" && !target.startsWith("/dev/"));
}

function isReadOnly(part: string): boolean {
  const command = part.replace(QUOTED_OR_REDIRECTION, (text, target) => (target ? "" : text));
  const [program = "", ...args] = command.match(WORD) ?? [];
  if (program === "xargs") return isReadOnly(args.join(" ").replace(XARGS_OPTIONS, ""));
  if (program === "git") {
    const at = args.findIndex((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-C");
    const name = args[at] ?? "";
    if (READ_ONLY_GIT_COMMANDS.includes(name) || READING_GIT_FORMS.get(name)?.test(args.slice(at + 1).join(" ")))
      return true;
  }
  if (READ_ONLY_COMMANDS.includes(program)) return !args.some((arg) => WRITING_OPTIONS.get(program)?.test(arg));
  return program === "read" || /^(?:--version|-v|--help)$/.test(args.join(" "));
}

function grantFor(part: string, line: string): string {
  // A program that a substitution works out has no name to grant, so only the whole line will do.
  if (part.startsWith("$(")) return `Bash(${line.trim()})`;
  // A wildcard after a program that runs others would allow every command.
  const isExact = RUNS_OTHERS.test(part) || NEEDS_EXACT_RULE.test(part) || ASSIGNMENT.test(part);
  return isExact ? `Bash(${part})` : `Bash(${/^\S+(?: [a-z][\w-]*)?/.exec(part)?.[0]} *)`;
}

/** `*` stands for anything. A final ` *` or `:*` also stands for nothing, but never for the rest of a word. */
function matchesRule(command: string, rule: string): boolean {
  const stem = rule.replace(/[: ]\*$/, "");
  if (stem === rule) return matchesWildcards(command, rule);
  return matchesWildcards(command, stem) || matchesWildcards(command, `${stem} *`);
}

function matchesWildcards(command: string, pattern: string): boolean {
  const pieces = pattern.split("*");
  const last = pieces.pop() ?? "";
  let at = 0;
  for (const [index, piece] of pieces.entries()) {
    const found = command.indexOf(piece, at);
    if (found < 0 || (index === 0 && found > 0)) return false;
    at = found + piece.length;
  }
  return pieces.length === 0 ? command === last : command.slice(at).endsWith(last);
}
