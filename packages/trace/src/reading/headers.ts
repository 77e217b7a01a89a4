import { type Figure, findFigures } from "@audit/figures";

/** One of the unit that a column's header gives in brackets: `Revenue ($M)`, `Share (%)`, `Length (km)`. */
export function unitOfHeader(header: string): Figure | undefined {
  const [, currency = "", rest] = /\(\s*(?:in\s+)?([$€£¥₹]|[A-Z]{3}\b)?\s*([^()\d]{0,20}?)\s*\)/.exec(header) ?? [];
  if (rest === undefined) return undefined;
  const [unit] = findFigures(`${currency}1${rest.length > 2 ? " " : ""}${rest.replace(/(?<=ion|and)s$/, "")}`);
  return unit && unit.text !== "1" ? unit : undefined;
}

/** A cell's bare number, in its column's unit. */
export function inUnit(figure: Figure, unit: Figure | undefined): Figure {
  if (!unit || figure.kind !== "number" || figure.unit || /\p{L}/u.test(figure.text)) return figure;
  const [low = 0, high = 0, step = 1] = [figure.low, figure.high, figure.step].map((value) =>
    Number((value * unit.low).toPrecision(14)),
  );
  return { ...figure, low, high, step, kind: unit.kind, ...(unit.unit && { unit: unit.unit }) };
}
