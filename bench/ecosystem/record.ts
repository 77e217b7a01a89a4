import { readdirSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../packages/core/src/index.ts";
import { keyOf, type Label, readLabels } from "./data.ts";

export interface Tally {
  labelled: number;
  real: number;
  harmless: number;
  false: number;
}

export function tally(labels: readonly Label[]): Tally {
  const count = (wanted: Label["label"]): number => labels.filter(({ label }) => label === wanted).length;
  return { labelled: labels.length, real: count("real"), harmless: count("style"), false: count("false") };
}

/** The label files of a folder, oldest first, since their names are numbered. */
export function sampleFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => join(folder, name));
}

/** Each labelled rule's tally over a folder of samples. A finding that was drawn twice counts once, by its later label. */
export function readRecords(folder: string): Map<string, Tally> {
  const labels = sampleFiles(folder).flatMap(readLabels);
  const latest = new Map(labels.map((label) => [keyOf(label), label]));
  return new Map([...groupBy(latest.values(), ({ rule }) => rule)].map(([rule, own]) => [rule, tally(own)]));
}
