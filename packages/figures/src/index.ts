export { areComparable, type Comparison, compareFigures } from "./compare.ts";
export type { Figure } from "./figure.ts";
export { findFigures } from "./find.ts";
