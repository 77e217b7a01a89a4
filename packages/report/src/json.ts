import { printJson } from "@audit/core";
import { COMMAND_BRACKET } from "./printable.ts";

// JSON.stringify leaves these as they are, and a terminal would act on them.
const LEFT_RAW = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

/** JSON that is safe to print: what a terminal or a CI runner would obey is escaped, and parses back unchanged. */
export function renderJson(data: object): string {
  return printJson(data)
    .replace(LEFT_RAW, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(COMMAND_BRACKET, "$1\\u005b");
}
