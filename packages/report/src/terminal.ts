import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import picocolors from "picocolors";
import { printable } from "./printable.ts";

export interface TerminalOptions {
  /** Default false. The host decides, since only it knows about NO_COLOR and pipes. */
  color?: boolean;
  /** In columns. Default 100. */
  width?: number;
  /** Show every repeat and every detail section. */
  verbose?: boolean;
  /** The reader's folder, with forward slashes. A report whose paths start elsewhere then says where. */
  cwd?: string;
}

export interface Terminal {
  paint: ReturnType<typeof picocolors.createColors>;
  width: number;
  verbose: boolean;
}

export function terminalOf({ color = false, width = 100, verbose = false }: TerminalOptions): Terminal {
  return { paint: picocolors.createColors(color), width: Math.max(40, width), verbose };
}

export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A break can bring a workflow command to the start of a line, so each line is made printable again. */
export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width).split("\n").map(printable);
}
