/**
 * The first place, from `from` on, where `lead` stands and a sticky pattern matches; -1 for none. Over a long text
 * this is several times as fast as the pattern alone, provided that `lead` starts with an uncommon character.
 */
export function searchFrom(text: string, lead: string, pattern: RegExp, from = 0): number {
  for (let at = text.indexOf(lead, from); at >= 0; at = text.indexOf(lead, at + 1)) {
    pattern.lastIndex = at;
    if (pattern.test(text)) return at;
  }
  return -1;
}
