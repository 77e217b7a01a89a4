import type { Command } from "commander";
import type { Host } from "./host.ts";

/** A command's action hands its exit code to `finish`. */
export interface Cli {
  program: Command;
  host: Host;
  finish(exitCode: number): void;
}
