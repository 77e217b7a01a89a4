import { type Edit, replace, type SourceText } from "@audit/core";

/** Gives a file this text, keeping the line endings that it has. */
export function overwrite(path: string, existing: SourceText | undefined, text: string): Edit {
  if (!existing) return { kind: "create", file: path, text };
  return replace(existing.at({ start: 0, end: existing.text.length }), text.replaceAll("\n", existing.newline));
}

/** Adds lines at the end of a file, which starts with `opening` if it is new or blank. */
export function append(path: string, existing: SourceText | undefined, opening: string, lines: string): Edit {
  if (!existing?.text.trim()) return overwrite(path, existing, `${opening}${lines}\n`);
  const { text, newline } = existing;
  return replace(
    existing.at({ start: text.trimEnd().length, end: text.length }),
    `\n${lines}\n`.replaceAll("\n", newline),
  );
}
