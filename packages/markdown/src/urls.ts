import type { Span } from "@audit/core";

export interface UrlMatch extends Span {
  url: string;
}

// `<name>` inside a URL is kept, so that callers can tell a template from an address.
const URL_CHARACTERS = /https?:\/\/(?:[^\s<>"`|[\]\\]|<[\w .|-]{1,60}>|(?<=\/\/)\[[\da-f:.]+\]){1,2048}/gi;
const TRAILING_PUNCTUATION = ".,;:!?*_~'’”";

/** Every http and https URL in a text, whatever markup is around it. */
export function findUrls(text: string): UrlMatch[] {
  const found: UrlMatch[] = [];
  const pattern = new RegExp(URL_CHARACTERS);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const url = trimUrl(match[0]);
    found.push({ url, start: match.index, end: match.index + url.length });
    pattern.lastIndex = match.index + url.length;
  }
  return found;
}

/** A URL stops at a parenthesis that it did not open, and the sentence's punctuation is not part of it. */
function trimUrl(candidate: string): string {
  let end = 0;
  for (let depth = 0; end < candidate.length; end++) {
    if (candidate[end] === "(") depth++;
    else if (candidate[end] === ")" && --depth < 0) break;
  }
  while (TRAILING_PUNCTUATION.includes(candidate[end - 1] as string)) end--;
  return candidate.slice(0, end).replace(/<br>.*/i, "");
}

/** A part of a URL without its percent escapes; as written when one of them is malformed. */
export function decodeUrlPart(text: string): string {
  try {
    return text.includes("%") ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}
