// This runs after every edit, so it loads nothing more until the file could be an agent's.
import { text } from "node:stream/consumers";
import type { Cli } from "../cli.ts";
import type { Host } from "../host.ts";

const AGENT_EXTENSION = /\.(?:mdc?|json|cursorrules)$/i;

interface HookEvent {
  cwd?: unknown;
  hook_event_name?: unknown;
  tool_input?: { file_path?: unknown } | null;
}

async function readEvent({ stdin }: Host): Promise<HookEvent> {
  if (stdin.isTTY) throw new Error("hook reads a PostToolUse event as JSON from standard input.");
  const input = await text(stdin);
  if (!input.trimStart().startsWith("{")) throw new Error("the hook's input: expected a JSON object");
  try {
    return JSON.parse(input);
  } catch (error) {
    throw new Error(`the hook's input: not valid JSON: ${(error as Error).message}`);
  }
}

/** Answers the event on stdin. It never returns 2, which Claude Code would take as an order to block. */
export async function runHook(host: Host): Promise<number> {
  try {
    const { cwd, hook_event_name: event = "PostToolUse", tool_input: input } = await readEvent(host);
    const file = input?.file_path;
    if (event !== "PostToolUse" || typeof file !== "string" || !AGENT_EXTENSION.test(file)) return 0;
    const { answerEdit } = await import("./hook-answer.ts");
    await answerEdit(file, typeof cwd === "string" && cwd ? { ...host, cwd } : host);
    return 0;
  } catch (error) {
    (await import("./hook-answer.ts")).reportFailure(error, host);
    return 1;
  }
}

export function addHookCommand({ program, host, finish }: Cli): void {
  program
    .command("hook")
    .description("as Claude Code's PostToolUse hook, audit the agent file that was just edited")
    .exitOverride((error) => {
      throw Object.assign(error, { isForHook: true });
    })
    .action(async () => finish(await runHook(host)));
}
