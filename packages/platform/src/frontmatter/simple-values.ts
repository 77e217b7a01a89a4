// The few shapes of YAML that nearly all frontmatter is written in. A property test holds them equal to the parser.
import type { MarkdownDocument } from "@audit/markdown";
import type { Entry } from "./entries.ts";

/** An entry's value, or `undefined` where only a parser can be sure of it. */
export function simpleValueOf(
  { firstLine, isMultiline, keySpan, valueSpan }: Entry,
  document: MarkdownDocument,
): unknown {
  if (!isMultiline) return firstLine.startsWith("[") ? wordsOf(firstLine) : scalarOf(firstLine);
  const lines = document.text
    .slice(keySpan.start, valueSpan.end)
    .split(/\r\n?|\n/)
    .slice(1);
  if (firstLine === "") return listOf(lines) ?? mapOf(lines) ?? wrappedOf(lines);
  if (!/^[|>]/.test(firstLine)) return wrappedOf([` ${firstLine}`, ...lines]);
  // White space after the last line would be part of a block.
  const endsCleanly = /^[\r\n]+[^\s#]/.test(document.text.slice(valueSpan.end, valueSpan.end + 8));
  return endsCleanly && /^[|>]-?$/.test(firstLine) ? blockOf(firstLine, lines) : undefined;
}

function scalarOf(text: string): unknown {
  if (/^(?:"[^"\\]*"|'[^']*')$/.test(text)) return text.slice(1, -1);
  if (/^(?:true|false|0|[1-9]\d{0,8})$/.test(text)) return JSON.parse(text);
  if (/^\d{1,9}\.\d{1,9}$/.test(text)) return Number(text);
  return /^(?:[A-Za-z\u00c0-\u1fff\u3040-\ud7a3(/<]|\d+\.\d+\.\d|\d+[c-df-nq-wyzC-DF-NQ-WYZ])/.test(text) &&
    !/:(?:\s|$)|\s#|^(?:null|true|false)$/i.test(text)
    ? text
    : undefined;
}

/** `[one, two]`, of plain words only. */
function wordsOf(text: string): unknown[] | undefined {
  if (text === "[]") return [];
  const items = /^\[([\w ,-]+)\]$/
    .exec(text)?.[1]
    ?.split(",")
    .map((item) => scalarOf(item.trim()));
  return items?.includes(undefined) ? undefined : items;
}

function listOf(lines: readonly string[]): unknown[] | undefined {
  const marker = /^ *- /.exec(lines[0] ?? "")?.[0];
  const items = lines.map((line) =>
    marker && line.startsWith(marker) ? scalarOf(line.slice(marker.length).trimEnd()) : undefined,
  );
  return items.includes(undefined) ? undefined : items;
}

function mapOf(lines: readonly string[]): Record<string, unknown> | undefined {
  const indent = /^ +/.exec(lines[0] ?? "")?.[0];
  const pairs = lines.map((line) => {
    const [, lead, key = "", value = ""] = /^( +)([A-Za-z][\w-]{0,99}): +(\S.*)$/.exec(line) ?? [];
    return [lead === indent && scalarOf(key) === key ? key : undefined, scalarOf(value.trimEnd())];
  });
  return pairs.some((pair) => pair.includes(undefined)) ? undefined : Object.fromEntries(pairs);
}

/** One text, wrapped over indented lines. */
function wrappedOf(lines: readonly string[]): unknown {
  if (!lines.every((line) => /^ +\S(?:.*\S)?$/.test(line))) return undefined;
  return scalarOf(lines.map((line) => line.trimStart()).join(" "));
}

function blockOf(header: string, lines: readonly string[]): string | undefined {
  const indent = /^ +(?=\S)/.exec(lines[0] ?? "")?.[0];
  if (!indent || lines.some((line) => line !== "" && !(line.startsWith(indent) && line.trim()))) return undefined;
  const content = lines.map((line) => line.slice(indent.length));
  const ending = header.endsWith("-") ? "" : "\n";
  if (header.startsWith("|")) return content.join("\n") + ending;
  // Folding has rules of its own for blank and indented lines.
  return content.every((line) => /^\S/.test(line)) ? content.join(" ") + ending : undefined;
}
