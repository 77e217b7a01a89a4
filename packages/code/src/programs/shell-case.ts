import { nodesOf } from "../syntax/parse.ts";
import type { Framework } from "./framework.ts";

/** The arm for anything else ends the script. */
const REFUSES_THE_REST = /^\s*-{0,2}\*\)(?:(?!;;)[\s\S]){0,300}\b(?:exit [1-9]|usage|die)\b/m;

export const shellCase: Framework = {
  marks: ["esac"],
  files: /\.(?:sh|bash|zsh)$|(?:^|\/)[\w-]+$/,
  words: (root) =>
    nodesOf(root, ["case_item"]).flatMap(({ text }) =>
      text
        .slice(0, text.indexOf(")"))
        .split("|")
        .flatMap((pattern) => /^[\s"'(]*((?:--)?[A-Za-z][\w-]*)/.exec(pattern)?.[1] ?? []),
    ),
  isClosed: (text) =>
    /^\s*(?:-\w\|)?--[\w-]+[)|=]/m.test(text) &&
    REFUSES_THE_REST.test(text) &&
    !/(?<!\bin |\bmain )"\$\{?@|^\s*(?:source|\.) /m.test(text),
};
