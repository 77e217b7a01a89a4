import type { Progress } from "@audit/core";
import type { Output } from "./host.ts";

const BAR_WIDTH = 24;
/** A task that ends sooner than this never shows a bar. */
const QUIET_MS = 200;
const REDRAW_MS = 80;
const CLEAR_LINE = "\r\u001b[2K";

/** A one-line bar that is drawn as the work advances, so that it moves even while the event loop is busy. */
export function progressBar(output: Output): Progress {
  return (label, total) => {
    let done = 0;
    let nextDraw = performance.now() + QUIET_MS;
    let isShown = false;
    return {
      advance(steps = 1) {
        done = Math.min(total, done + steps);
        if (performance.now() < nextDraw) return;
        nextDraw = performance.now() + REDRAW_MS;
        isShown = true;
        const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
        output.write(CLEAR_LINE + `${label} ${bar} ${done}/${total}`.slice(0, (output.columns || 80) - 1));
      },
      finish() {
        if (isShown) output.write(CLEAR_LINE);
      },
    };
  };
}
