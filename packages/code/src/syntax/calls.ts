// Calls, decorators and attributes in one shape, so that a framework can be described without its language's grammar.
import type { Node } from "@vscode/tree-sitter-wasm";
import type { Language } from "../languages/language.ts";
import { childrenOf, nodesOf } from "./parse.ts";

export interface Call {
  /** The last word of what is called: `get` in `app.get(…)`. */
  name: string;
  /** The word before that, if there is one. */
  receiver: string;
  args: Node[];
  /** Its arguments that are plain strings, without their quotes. */
  strings: string[];
  node: Node;
}

const STRING = /^[rRuU@]?(["'`])([^"'`\r\n]*)\1$/;

/** The value of a string literal. */
export const stringOf = (node: Node | null | undefined): string | undefined =>
  node && node.endIndex - node.startIndex < 400 ? STRING.exec(node.text)?.[2] : undefined;

/** The calls in a tree whose name matches. */
export function callsIn(root: Node, { calls }: Language, names: RegExp): Call[] {
  const { text } = root;
  return nodesOf(root, calls).flatMap((node) => {
    const list =
      node.childForFieldName("arguments") ?? childrenOf(node).find(({ type }) => type.endsWith("argument_list"));
    const end = (list?.startIndex ?? node.endIndex) - root.startIndex;
    const callee = text.slice(Math.max(node.startIndex - root.startIndex, end - 100), end);
    const [, receiver = "", name = ""] = /(?:(\w+)\s*(?:\.|::|->))?\b(\w+)(?:<[^()]*>)?\s*$/.exec(callee) ?? [];
    if (!names.test(name)) return [];
    const args = childrenOf(list);
    return { name, receiver, args, node, strings: args.flatMap((argument) => stringOf(argument) ?? []) };
  });
}
