import { commandsOf } from "@audit/code";
import type { Place, SourceText } from "@audit/core";

const MARK = "\0";

/** Whether a word that stood between two parts of a line would be run, or passed to what is run. */
function isCodeBetween(before: string, after: string): boolean {
  // What an open `"$(` holds is code, though it stands in a string.
  const line = `${before.replace(/"(?=\$\([^)]*$)/, " ")} ${MARK} ${after}`;
  return commandsOf(line).some(({ words }) => words.some(({ unquoted }) => unquoted === MARK));
}

/** Each match in a shell script that is code: not in a comment, a quoted string or a here-document. */
export function* codeMatches(script: SourceText, pattern: RegExp): Generator<{ at: Place; line: number }> {
  if (!pattern.test(script.text)) return;
  let closing: string | undefined;
  for (let line = 1; line <= script.lineCount; line++) {
    const { start } = script.line(line);
    const text = script.lineText(line);
    if (closing) {
      if (text.trim() === closing) closing = undefined;
      continue;
    }
    const match = pattern.exec(text);
    if (match && isCodeBetween(text.slice(0, match.index), text.slice(match.index + match[0].length))) {
      yield { at: script.at({ start: start + match.index, end: start + match.index + match[0].length }), line };
    }
    if (!/^\s*#/.test(text)) closing = /(?<!<)<<-? ?["']?([A-Z_]\w*)/.exec(text)?.[1];
  }
}
