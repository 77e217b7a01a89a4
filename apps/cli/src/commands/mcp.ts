import type { Cli } from "../cli.ts";
import { surroundingsOf } from "../host.ts";
import { version } from "../version.ts";

export function addMcpCommand({ program, host }: Cli): void {
  program
    .command("mcp")
    .description("run the read-only MCP server on standard input and output")
    .argument("[root...]", "the folders that it may read (default: the current folder)")
    .action(async (roots: string[]) => {
      const { serveMcp } = await import("@audit/mcp");
      serveMcp({ ...surroundingsOf(host), roots, input: host.stdin, output: host.stdout, version: version() });
    });
}
