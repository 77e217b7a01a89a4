import { execFileSync } from "node:child_process";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { generate, type Result, timeCli, within } from "../measure.ts";

const FILES = 20_000;
const COMMITS = 10_000;
const MEMORIES = 500;
const FIRST_COMMIT = Date.UTC(2025, 0, 1) / 1000;
const HOUR = 3600;

const pathOf = (n: number): string => `packages/part${n % 100}/src/area${n % 7}/module${n}.ts`;

function moduleText(n: number, revision = 0, name = `computeTotal${n}`): string {
  const steps = Array.from(
    { length: 12 },
    (_, step) => `  const step${step} = rates.lookUp(order.lines[${step}], ${n}) * order.quantity;\n`,
  );
  return `import { rates } from "../rates.ts";\n\nexport const REVISION_${n} = ${revision};\n\nexport function ${name}(order: Order): number {\n${steps.join("")}  return step11;\n}\n`;
}

const put = (path: string, text: string): string =>
  `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;

/** Memory `m` is written at commit `19m`, about modules `4m` to `4m + 3`. Later commits spoil three of its claims. */
function changesIn(commit: number): string {
  if (commit === 0) {
    const manifest = JSON.stringify({ scripts: { test: "vitest" }, dependencies: { zod: "^4.1.0" } });
    return (
      put("package.json", manifest) +
      Array.from({ length: FILES - 1 }, (_, n) => put(pathOf(n), moduleText(n))).join("")
    );
  }
  const busy = [commit, commit + COMMITS / 2].map((n) => 4 * MEMORIES + (n % (FILES - 1 - 4 * MEMORIES)));
  const routine = busy.map((n) => put(pathOf(n), moduleText(n, commit))).join("");
  const first = (4 * (commit - 400)) / 19;
  if (commit < 400 || (commit - 400) % 19 !== 0 || first >= 4 * MEMORIES) return routine;
  return [
    routine,
    `D ${pathOf(first)}\n${put(pathOf(first).replace("/src/", "/lib/"), moduleText(first, commit))}`,
    put(pathOf(first + 1), moduleText(first + 1, 0, `sumOrder${first + 1}`)),
    put(pathOf(first + 2), `// Rounds half up.\n\n${moduleText(first + 2)}`),
  ].join("");
}

function repository(): string {
  const folder = generate();
  const git = (args: string[], input?: string): unknown =>
    execFileSync("git", args, { cwd: folder, input, env: { PATH: process.env.PATH } });
  const commits = Array.from({ length: COMMITS }, (_, commit) => {
    const subject = `Change ${commit}`;
    return `commit refs/heads/main\ncommitter bench <bench@example.com> ${FIRST_COMMIT + commit * HOUR} +0000\ndata ${subject.length}\n${subject}\n${changesIn(commit)}`;
  });
  git(["init", "--quiet", "--initial-branch=main"]);
  git(["fast-import", "--quiet"], commits.join(""));
  git(["reset", "--quiet", "--hard"]);
  return folder;
}

function memoryText(m: number): string {
  const n = 4 * m;
  return `---
name: totals-${m}
description: How part ${m} computes totals
type: project
---

Totals start in \`${pathOf(n)}\`, which calls \`computeTotal${n + 1}()\` for each order.
\`computeTotal${n + 2}\` is at \`${pathOf(n + 2)}:5\`, and \`module${n + 3}.ts\` (19 lines) holds \`REVISION_${n + 3} = 0\`.

**Why:** We removed \`legacyTotal${m}()\` because it rounded twice. Input is validated with zod 4.1.

**How to apply:** Run \`npm test\` after a change, poll with \`waitForIdle${m}()\`, and keep notes in \`notes/part${m}.md\`.
`;
}

export async function run(): Promise<Result[]> {
  const code = repository();
  const store = ".claude/projects/shop/memory";
  const names = Array.from({ length: MEMORIES }, (_, m) => `totals-${m}.md`);
  const home = generate([
    [".claude/projects/shop/session.jsonl", `${JSON.stringify({ cwd: code })}\n`],
    [`${store}/MEMORY.md`, names.map((name) => `- [${name}](${name})\n`).join("")],
    ...names.map((name, m): [string, string] => [`${store}/${name}`, memoryText(m)]),
  ]);
  for (const [m, name] of names.entries())
    utimesSync(join(home, store, name), FIRST_COMMIT, FIRST_COMMIT + 19 * m * HOUR);

  const timing = timeCli(["memory"], code, home);
  const stale = timing.report.findings.filter(({ verdict }) => verdict === "STALE").length;
  return [
    within("500 memories, 20,000 files, 10,000 commits", timing, { seconds: 10, mebibytes: 400 }),
    {
      what: "stale claims found",
      figure: String(stale),
      bar: `the ${3 * MEMORIES} planted`,
      holds: stale === 3 * MEMORIES,
    },
  ];
}
