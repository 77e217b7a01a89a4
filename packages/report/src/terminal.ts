import picocolors from "picocolors";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface TerminalOptions {
  /** Default false. The host decides, since only it knows about NO_COLOR and pipes. */
  color?: boolean;
  /** In columns. Default 100. */
  width?: number;
  /** Show every repeat and every detail section. */
  verbose?: boolean;
}

export interface Terminal {
  paint: ReturnType<typeof picocolors.createColors>;
  width: number;
  verbose: boolean;
}

export function terminalOf({ color = false, width = 100, verbose = false }: TerminalOptions): Terminal {
  return { paint: picocolors.createColors(color), width: Math.max(40, width), verbose };
}

// Controls could move the cursor or start a line of their own, and direction marks could reorder what is shown.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Audited text made safe to print. Each character stays one character, so that columns still hold. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => ("\t\r\n".includes(character) ? " " : "\ufffd"));
}

export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width).split("\n");
}
