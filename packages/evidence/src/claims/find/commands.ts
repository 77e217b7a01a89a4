import type { Mention, ScriptRunner, Statement } from "../claim.ts";
import { pathsIn } from "./paths.ts";

interface Word {
  text: string;
  start: number;
}

const SCOPE_FLAGS = [
  "-C",
  "--dir",
  "--directory",
  "--prefix",
  "--cwd",
  "--filter",
  "-F",
  "--workspace",
  "-w",
  "workspace",
];
const PACKAGE_MANAGER_VERBS = new Set(
  "add audit ci create dedupe dlx exec i info init install link list ls outdated pack publish remove rm store uninstall up update upgrade why workspaces x".split(
    " ",
  ),
);
/** Their arguments are made or destroyed, so they need not exist. */
const WRITERS = new Set(["mkdir", "touch", "rm", "rmdir", "mv", "tee", "echo", "git", "curl", "wget", "ssh", "scp"]);
const SCRIPT_NAME = /^[A-Za-z_][\w:./-]*$/;

/** The scripts and paths that a command line relies on. `start` is where the line is in the document. */
export function* commandsIn(statement: Statement, line: string, start: number): Generator<Mention> {
  let folder: string | undefined;
  for (const words of splitCommands(line, start)) {
    const [program, ...rest] = words;
    if (!program) continue;
    if (program.text === "cd") folder = rest[0]?.text;
    const scripts = scriptsOf(program, rest, folder);
    yield* scripts;
    if (WRITERS.has(program.text)) continue;

    for (const [index, word] of words.entries()) {
      const isOutput =
        /^(?:\d?>>?|-o|--out\S*)$/.test(words[index - 1]?.text ?? "") ||
        (program.text === "cp" && index === rest.length);
      if (isOutput || scripts.some(({ end }) => end === word.start + word.text.length)) continue;
      for (const mention of pathsIn(statement, word.text, word.start, true)) yield { ...mention, isTentative: true };
    }
  }
}

function splitCommands(line: string, offset: number): Word[][] {
  const commands: Word[][] = [[]];
  for (const { 0: text, index } of line.matchAll(/"[^"]{0,500}"|'[^']{0,500}'|&&|\|\|?|;|[^\s;|&]+/g)) {
    // A fence without a language may hold code, whose comments start with two slashes.
    if (text.startsWith("#") || /^\w*\/\/$/.test(text)) break;
    const current = commands.at(-1) as Word[];
    const quote = Number(/^["'].+["']$/.test(text));
    if (/^(?:&&|\|\|?|;)$/.test(text)) commands.push([]);
    else if (current.length > 0 || !/^(?:[$>%]|sudo|time|env|\w+=.*)$/.test(text)) {
      current.push({ text: quote ? text.slice(1, -1) : text, start: offset + index + quote });
    }
  }
  return commands;
}

function scriptsOf(program: Word, rest: Word[], folder: string | undefined): Mention[] {
  let scope = folder;
  const operands: Word[] = [];
  for (let index = 0; index < rest.length; index++) {
    const word = rest[index] as Word;
    const [flag = "", value] = word.text.split("=");
    if (word.text === "--") break;
    // To pnpm, `-w` is the workspace's root and takes no value.
    if (SCOPE_FLAGS.includes(flag) && !(flag === "-w" && program.text === "pnpm")) scope = value ?? rest[++index]?.text;
    else if (flag === "-f" || flag === "--file" || flag === "--justfile") return [];
    else if (!word.text.startsWith("-") && value === undefined) operands.push(word);
  }

  const script = (runner: ScriptRunner, word: Word | undefined, isTentative = false): Mention[] =>
    word && SCRIPT_NAME.test(word.text) && !/\.\w{1,4}$/.test(word.text)
      ? [
          {
            kind: "script",
            runner,
            name: word.text,
            scope,
            start: program.start,
            end: word.start + word.text.length,
            isTentative,
          },
        ]
      : [];
  const [verb, second] = operands;
  switch (program.text) {
    case "npm":
    case "pnpm":
    case "yarn":
    case "bun": {
      if (verb?.text === "run" || verb?.text === "run-script") return script("package", second);
      const isBuiltIn =
        program.text === "bun"
          ? /^(?:test|build)$/.test(verb?.text ?? "")
          : program.text === "npm" && !/^(?:test|start)$/.test(verb?.text ?? "");
      return isBuiltIn || PACKAGE_MANAGER_VERBS.has(verb?.text ?? "") ? [] : script("package", verb, true);
    }
    case "deno":
      return verb?.text === "task" ? script("package", second) : [];
    case "make":
      return operands.flatMap((target, index) =>
        script("make", target).map((found) =>
          index > 0 ? { ...found, start: target.start, isTentative: true } : found,
        ),
      );
    case "just":
      return script("just", verb);
    case "poetry":
    case "uv":
    case "pdm":
    case "hatch":
    case "pipenv":
      return verb?.text === "run" ? script("python", second, true) : [];
    case "poe":
      return script("python", verb);
    case "cargo": {
      const bin = rest.findIndex(({ text }) => text === "--bin" || text === "-p" || text === "--package");
      return script("cargo", bin < 0 ? verb : rest[bin + 1], true);
    }
    default:
      return [];
  }
}

/** Commands written without backticks. "make sure" has the shape too, so a target needs "run" before it. */
export function* plainCommandsIn(statement: Statement): Generator<Mention> {
  const pattern = /\b(?:(?:npm|pnpm|yarn|bun) run|(?<=\b[Rr]un )(?:make|just|pnpm|yarn)) [A-Za-z](?:[\w:-]{0,80}\w)?/g;
  for (const { 0: line, index } of statement.prose.matchAll(pattern)) {
    for (const mention of commandsIn(statement, line, statement.start + index)) yield { ...mention, isTentative: true };
  }
}
