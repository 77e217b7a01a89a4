import { InputError, JsonDocument, type Place, type SourceText } from "@audit/core";
import { compareFigures, type Figure, findFigures } from "@audit/figures";
import * as z from "zod";
import type { Mention } from "../reading/statements.ts";
import { termsOf } from "../reading/terms.ts";

const schema = z.object({
  figures: z.array(
    z.looseObject({
      id: z.string(),
      value: z.union([z.number(), z.string()]),
      unit: z.string().nullish(),
      qualifier: z.string().nullish(),
    }),
  ),
});

export interface CanonicalFigure {
  id: string;
  /** As the registry writes it. */
  value: string;
  unitName: string;
  at: Place;
  /** `undefined` for a value that is no quantity. */
  figure: Figure | undefined;
  unit: string[];
  /** The words of its id that tell it from other figures of its unit. */
  marks: string[];
  /** The words of its qualifier, up to the first exclusion. */
  scope: string[];
}

const GENERIC = termsOf("count total number num amount value figure size share rate pct percent");

/** The figures of a `canonical-figures.json`. Throws an InputError for one that is corrupt. */
export function readCanonicalFigures(source: SourceText): CanonicalFigure[] {
  const json = new JsonDocument(source);
  return json.read(schema).figures.map(({ id, value, unit, qualifier }, index) => {
    const at = json.at(["figures", index, "value"]);
    if (value === "") throw new InputError(at, `'${id}' has no value`);
    const [figure] = findFigures(`${value} ${unit ?? ""}`);
    const unitTerms = figure && figure.end > String(value).length ? [] : termsOf(unit ?? "");
    const isTelling = (term: string): boolean => !GENERIC.includes(term) && !unitTerms.includes(term);
    const scope = termsOf(qualifier?.split(/\b(?:no|not|without|exclud\w+)\b/i, 1)[0] ?? "").filter(isTelling);
    const marks = termsOf(id.replaceAll("_", " ")).filter(isTelling);
    return { id, value: String(value), unitName: unit ?? "", at, figure, unit: unitTerms, marks, scope };
  });
}

export function agreesWith({ figure }: Pick<Mention, "figure">, canonical: CanonicalFigure): boolean {
  // The registry keeps bounds in its qualifier, so only the values are compared.
  const bare = ({ qualifier: _, ...rest }: Figure): Figure => rest;
  return canonical.figure !== undefined && compareFigures(bare(figure), bare(canonical.figure)) === "same";
}

const PART_OF_WHOLE =
  /\b(?:in|of|across|for|by|from|another|other|first|last|next|top|only|these|those|add\w*|open\w*|clos\w*|los[te]\w*)\s+$/i;

/** How sure it is that a figure in prose is the registered one. Its value alone never says so. */
export function linkOf(mention: Mention, canonical: CanonicalFigure): "sure" | "possible" | undefined {
  const { figure, noun, terms, index, statement } = mention;
  const { unit, marks, scope } = canonical;
  const near = terms.slice(Math.max(0, index - 6), index + 7);
  const isMarked = marks.length > 0 && marks.every((term) => near.includes(term));
  if (!canonical.figure || (figure.kind === "date") !== (canonical.figure.kind === "date")) return undefined;
  if (unit.length === 0) {
    if (!isMarked) return undefined;
    if (figure.kind !== canonical.figure.kind) return figure.low === canonical.figure.low ? "sure" : undefined;
    const alike = statement.mentions.filter((other) => other.figure.kind === figure.kind);
    return agreesWith(mention, canonical) || (alike.length === 1 && marks.length > 1) ? "sure" : "possible";
  }

  const names = noun.length > 0 ? noun : terms.slice(Math.max(0, index - 2), index);
  const isMarkedNoun = marks.length > 0 && marks.every((term) => names.includes(term));
  if (figure.kind !== canonical.figure.kind || figure.unit)
    return isMarkedNoun && figure.low === canonical.figure.low ? "sure" : undefined;
  if (!unit.includes(names.at(-1) ?? "") && !(isMarkedNoun && marks.length > 1)) return undefined;
  if (agreesWith(mention, canonical)) return "sure";

  const modifiers = noun.filter((term) => !unit.includes(term));
  const isPart = PART_OF_WHOLE.test(statement.text.slice(Math.max(0, figure.start - 16), figure.start));
  if (isPart || modifiers.some((term) => !marks.includes(term) && !scope.includes(term))) return undefined;
  if (marks.length > 0 && !isMarked) return undefined;
  // A count far from the registered one is more often a part of it than a mistake.
  const isClose = Math.abs(figure.low - canonical.figure.low) <= canonical.figure.low / 4;
  return isClose ? "sure" : "possible";
}
