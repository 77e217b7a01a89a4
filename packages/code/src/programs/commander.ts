import { callsIn } from "../syntax/calls.ts";
import { type Framework, firstWordOf, flagsIn } from "./framework.ts";

/** Commander, and cac, which is called the same way. */
export const commander: Framework = {
  marks: ["commander", "cac"],
  files: /\.[cm]?[jt]s$/,
  words: (root, language) => [
    ...callsIn(root, language, /^(?:option|requiredOption|command|alias|version)$/).flatMap(({ name, strings }) => {
      if (name === "version") return ["--version"];
      return name.endsWith("ption") ? flagsIn(strings[0] ?? "") : firstWordOf(strings[0]);
    }),
    ...Array.from(root.text.matchAll(/new (?:Option|Command)\(\s*["'`]([^"'`]+)/g), ([, spec = ""]) =>
      spec.startsWith("-") ? flagsIn(spec) : firstWordOf(spec),
    ).flat(),
  ],
  isClosed: (text) =>
    /["']commander["']/.test(text) &&
    /\.parse(?:Async)?\(/.test(text) &&
    !/allowUnknownOption|passThrough|addCommand|\w\(program\b|[oO]ption\(\s*[^\s"'`n]/.test(text),
};
