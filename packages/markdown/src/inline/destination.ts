/** Where a link destination without angle brackets ends, or `undefined` when its parentheses do not balance. */
export function plainDestinationEnd(text: string, start: number, maxDepth: number): number | undefined {
  let depth = 0;
  let at = start;
  for (; at < text.length; at++) {
    const character = text[at] as string;
    if (character <= " " || character === "\x7f" || (character === ")" && depth === 0)) break;
    if (character === ")") depth--;
    else if (character === "(" && ++depth > maxDepth) return undefined;
    else if (character === "\\" && "()\\".includes(text[at + 1] ?? "_")) at++;
  }
  return depth === 0 ? at : undefined;
}

/** A destination with its backslash escapes resolved. */
export function unescapePunctuation(text: string): string {
  return text.includes("\\") ? text.replace(/\\([!-/:-@[-`{-~])/g, "$1") : text;
}
