import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, collect, withAuditFlags } from "../flags.ts";
import { runAudit } from "../run-audit.ts";

function thresholdValue(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%)?$/.exec(text) ?? [];
  const value = percent || Number(digits) > 1 ? Number(`${digits}e-2`) : Number(digits);
  if (!(value <= 1)) throw new InvalidArgumentError("Expected a share such as 0.8 or 80%.");
  return value;
}

export function addContextCommand({ program, host, finish }: Cli): void {
  const command = program
    .command("context")
    .description("audit a contextualizer: a navigator skill with its reference corpus")
    .argument("[name|path]", "an installed contextualizer's name without -context, or a folder")
    .option("--source <path>", "a local clone to verify permalinks against; can be repeated", collect)
    .option("--threshold <share>", "the bar for checks 7 and 8 (default: 80%)", thresholdValue)
    .option("--eval", "run the eval prompts through the API (check 8); this costs money");

  withAuditFlags(command).action(async (target: string | undefined, _flags: unknown, self: Command) => {
    const flags = self.optsWithGlobals<AuditFlags & { source?: string[]; threshold?: number; eval?: boolean }>();
    const context = {
      sources: flags.source,
      threshold: flags.threshold,
      eval: flags.eval,
      evalLimits: { model: flags.model, maxCost: flags.maxCost },
    };
    finish(
      await runAudit({ workflow: "context", targets: target ? [target] : [], context, offersFixes: true }, flags, host),
    );
  });
}
