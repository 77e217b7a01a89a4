// Each format as its consumer reads it.
import { readFileSync } from "node:fs";
import Ajv, { type ValidateFunction } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";

// The package ships the schema, but does not export it.
const SCHEMA = new URL("../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json", import.meta.url);
let validate: ValidateFunction | undefined;

/** The log's one run. Throws unless the log is valid SARIF 2.1.0. */
export function sarifRun(text) {
  validate ??= addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
    JSON.parse(readFileSync(SCHEMA, "utf8")),
  );
  const log = JSON.parse(text);
  if (!validate(log)) throw new Error(`Invalid SARIF: ${JSON.stringify(validate.errors)}`);
  return log.runs[0];
}

/** Every node of a GFM document. */
export function markdownNodes(text) {
  const walk = (node) => [node, ...(node.children ?? []).flatMap(walk)];
  return walk(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

/** The workflow commands in a log: `::name` at the start of a line, and `##[name]` anywhere in any other line. */
export function commandsIn(log) {
  const decoded = (text) => text.replace(/%(?:25|0A|0D|3A|2C)/g, decodeURIComponent);
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const visible = line.replace(/\p{DI}/gu, "");
    const [, name, list = "", data = ""] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(visible) ?? /##(?:vso)?\[(.*?)\]/.exec(visible) ?? [];
    const pairs = list
      .split(",")
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2).map(decoded));
    return name === undefined ? [] : { name, ...Object.fromEntries(pairs), data: decoded(data) };
  });
}
