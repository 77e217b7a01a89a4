// Drawn with SVG attributes, because the page's policy allows no inline styles.
import { html, type Markup } from "./markup.ts";

const round = (value: number): number => Math.round(value * 10) / 10;

export function ring(score: number | undefined, tone: string): Markup {
  const label = score === undefined ? "No score" : `Score ${score} of 100`;
  const arc = html`<circle class="arc" cx="24" cy="24" r="21" pathLength="100" stroke-dasharray="${score} 100" transform="rotate(-90 24 24)"/>`;
  return html`<svg class="ring ${tone}" viewBox="0 0 48 48" role="img" aria-label="${label}">
    <circle cx="24" cy="24" r="21"/>${Boolean(score) && arc}<text x="24" y="24.5">${score ?? "–"}</text></svg>`;
}

/** Shares of a whole, side by side. The numbers are always in the text beside it. */
export function bar(shares: readonly { value: number; tone: string }[], whole: number): Markup {
  let start = 0;
  const parts = shares.map(({ value, tone }) => {
    const [x, width] = [start, whole > 0 ? (100 * value) / whole : 0];
    start += width;
    return html`<rect class="${tone}" x="${round(x)}%" width="${round(width)}%" height="100%"/>`;
  });
  return html`<svg class="bar" aria-hidden="true">${parts}</svg>`;
}

/** Two or more scores, oldest first, on a scale from 0 to 100. */
export function sparkline(scores: readonly number[]): Markup {
  const points = scores.map((score, index) => [
    round(3 + (66 * index) / (scores.length - 1)),
    round(27 - score * 0.24),
  ]);
  const [x, y] = points.at(-1) ?? [];
  return html`<svg class="spark" viewBox="0 0 72 30" role="img" aria-label="Recorded scores: ${scores.join(", ")}">
    <polyline points="${points.join(" ")}"/><circle cx="${x}" cy="${y}" r="2.5"/></svg>`;
}

/** Shares stacked from the bottom, in a column whose full height is `whole`. */
export function column(shares: readonly { value: number; tone: string }[], whole: number): Markup {
  let top = 100;
  const parts = shares.map(({ value, tone }) => {
    const height = whole > 0 ? (100 * value) / whole : 0;
    top -= height;
    return html`<rect class="${tone}" y="${round(top)}%" width="100%" height="${round(height)}%"/>`;
  });
  return html`<svg class="column" aria-hidden="true">${parts}</svg>`;
}
