import { Option } from "commander";
import type { Cli } from "../cli.ts";
import { surroundingsOf } from "../host.ts";
import { version } from "../version.ts";

export function addLspCommand({ program, host }: Cli): void {
  program
    .command("lsp")
    .description("run the language server on standard input and output")
    // Editors add these unasked.
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <pid>").hideHelp())
    .action(async () => {
      const { serveLsp } = await import("@audit/lsp");
      const { home, env } = surroundingsOf(host);
      serveLsp({ input: host.stdin, output: host.stdout, version: version(), home, env });
    });
}
