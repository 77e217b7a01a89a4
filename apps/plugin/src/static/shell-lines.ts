import type { Place, SourceText } from "@audit/core";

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
    const before = text
      .slice(0, match?.index ?? 0)
      .replace(/"[^"]*"|'[^']*'/g, "")
      .replace(/"\$\(/g, "");
    if (match && !/["']|(?:^|\s)#/.test(before)) {
      yield { at: script.at({ start: start + match.index, end: start + match.index + match[0].length }), line };
    }
    if (!/^\s*#/.test(text)) closing = /(?<!<)<<-? ?["']?([A-Z_]\w*)/.exec(text)?.[1];
  }
}
