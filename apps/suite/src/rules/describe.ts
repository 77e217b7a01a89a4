import { code, type ExampleCommits, fenceFor, listOf } from "@audit/core";
import type { RuleEntry } from "./catalog.ts";

/** An example that is longer than this is long on purpose, and shows nothing more by being shown whole. */
const SHOWN_LINES = 16;
const SHOWN_COLUMNS = 160;

/** A rule's reason and examples, as Markdown. */
export function describeRule(rule: RuleEntry): string {
  const { id, severity, confidence, profile, audits, aliases = [], why, offWhen, source, example } = rule;
  const where = audits.length > 0 ? listOf(audits.map((audit) => code(`audit ${audit}`))) : "every audit";
  const facts = [
    `Severity ${severity}, in ${where}.`,
    profile && `It needs ${code(`--profile ${profile}`)}.`,
    confidence === "speculative" && "It only finds candidates: `--verbose` shows them, and `--review` judges them.",
    aliases.length > 0 && `Also named ${listOf(aliases.map(code))}.`,
  ];
  const blocks = [
    `## ${id}`,
    facts.filter(Boolean).join(" "),
    source ? `${why} See <${source}>.` : why,
    ...Object.entries(rule.options ?? {}).map(
      ([name, option]) => `Option ${code(name)}: ${option.meaning}. Default ${option.default}.`,
    ),
    `Turn it off when: ${offWhen}`,
    `**Reported**${example.needs ? ` (needs ${example.needs})` : ""}`,
    ...filesOf(example.bad, []),
    "**Not reported**",
    ...filesOf(example.good, example.bad),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** Leaves out the files that `shown` has too. */
function filesOf(commits: ExampleCommits, shown: ExampleCommits): string[] {
  const blocks = commits.flatMap((files, index) =>
    Object.entries(files)
      .filter(([path, text]) => shown[index]?.[path] !== text)
      .map(([path, text]) => {
        const name = code(path) + (commits.length > 1 ? `, in commit ${index + 1}` : "");
        if (text === null) return `${name}: deleted.`;
        return text.trim() === "" ? `${name}: empty.` : `${name}:\n\n${fenced(text)}`;
      }),
  );
  const dropped = shown.flatMap((files, index) =>
    Object.keys(files).filter((path) => !(path in (commits[index] ?? {}))),
  );
  if (blocks.length > 0) return blocks;
  return [dropped.length > 0 ? `The same, without ${listOf([...new Set(dropped)].map(code))}.` : "The same files."];
}

function fenced(text: string): string {
  const lines = visible(text).trimEnd().split("\n");
  const kept = lines.length > SHOWN_LINES ? [...lines.slice(0, SHOWN_LINES), `… ${lines.length} lines in all`] : lines;
  const body = kept.map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line)).join("\n");
  const fence = fenceFor(body);
  return `${fence}text\n${body}\n${fence}`;
}

const visible = (text: string): string =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
