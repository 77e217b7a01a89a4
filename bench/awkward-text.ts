// Text that makes a careless pattern or loop quadratic, and the places where each workflow reads text.

/** Each is repeated to fill a line. */
export const RUNS = [
  ...[" ", "\t", "a", "A", "1", "é", "a ", "1 ", "A ", "a1", "aB", "\u0301", "\u200b"],
  ..."[]()<>{}`*_~\\/\"'#|:;,.-+=@$%&!?^“",
  ...["[a", "[]", "[a]", "](", "[a](", "![", "[^", "[[", "((a", "<a", "<a ", "<!--", "{{", "${", "$(", "{a,"],
  ...["` ", "`a", "``a", "**a", "*a ", "_a", '"a', "\\\\ ", "a/", "../", "a.", "a-", "a_", "a:", "a: ", "a,", "@a"],
  ...["1.", "1,", "1-", "1%", "$1", "1 | ", "| ", "- ", ". ", " @a", "A. ", "one ", "no ", "not a ", "v1.", "@a "],
  ...["http://", "https://a.b/c)", "a.md", "a.md ", "scripts/", "Source: ", "[Source: ", "SRC-1 ", "Phase 1, "],
];

/** Each is repeated to fill a file. `N` stands for its number, so that no two are alike. */
export const PASSAGES = [
  ...[
    "\n",
    " \n",
    "a\n",
    "- a\n",
    "# a\n",
    "# aN\n[a](#bN)\n",
    "> a\n",
    "```\n",
    "|a|\n|-|\n",
    "[aN]: b.md\n",
    "<!--\n",
  ],
  ...[
    "[a](aN.md) ",
    "`src/aN.ts` ",
    "`callN()`, ",
    "@aN.md ",
    "`/tide:aN` ",
    "`scripts/aN.sh`\n\n",
    "$1 ${AN} ",
    "!`aN`\n",
  ],
  ...[
    "Pier N has N berths. [Source: tides.md] ",
    "- Pier has N% more.\n",
    'He said "a b c dN". ',
    "a[^N]\n\n[^N]: tides.md\n\n",
  ],
  ...[
    "See Table N. ",
    "<!-- audit-disable-next-line aN -->\n",
    "It ships N agents. ",
    "As of 2020-01-01, PR #N is open. ",
  ],
];

export function fileOf(passage: string, length: number): string {
  let text = "";
  for (let n = 1; text.length < length; n++) text += passage.replaceAll("N", String(n));
  return text;
}

/** What stands before a run, so that a pattern gets as far as it. */
export const LEADS = [
  "",
  "See ",
  "# ",
  "- ",
  "`",
  "[a](",
  "Use `scripts/",
  "5 ",
  "@",
  "<a ",
  "| a |\n|-|\n| ",
  "```sh\n",
];

/** The `x` at the end makes a pattern that wants the run to reach the end of the line fail at last. */
export const lineOf = (run: string, length: number): string => `${run.repeat(Math.ceil(length / run.length))}x !`;

/** A plugin, with every other kind of audited file in it. `prose` goes into each body, and `value` into each field. */
export function projectWith(prose: string, value: string): Record<string, string> {
  const quoted = JSON.stringify(value);
  const front = (...keys: string[]): string =>
    `---\nname: tide\n${keys.map((key) => `${key}: ${quoted}\n`).join("")}---\n\n`;
  const hook = {
    matcher: value,
    hooks: [
      { type: "command", command: `sh ${value}` },
      { type: "command", command: "sh ${CLAUDE_PLUGIN_ROOT}/hooks/run.sh" },
    ],
  };
  const run = ".rune/arc/arc-1780000000";
  return {
    ".claude-plugin/plugin.json": JSON.stringify({ name: "tide", version: value, description: value, skills: [value] }),
    ".mcp.json": JSON.stringify({ mcpServers: { tide: { command: value, args: [value] } } }),
    "README.md": `# Tide\n\n${prose}`,
    "hooks/hooks.json": JSON.stringify({ hooks: { PreToolUse: [hook] } }),
    "hooks/run.sh": `# audit-disable-line ${value}\n${prose}`,
    "agents/tide.md": front("description", "tools") + prose,
    "skills/tide/SKILL.md": front("description", "allowed-tools") + prose,
    "skills/unquoted/SKILL.md": `---\nname: unquoted\ndescription: a ${value}\nmodel: ${value}\n---\n`,
    "CLAUDE.md": `<!-- audit-disable-line ${value} -->\n\nCall \`predictTide()\` in \`src/tide.ts\`.\n\n${prose}`,
    ".claude/rules/tide.md": front("paths"),
    "src/tide.ts": prose,
    ".claude/agent-memory/tide/MEMORY.md": `- [Tides](tides.md) ${value}\n\n${prose}`,
    ".claude/agent-memory/tide/tides.md": front("description") + prose,
    "tide-context/SKILL.md": `# Tides\n\n## Catalog\n\n| Reference | Description |\n|---|---|\n| [tables](references/tide-tables.md) | ${value} |\n\n## Cross-reference map\n\n${prose}`,
    "tide-context/references/tide-tables.md": `# Tables\n\n${prose}`,
    "tide-context/research/source-paths.json": JSON.stringify({
      schema_version: 1,
      sources: [{ id: "tide", url: value }],
    }),
    "research/notes/tides.md": `# Tides\n\n**Credibility:** ${value}\n\nThe port has 14 berths.\n\n${prose}`,
    "research/drafts/01-tides.md": `# Tides\n\nThe port has 14 berths. [Source: tides.md]\n\n${prose}`,
    [`${run}/checkpoint.json`]: JSON.stringify({
      id: "arc-1780000000",
      phases: { ship: { status: "completed", artifact: value } },
    }),
    "tmp/arc/arc-1780000000/tome.md": prose,
  };
}
