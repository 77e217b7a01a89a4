// Which script of a manifest a command asks for.
import type { Span } from "@audit/core";
import type { ScriptRunner } from "./manifests.ts";
import type { Command, Word } from "./shell.ts";

export interface ScriptCall extends Span {
  runner: ScriptRunner;
  name: string;
  /** The folder or package that it is run in. */
  folder: string | undefined;
  /** False where the runner would also take the name for an installed program or a command of its own. */
  isSure: boolean;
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
const BUILT_IN =
  /^(?:add|audit|ci|create|dedupe|dlx|exec|i|info|init|install|link|list|ls|outdated|pack|publish|remove|rm|store|uninstall|up|update|upgrade|why|workspaces|x)$/;
const SCRIPT_NAME = /^(?!.*\.\w{1,4}$)[A-Za-z_][\w:./-]*$/;

/** The scripts that the commands of one line run. */
export function* scriptsRunBy(commands: readonly Command[]): Generator<ScriptCall> {
  let folder: string | undefined;
  for (const {
    words: [program, ...rest],
  } of commands) {
    if (program?.value === "cd") folder = rest[0]?.value;
    else if (program) yield* callsOf(program, rest, folder);
  }
}

function callsOf(program: Word, rest: readonly Word[], current: string | undefined): ScriptCall[] {
  let folder = current;
  const operands: Word[] = [];
  for (let index = 0; index < rest.length && rest[index]?.value !== "--"; index++) {
    const word = rest[index] as Word;
    const [flag = "", value] = word.value.split("=");
    // To pnpm, `-w` is the workspace's root and takes no value.
    if (SCOPE_FLAGS.includes(flag) && !(flag === "-w" && program.value === "pnpm"))
      folder = value ?? rest[++index]?.value;
    else if (flag === "-f" || flag === "--file" || flag === "--justfile") return [];
    else if (!flag.startsWith("-") && value === undefined) operands.push(word);
  }

  const call = (runner: ScriptRunner, word: Word | undefined, isSure = true, { start } = program): ScriptCall[] =>
    word && SCRIPT_NAME.test(word.value) ? [{ runner, name: word.value, folder, start, end: word.end, isSure }] : [];
  const [first, second] = operands;
  const verb = first?.value ?? "";
  switch (program.value) {
    case "npm":
    case "pnpm":
    case "yarn":
    case "bun": {
      if (verb === "run" || verb === "run-script") return call("package", second);
      const isBuiltIn =
        program.value === "bun"
          ? /^(?:test|build)$/.test(verb)
          : program.value === "npm" && !/^(?:test|start)$/.test(verb);
      return isBuiltIn || BUILT_IN.test(verb) ? [] : call("package", first, false);
    }
    case "deno":
      return verb === "task" ? call("package", second) : [];
    case "make":
      return operands.flatMap((target, index) => call("make", target, index === 0, index === 0 ? program : target));
    case "just":
      return call("just", first);
    case "poetry":
    case "uv":
    case "pdm":
    case "hatch":
    case "pipenv":
      return verb === "run" ? call("python", second, false) : [];
    case "poe":
      return call("python", first);
    case "cargo": {
      const flag = rest.findIndex(({ value }) => value === "--bin" || value === "-p" || value === "--package");
      return call("cargo", flag < 0 ? first : rest[flag + 1], false);
    }
    default:
      return [];
  }
}
