import { execFileSync } from "node:child_process";
import { Editor } from "../../apps/lsp/test/editor.ts";
import { generate, type Result } from "../measure.ts";

const SKILLS = 500;
const MODULES = 1000;
const EDITS = 60;
const BAR_MS = 50;

function skill(n: number): string {
  const step = (index: number): string => `## Step ${index}

Read \`src/part${index}.ts\`, compare it with [the format](references/format.md#fields), and note each **difference**.

- Keep one line for each change.
- Run \`\${CLAUDE_SKILL_DIR}/scripts/notes.py\` with Python when the list is long.

`;
  const steps = Array.from({ length: 12 }, (_, index) => step(index + 10)).join("");
  return `---\nname: notes-${n}\ndescription: Formats the notes of product ${n}. Use when asked for them.\n---\n\n# Notes\n\n${steps}`;
}

const INSTRUCTIONS = `# Shop\n\n${Array.from(
  { length: 40 },
  (_, n) => `- \`src/part${n + 10}.ts\` defines \`priceOf${n + 10}()\`. Test it with \`npm run test\`.\n`,
).join("")}`;

function* files(skillsFolder: string): Generator<[string, string]> {
  yield ["CLAUDE.md", INSTRUCTIONS];
  yield ["audit.config.json", '{ "schemaVersion": 1, "rules": { "dead-anchor": "low" } }\n'];
  yield ["package.json", '{ "scripts": { "test": "vitest" } }\n'];
  for (let n = 0; n < MODULES; n++)
    yield [`src/part${n}.ts`, `export function priceOf${n}(count: number) {\n  return count * ${n};\n}\n`];
  for (let n = 0; n < SKILLS; n++) {
    yield [`${skillsFolder}/notes-${n}/SKILL.md`, skill(n)];
    yield [`${skillsFolder}/notes-${n}/references/format.md`, "# Format\n\n## Fields\n\nA date and a title.\n"];
    yield [`${skillsFolder}/notes-${n}/scripts/notes.py`, "print()\n"];
  }
}

/** A repository whose second commit moves one module and deletes another. */
function repository(contents: Iterable<[string, string]>): string {
  const folder = generate(contents);
  const env = { PATH: process.env.PATH, HOME: generate() };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], { cwd: folder, env });
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("-c", "gc.auto=0", "commit", "--quiet", "-m", "start");
  git("mv", "src/part1.ts", "src/first.ts");
  git("rm", "--quiet", "src/part2.ts");
  git("-c", "gc.auto=0", "commit", "--quiet", "-m", "tidy");
  return folder;
}

/** Every other edit plants a defect, so each answer shows that the new text was audited. */
async function timeEdits(what: string, folder: string, file: string, text: string, defect: string): Promise<Result> {
  const editor = await Editor.start(folder, { home: generate() });
  const times: number[] = [];
  for (let edit = 0; edit <= EDITS; edit++) {
    const planted = (edit + 1) % 2;
    const start = performance.now();
    const diagnostics = await editor.write(file, `${text}\nEdit ${edit}.\n\n${planted ? defect : ""}\n`);
    times.push(performance.now() - start);
    if (diagnostics.length !== planted) throw new Error(`${what}: the server did not find just what was planted`);
  }
  await editor.quit();

  const [opening = 0, ...edits] = times;
  const at = (share: number): number => edits.toSorted((a, b) => a - b)[Math.ceil(share * EDITS) - 1] ?? Number.NaN;
  return {
    what,
    figure: `median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms, opening ${opening.toFixed(0)} ms`,
    bar: `${BAR_MS} ms at the 95th percentile`,
    holds: at(0.95) < BAR_MS,
  };
}

export async function run(): Promise<Result[]> {
  const project = repository(files(".claude/skills"));
  const plugin = repository([...files("skills"), [".claude-plugin/plugin.json", '{ "name": "notes" }\n']]);
  const link = "See [the guide](references/guide.md).";
  const edited = "skills/notes-250/SKILL.md";
  return [
    await timeEdits(`an edit to one of a project's ${SKILLS} skills`, project, `.claude/${edited}`, skill(250), link),
    await timeEdits(`an edit to one of a plugin's ${SKILLS} skills`, plugin, edited, skill(250), link),
    await timeEdits(
      `an edit to a CLAUDE.md with 120 mentions, beside ${MODULES} modules`,
      project,
      "CLAUDE.md",
      INSTRUCTIONS,
      "Prices start in `src/part1.ts`.",
    ),
  ];
}
