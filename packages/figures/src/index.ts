export { areComparable, type Comparison, compareFigures } from "./compare.ts";
export type { DateParts, Figure, FigureKind, Qualifier } from "./figure.ts";
export { findFigures } from "./find.ts";
