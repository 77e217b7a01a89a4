import { callsIn, stringOf } from "../syntax/calls.ts";
import { childrenOf } from "../syntax/parse.ts";
import { type Framework, firstWordOf, kebab } from "./framework.ts";

/** It accepts any flag unless told otherwise, so no file of it is closed. */
export const yargs: Framework = {
  marks: ["yargs"],
  files: /\.[cm]?[jt]s$/,
  addsDashes: true,
  words: (root, language) =>
    callsIn(root, language, /^(?:options?|command|alias)$/).flatMap(({ name, strings, args: [first] }) => {
      if (name === "command") return firstWordOf(strings[0]);
      const keys = childrenOf(first).flatMap((pair) => pair.childForFieldName("key") ?? []);
      const names = [...strings, ...keys.map((key) => stringOf(key) ?? key.text)];
      return names.flatMap((flag) => [`--${flag}`, `--${kebab(flag)}`, `--no-${kebab(flag)}`]);
    }),
};
