import { code, defineRule, type SourceText } from "@audit/core";
import { hookExample } from "@audit/platform";
import { codeMatches } from "../shell-lines.ts";

const GNU_ONLY = [
  {
    name: "sed -i",
    pattern: /\bsed (?:-[A-Za-z]+ ){0,3}-i (?!''|""|["']?\.)/,
    help: "Write `sed -i.bak` and remove the copy, or write to a new file.",
  },
  { name: "grep -P", pattern: /\bgrep (?:-[A-Za-z]+ ){0,3}-[A-Za-z]{0,5}P/, help: "Use `grep -E`, or `perl -ne`." },
];

/** A trial on some fixed text, to learn whether the option works here. */
const PROBE = /\b(?:echo|printf) [^$|]*\|.*>\s?\/dev\/null/;
const MAY_FAIL = /\|\| (?:true|echo|:)(?!\w)/;

const running = (line: string) => hookExample({}, { "hooks/guard.sh": `${line}\n` });

export const gnuOnlyCommand = defineRule<SourceText>({
  id: "gnu-only-command",
  severity: "medium",
  confidence: "likely",
  why: "A plugin's hook runs on every user's machine, and on macOS these options fail.",
  offWhen: "The plugin is for Linux only.",
  example: { bad: running("grep -P '\\d+' notes.md"), good: running("grep -E '[0-9]+' notes.md") },

  *check(script) {
    // A script that asks which system it is on has thought of this.
    if (/\b(?:uname|OSTYPE|[Dd]arwin|(?:sed|grep) --version)\b/.test(script.text)) return;
    for (const { name, pattern, help } of GNU_ONLY) {
      const [first, ...others] = codeMatches(script, pattern);
      if (!first || [PROBE, MAY_FAIL].some((sign) => sign.test(script.lineText(first.line)))) continue;
      const related = others.map(({ at }) => ({ at }));
      yield {
        at: first.at,
        subject: name,
        message: `${code(name)} in this form works only with GNU tools, so the hook fails on macOS`,
        help,
        related,
      };
    }
  },
});
