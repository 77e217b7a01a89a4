import type Anthropic from "@anthropic-ai/sdk";
import { maskSecrets } from "@audit/core";
import { type ApiOptions, failureOf, openClient } from "./backends/api.ts";
import type { Usage } from "./models.ts";

export interface Conversation {
  system: string;
  prompt: string;
  tool: Anthropic.Tool;
  /** Runs the tool. Its result is masked before it is sent. */
  call(input: unknown): { text: string; isError: boolean };
  maxToolTurns: number;
  maxTokens: number;
  /** For the whole conversation. */
  timeoutMs: number;
}

export interface Transcript {
  /** The model's last words. */
  text: string;
  usage: Usage;
  error?: { kind: "per-prompt-timeout" | "tool-turn-cap-exceeded" | "api-error"; detail: string };
}

/** Lets a model answer one prompt with the help of one tool. It never throws for the model's or the API's failure. */
export async function converse(conversation: Conversation, options: ApiOptions): Promise<Transcript> {
  const { system, prompt, tool, call, maxToolTurns, maxTokens, timeoutMs } = conversation;
  const client = await openClient(options);
  const signal = AbortSignal.timeout(timeoutMs);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: maskSecrets(prompt) }];
  const usage = { input: 0, output: 0 };
  const failed = (kind: NonNullable<Transcript["error"]>["kind"], detail: string): Transcript => ({
    text: "",
    usage,
    error: { kind, detail },
  });

  try {
    for (let turns = 0; ; turns++) {
      const request = {
        model: options.model,
        max_tokens: maxTokens,
        system: maskSecrets(system),
        tools: [tool],
        messages,
      };
      const { content, stop_reason, usage: used } = await client.messages.create(request, { signal });
      usage.input += used.input_tokens;
      usage.output += used.output_tokens;
      if (stop_reason === "schema_enforcement_failed")
        return failed("api-error", "the reply did not fit the tool's schema");
      if (stop_reason !== "tool_use")
        return { text: content.map((block) => (block.type === "text" ? block.text : "")).join(""), usage };
      if (turns === maxToolTurns) return failed("tool-turn-cap-exceeded", `more than ${maxToolTurns} tool turns`);

      const results = content.flatMap((block): Anthropic.ToolResultBlockParam[] => {
        if (block.type !== "tool_use") return [];
        const { text, isError } =
          block.name === tool.name ? call(block.input) : { text: "ERROR: no such tool", isError: true };
        return [{ type: "tool_result", tool_use_id: block.id, content: maskSecrets(text), is_error: isError }];
      });
      messages.push({ role: "assistant", content }, { role: "user", content: results });
    }
  } catch (error) {
    return signal.aborted ? failed("per-prompt-timeout", "timed out") : failed("api-error", failureOf(error).failure);
  }
}
