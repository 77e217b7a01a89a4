import { execFileSync } from "node:child_process";
import { generate, type Result, timeCli, within } from "../measure.ts";

const BAR = { seconds: 2, mebibytes: 250 };
const [AGENTS, SKILLS, REFERENCES_PER_SKILL, COMMANDS, HOOKS] = [120, 40, 11, 27, 50];

const range = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

/** About 11 kB of headings, prose, a table and code, with links and names that all resolve. */
function body(n: number, link: string): string {
  const section = (part: number): string => `## Step ${part}

Read the harbour's constants, then follow [the method](${link}). When the curve is off by more than a metre,
hand the station to \`tide:agent-${(n + part) % AGENTS}\` and run \`/tide:skill-${(n + part) % SKILLS}\` again.

- Heights are in metres above **chart datum**.
- Times follow the harbour's zone, summer time included.

| Option | Default | Meaning |
|---|---|---|
| \`step\` | ${part} | Minutes between samples |
| \`span\` | ${n} | Days to predict |

\`\`\`js
const heights = predict(station, { step: ${part} });
Agent({ subagent_type: "general-purpose", prompt: describe(heights) });
\`\`\`

A station with fewer than eight constituents is rejected, and its last good curve is kept for the report.

`;
  return range(16).map(section).join("");
}

/** Lists and block scalars, which need a YAML parser. */
const frontmatter = (name: string, toolsKey: string): string =>
  `---\nname: ${name}\ndescription: |\n  Predicts tides for a harbour.\n  Use when asked for heights.\n${toolsKey}:\n  - Read\n  - Grep\n  - Glob\n---\n\n`;

function* plugin(): Generator<[string, string]> {
  yield [".claude-plugin/plugin.json", '{ "name": "tide", "version": "1.0.0" }'];
  // One stale count, one dead link and one unknown command, so that git is asked too.
  yield ["README.md", "# Tide\n\nThis plugin ships 3 skills. See [the guide](guide.md), and run /tide:gone.\n"];
  for (const n of range(AGENTS))
    yield [`agents/agent-${n}.md`, frontmatter(`agent-${n}`, "tools") + body(n, "../README.md")];
  for (const n of range(COMMANDS))
    yield [`commands/command-${n}.md`, frontmatter(`command-${n}`, "allowed-tools") + body(n, "../README.md")];
  for (const n of range(SKILLS)) {
    yield [`skills/skill-${n}/SKILL.md`, frontmatter(`skill-${n}`, "allowed-tools") + body(n, "references/0.md")];
    for (const part of range(REFERENCES_PER_SKILL))
      yield [`skills/skill-${n}/references/${part}.md`, body(part, "../SKILL.md")];
  }
  for (const n of range(HOOKS)) yield [`scripts/${n}.sh`, 'input=$(cat)\n[ -n "$input" ] || exit 0\n'.repeat(200)];
  const handler = (n: number) => ({ type: "command", command: `sh "\${CLAUDE_PLUGIN_ROOT}/scripts/${n}.sh"` });
  yield [
    "hooks/hooks.json",
    JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Bash", hooks: range(HOOKS).map(handler) }] } }),
  ];
}

export async function run(): Promise<Result[]> {
  const files = [...plugin()];
  const folder = generate(files);
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const command of ["init --quiet", "add --all", "commit --quiet -m all"])
    execFileSync("git", [...identity, ...command.split(" ")], { cwd: folder });

  const markdown = files.filter(([path]) => path.endsWith(".md"));
  const megabytes = markdown.reduce((sum, [, text]) => sum + text.length, 0) / 1e6;
  const timing = timeCli(["plugin"], folder);
  const found = timing.report.findings.map(({ rule }) => rule).join(", ");
  const planted = "stale-count, missing-link-target, missing-skill";
  return [
    within(`a plugin of ${markdown.length} Markdown files, ${megabytes.toFixed(1)} MB`, timing, BAR),
    { what: "its findings", figure: found, bar: planted, holds: found === planted },
  ];
}
