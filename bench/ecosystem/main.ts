// `npm run ecosystem -- <command>` audits public repositories. See README.md.
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { groupBy } from "../../packages/core/src/index.ts";
import { checkout } from "./checkout.ts";
import { keyOf, type Repository, readLabels, readRepositories } from "./data.ts";
import { describe, headline } from "./describe.ts";
import { sampleFiles } from "./record.ts";
import { blankLabels, drawSample } from "./sample.ts";
import { scoreLabels } from "./score.ts";
import { type Found, openBuild, survey } from "./survey.ts";

const USAGE = "expected run, diff OTHER/dist/audit.js, sample or score [LABELS.json]; see bench/ecosystem/README.md";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function readArguments() {
  return parseArgs({
    allowPositionals: true,
    options: {
      list: { type: "string", default: beside("repositories.json") },
      bin: { type: "string", default: beside("../../apps/cli/dist/audit.js") },
      cache: { type: "string", default: join(homedir(), ".cache", "audit-ecosystem") },
      repository: { type: "string", multiple: true },
      "held-out": { type: "boolean", default: false },
      tuned: { type: "boolean", default: false },
      "half-code": { type: "boolean", default: false },
      seed: { type: "string", default: "1" },
      size: { type: "string", default: "100" },
      "per-repository": { type: "string", default: "10" },
      context: { type: "string", default: "4" },
      labels: { type: "string" },
    },
  });
}

type Flags = ReturnType<typeof readArguments>["values"];

function wholeNumber(flags: Flags, name: "size" | "per-repository" | "context"): number {
  if (!/^\d+$/.test(flags[name])) throw new Error(`--${name} takes a whole number, not ${flags[name]}`);
  return Number(flags[name]);
}

function chooseRepositories(flags: Flags): Repository[] {
  const listed = readRepositories(flags.list);
  const unknown = flags.repository?.find((wanted) => !listed.some(({ name }) => name === wanted));
  if (unknown) throw new Error(`${flags.list}: ${unknown} is not listed`);
  const chosen = listed.filter(
    ({ name, set }) =>
      (flags.repository?.includes(name) ?? true) && !(set === "tuned" ? flags["held-out"] : flags.tuned),
  );
  if (chosen.length === 0) throw new Error(`${flags.list}: no repository matches`);
  return chosen;
}

/** Each repository's findings. One that fails is named and left out, and the run ends with 2. */
function surveyAll(bin: string, flags: Flags): Map<string, Found[]> {
  const build = openBuild(resolve(bin));
  const clones = process.env.AUDIT_CLONES;
  const folders = { cache: resolve(flags.cache), clones: clones && resolve(clones) };
  const found = new Map<string, Found[]>();
  for (const repository of chooseRepositories(flags)) {
    const { name, set } = repository;
    try {
      const { findings, errors, seconds } = survey(build, name, checkout(repository, folders));
      console.error(`${name} (${set}): ${findings.length} found in ${seconds.toFixed(1)} s`);
      found.set(name, findings);
      for (const error of errors) fail(`${name}: ${error}`);
    } catch (error) {
      fail(`${name}: ${(error as Error).message}`);
    }
  }
  return found;
}

function fail(message: string): void {
  console.error(`ecosystem: ${message}`);
  process.exitCode = 2;
}

function run(flags: Flags): void {
  const findings = [...surveyAll(flags.bin, flags).values()].flat();
  const rules = [...groupBy(findings, ({ rule }) => rule)].sort(([, a], [, b]) => b.length - a.length);
  for (const [rule, found] of rules) {
    console.log(`${rule}: ${found.length} in ${new Set(found.map(({ repository }) => repository)).size}`);
  }
  console.log(`total: ${findings.length}`);
}

function diff(flags: Flags, otherBin: string): void {
  const before = surveyAll(otherBin, flags);
  const after = surveyAll(flags.bin, flags);
  const onlyIn = (one: Map<string, Found[]>, other: Map<string, Found[]>): Found[] => {
    const known = new Set([...other.values()].flat().map(keyOf));
    return [...one.values()].flat().filter((finding) => other.has(finding.repository) && !known.has(keyOf(finding)));
  };
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  for (const finding of gained) console.log(`+ ${headline(finding)}`);
  for (const finding of lost) console.log(`- ${headline(finding)}`);
  console.log(`${gained.length} gained, ${lost.length} lost`);
}

/** Repositories, and how many findings to draw from them. */
interface Pool {
  kind?: Repository["kind"];
  repositories: Repository[];
  size: number;
}

/** A half that runs short is not filled from the other, which would change what the sample stands for. */
function halves(flags: Flags, size: number): Pool[] {
  const chosen = chooseRepositories(flags);
  const unsorted = chosen.find(({ kind }) => !kind);
  if (unsorted) throw new Error(`${flags.list}: --half-code needs the kind of ${unsorted.name}`);
  const pool = (kind: Repository["kind"], size: number): Pool => ({
    kind,
    size,
    repositories: chosen.filter((repository) => repository.kind === kind),
  });
  return [pool("code", Math.ceil(size / 2)), pool("collection", Math.floor(size / 2))];
}

function sample(flags: Flags): void {
  const draw = {
    seed: flags.seed,
    size: wholeNumber(flags, "size"),
    perRepository: wholeNumber(flags, "per-repository"),
  };
  const reach = wholeNumber(flags, "context");
  const pools = flags["half-code"]
    ? halves(flags, draw.size)
    : [{ repositories: chooseRepositories(flags), size: draw.size }];
  const found = surveyAll(flags.bin, flags);
  const draws = pools.map(({ kind, repositories, size }: Pool) => {
    const findings = repositories.flatMap(({ name }) => found.get(name) ?? []);
    const drawn = drawSample(findings, { ...draw, size });
    const summary = `${drawn.length} drawn from ${findings.length}, with seed ${draw.seed}`;
    return { drawn, summary: kind ? `${kind}: ${summary}` : summary };
  });
  const drawn = draws.flatMap(({ drawn }) => drawn);
  for (const [index, finding] of drawn.entries()) console.log(`${index + 1}. ${describe(finding, reach)}`);
  for (const { summary } of draws) console.log(summary);
  // Labels are slow to make, so a file of them is never overwritten.
  if (flags.labels) writeFileSync(flags.labels, blankLabels(drawn, draw), { flag: "wx" });
}

function score(path = sampleFiles(beside("labels")).at(-1)): void {
  if (!path) throw new Error(`${beside("labels")}: no sample is there`);
  const { holds, lines } = scoreLabels(readLabels(path));
  console.log(lines.join("\n"));
  if (!holds) process.exitCode = 1;
}

try {
  const { values: flags, positionals } = readArguments();
  const [command = "run", path, ...extra] = positionals;
  if (command === "run" && !path) run(flags);
  else if (command === "sample" && !path) sample(flags);
  else if (command === "diff" && path && extra.length === 0) diff(flags, path);
  else if (command === "score" && extra.length === 0) score(path);
  else fail(USAGE);
} catch (error) {
  fail((error as Error).message);
}
