// Controls could move the cursor or start a line of their own, and direction marks could reorder what is shown.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;

// A CI runner obeys `##[name]` anywhere in a line, and `::name` at its start. Its search may pass over invisible characters.
export const COMMAND_BRACKET = /(#\p{DI}*#\p{DI}*(?:vso)?)\[/giu;
const COMMAND_COLON = /^([\s\p{DI}]*):(?=\p{DI}*:(?!:))/u;

/** Audited text on one line, without controls. Each character stays one character, so that columns still hold. */
export function withoutControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => ("\t\r\n".includes(character) ? " " : "\ufffd"));
}

/** Audited text made safe for a terminal or a CI log. A workflow command gets a look-alike for its `[` or first `:`. */
export function printable(text: string): string {
  return withoutControls(text).replace(COMMAND_BRACKET, "$1\uff3b").replace(COMMAND_COLON, "$1\u2236");
}
