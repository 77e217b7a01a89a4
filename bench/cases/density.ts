import { checkDensity } from "../../packages/permalink/src/index.ts";
import { type Result, timeCall } from "../measure.ts";

const MIN_MEGABYTES_PER_SECOND = 20;
/** Ten times the text may take this many times as long before growth stops counting as linear. */
const MAX_GROWTH = 13;

/** Headings, prose, lists, tables and code, with a permalink in two sections of three. */
function section(n: number): string {
  const link = `https://github.com/example/tide/blob/${n.toString(16).padStart(40, "0")}/src/part${n}.ts#L${n}-L${n + 9}`;
  return `## Part ${n}

The \`predict${n}\` function sums the harmonic constituents of a harbour → a height for each minute,
and **caches** the result until the station's constants change.${n % 3 ? ` See [the source](${link}).` : ""}

- Heights are in metres above chart datum.
- Times follow the harbour's zone,
  summer time included.

| Option | Default | Meaning |
|---|---|---|
| \`step\` | ${n} | Minutes between samples |

\`\`\`ts
const heights = predict${n}(station, { step: ${n} });
\`\`\`

A station with fewer than eight constituents is rejected, since its curve would be off by more than a metre.

`;
}

function corpus(files: number): { path: string; text: string }[] {
  return Array.from({ length: files }, (_, file) => ({
    path: `references/${file}.md`,
    text: Array.from({ length: 30 }, (_, n) => section(file * 30 + n)).join(""),
  }));
}

export async function run(): Promise<Result[]> {
  const timings = [300, 3000].map((files) => {
    const documents = corpus(files);
    const megabytes = documents.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
    return { megabytes, seconds: timeCall(() => checkDensity(documents)) };
  });
  const growth = (timings[1]?.seconds ?? 0) / (timings[0]?.seconds ?? 0);
  return [
    ...timings.map(({ megabytes, seconds }) => ({
      what: `checkDensity on ${megabytes.toFixed(1)} MB`,
      figure: `${(megabytes / seconds).toFixed(1)} MB/s`,
      bar: `${MIN_MEGABYTES_PER_SECOND} MB/s`,
      holds: megabytes / seconds >= MIN_MEGABYTES_PER_SECOND,
    })),
    {
      what: "time for ten times the text",
      figure: `×${growth.toFixed(1)}`,
      bar: `×${MAX_GROWTH}`,
      holds: growth <= MAX_GROWTH,
    },
  ];
}
