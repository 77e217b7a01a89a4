import { callsIn } from "../syntax/calls.ts";
import { type Framework, flagsIn } from "./framework.ts";

/** Arguments that go unparsed, come from elsewhere, or have computed names. */
const OPEN = /parse_known|REMAINDER|parents=|sys\.argv|add_argument\(\s*[^\s"']|\w\((?:\w+, )*\w*parser\b/;

export const argparse: Framework = {
  marks: ["add_argument", "add_parser"],
  files: /\.py$/,
  words: (root, language) =>
    callsIn(root, language, /^add_(?:argument|parser)$/).flatMap(({ name, strings, node }) =>
      name === "add_parser"
        ? strings.slice(0, 1)
        : strings.flatMap(flagsIn).flatMap((flag) => withNegation(flag, node.text)),
    ),
  isClosed: (text) => text.includes("ArgumentParser(") && text.includes(".parse_args()") && !OPEN.test(text),
};

const withNegation = (flag: string, call: string): string[] =>
  call.includes("BooleanOptionalAction") ? [flag, `--no-${flag.slice(2)}`] : [flag];
