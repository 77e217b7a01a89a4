export interface Measure {
  name: string;
  dimension: string;
  /** In the smallest unit of its dimension that converts exactly. */
  size: number;
}

/** By dimension: a size, then the spellings with the name first. A month is no fixed number of days. */
const TABLE: Record<string, [number, string][]> = {
  duration: [
    [0.001, "millisecond ms"],
    [1, "second sec s"],
    [60, "minute min"],
    [3600, "hour hr h"],
    [86_400, "day"],
    [604_800, "week wk"],
  ],
  calendar: [
    [1, "month mo"],
    [12, "year yr"],
    [120, "decade"],
  ],
  length: [
    [1, "millimetre millimeter mm"],
    [10, "centimetre centimeter cm"],
    [1000, "metre meter m"],
    [1e6, "kilometre kilometer km"],
    [25.4, "inch inches"],
    [304.8, "foot feet ft"],
    [1_609_344, "mile mi"],
  ],
  mass: [
    [0.001, "milligram mg"],
    [1, "gram g"],
    [1000, "kilogram kilo kg"],
    [1e6, "tonne ton"],
    [453.59237, "lb"],
  ],
  volume: [
    [1, "millilitre milliliter ml"],
    [1000, "litre liter"],
  ],
  data: [
    [1, "byte"],
    [1e3, "kilobyte kb"],
    [1e6, "megabyte mb"],
    [1e9, "gigabyte gb"],
    [1e12, "terabyte tb"],
  ],
  power: [
    [1, "watt"],
    [1e3, "kilowatt kw"],
    [1e6, "megawatt mw"],
    [1e9, "gigawatt gw"],
  ],
  energy: [
    [1, "kwh"],
    [1e3, "mwh"],
    [1e6, "gwh"],
    [1e9, "twh"],
  ],
  speed: [
    [1, "kph"],
    [1.609344, "mph"],
  ],
  celsius: [[1, "°c"]],
  fahrenheit: [[1, "°f"]],
  pixels: [[1, "pixel px"]],
};

const MEASURES = new Map<string, Measure>(
  Object.entries(TABLE).flatMap(([dimension, units]) =>
    units.flatMap(([size, spellings]) => {
      const words = spellings.split(" ");
      return words.map((word) => [word, { name: words[0] as string, dimension, size }] as const);
    }),
  ),
);

export function measureOf(word = ""): Measure | undefined {
  const lower = word.toLowerCase();
  return MEASURES.get(lower) ?? (lower.length > 2 ? MEASURES.get(lower.replace(/s$/, "")) : undefined);
}

const CODES = "USD|EUR|GBP|JPY|CNY|INR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|BRL|HKD|SGD";
const SIGNS: Record<string, string> = {
  $: "USD",
  US$: "USD",
  C$: "CAD",
  A$: "AUD",
  NZ$: "NZD",
  HK$: "HKD",
  R$: "BRL",
  "€": "EUR",
  "£": "GBP",
  "¥": "JPY",
  "₹": "INR",
};
const NAMES: Record<string, string> = { dollar: "USD", euro: "EUR", pound: "GBP", yen: "JPY", rupee: "INR" };

export const CURRENCY_BEFORE = `(?:US|NZ|HK|[CAR])?\\$|[€£¥₹]|(?:${CODES})(?=\\s?\\d)`;
export const CURRENCY_AFTER = `[€£](?!\\s?\\d)|(?:${CODES}|(?:${Object.keys(NAMES).join("|")})s?)\\b`;

export function currencyOf(written: string): string {
  return SIGNS[written] ?? NAMES[written.toLowerCase().replace(/s$/, "")] ?? written.toUpperCase();
}
