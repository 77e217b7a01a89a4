import { generate, type Result, timeCli, within } from "../measure.ts";

const SKILLS = 5000;

function skill(n: number): string {
  const step = (index: number): string => `## Step ${index}

Read \`src/part${index}.ts\`, compare it with [the format](references/format.md#fields), and note each **difference**.

- Keep one line for each change.
- Run \`\${CLAUDE_SKILL_DIR}/scripts/notes.py\` with Python when the list is long.

\`\`\`sh
git log --oneline v${n}.${index}..HEAD | sort
\`\`\`

`;
  const tools = n % 5 === 0 ? "allowed-tools:\n  - Read\n  - Bash(git log *)\n" : "";
  const description =
    n % 1000 === 0 ? "Posts notes to #releases" : `Formats the notes of product ${n}. Use when asked for them.`;
  return `---\nname: notes-${n}\ndescription: ${description}\n${tools}---\n\n# Notes\n\n${Array.from({ length: 12 }, (_, index) => step(index)).join("")}`;
}

function* files(count: number): Generator<[string, string]> {
  for (let n = 0; n < count; n++) {
    yield [`skills/notes-${n}/SKILL.md`, skill(n)];
    yield [
      `skills/notes-${n}/references/format.md`,
      "# Format\n\n## Fields\n\nA date, a title and one line for each change.\n",
    ];
    yield [`skills/notes-${n}/scripts/notes.py`, "print()\n"];
  }
}

export async function run(): Promise<Result[]> {
  const timing = timeCli([], generate(files(SKILLS)));
  const tenth = timeCli([], generate(files(SKILLS / 10)));
  const [time, memory] = [timing.seconds / tenth.seconds, timing.mebibytes / tenth.mebibytes];
  const { audits, findings } = timing.report;
  if (audits[0]?.examined !== 2 * SKILLS || findings.length !== SKILLS / 1000)
    throw new Error("the audit did not find just what was planted");
  return [
    within(`${SKILLS} skills of 3.5 kB, each with a reference and a script`, timing, { seconds: 5, mebibytes: 400 }),
    {
      what: "growth at ten times the size",
      figure: `time ×${time.toFixed(1)}, memory ×${memory.toFixed(1)}`,
      bar: "×10",
      holds: time <= 10 && memory <= 10,
    },
  ];
}
