import { callsIn } from "../syntax/calls.ts";
import { childrenOf, nodesOf } from "../syntax/parse.ts";
import { type Framework, flagsIn, kebab } from "./framework.ts";

/** Click, and Typer, which makes a flag of each parameter of a command's function. */
export const click: Framework = {
  marks: ["click", "typer"],
  files: /\.py$/,
  addsDashes: true,
  words(root, language) {
    const declared = callsIn(root, language, /^(?:[oO]ption|command|group|add_typer|add_command)$/).flatMap(
      ({ name, strings, node }) =>
        /ption$/.test(name)
          ? strings.flatMap(flagsIn)
          : [...strings.slice(0, 1), ...(/\bname=["']([\w-]+)/.exec(node.text)?.slice(1) ?? [])],
    );
    const derived = nodesOf(root, ["function_definition"]).flatMap((definition) => {
      const parameters = definition.childForFieldName("parameters");
      const decorators = childrenOf(definition.parent).filter(({ type }) => type === "decorator");
      const isCommand = decorators.some(({ text }) => /\.(?:command|group|callback)\b/.test(text));
      const name = definition.childForFieldName("name")?.text ?? "";
      if (!isCommand && !parameters?.text.includes("Option") && name !== "main") return [];
      const unnamed = childrenOf(parameters).filter(({ text }) => !/["']--\w/.test(text));
      const names = unnamed.map(({ text }) => kebab(/^\w*/.exec(text)?.[0] ?? ""));
      return [kebab(name), ...names.flatMap((flag) => [`--${flag}`, `--no-${flag}`])];
    });
    return [...declared, ...derived, ...(root.text.includes("version_option") ? ["--version"] : [])];
  },
  isClosed: (text) =>
    /@click\.command\(|typer\.run\(/.test(text) && !/ignore_unknown|allow_extra|^from \.|^@(?!click\.)/m.test(text),
};
