import type { Span } from "@audit/core";
import type { Mention, Statement } from "../claim.ts";

const LONGEST_PATH = 300;
const PATH_CHARACTERS = /^(?:~\/|[A-Za-z]:[\\/])?[\p{L}\p{M}\p{N}_.@$+()[\]/\\-]+$/u;
const PLACEHOLDER =
  /(?:^|[/_.-])(?:x{3,}|foo|bar|baz|NNN+|YYYY)(?:$|[/_.-])|\.\.\.(?!\w+\])|\[[A-Z]|^\$|^@|^-|path\/to\/|\/\//;
const EXTENSION = /[^./]\.[A-Za-z][A-Za-z\d]{0,9}$/;
const KNOWN_FILE =
  /\.(?:[cm]?[jt]sx?|py|pyi|go|rs|rb|java|kts?|swift|cs|cc?|cpp|hp?p?|php|sh|ps1|sql|mdx?|mdc|rst|txt|jsonc?|ya?ml|toml|ini|cfg|conf|xml|html|s?css|vue|svelte|astro|proto|graphql|prisma|tf|lock|csv|ipynb|dart|exs?|lua|scala|zig|gradle|csproj)$|^(?:Makefile|Dockerfile|Justfile|Gemfile|Procfile)$|^\.[a-z][\w.-]*(?:rc|ignore|example)$/;
const INVENTED_TOP = /(?:^|\/)(?:my|your|example|sample|new)[_-]|[<{[]|[_-]name\/?$/i;
const LINE_SUFFIX = /(?::L?|#L)(\d{1,6}(?:[-–]L?\d{1,6})?)(?:[:,]\d+)*$/;
const LINE_IN_WORDS = /^[`*]{0,3},? ?\(?(?:(?:at|on|around) )?((?:lines? |L)(\d{1,6}(?:[-–]\d{1,6})?))\b/;
const LINE_BEFORE = /\b(lines? (\d{1,6}(?:[-–]\d{1,6})?)) (?:of|in) `?$/i;

export const isFileName = (word: string): boolean => KNOWN_FILE.test(word);

function lineMention(path: string, range: string, digitsEnd: number, span: Span): Mention {
  const [first = 0, last = first] = range.split(/[-–]L?/).map(Number);
  const digits = { start: digitsEnd - range.length, end: digitsEnd };
  return { kind: "line", path, first, last, digits, ...span, isTentative: true };
}

/** The path that a word is, and the lines of it that are cited. Outside code only a telling shape counts. */
export function pathsIn(statement: Statement, word: string, start: number, isCode: boolean): Mention[] {
  if (word.length > LONGEST_PATH) return [];
  const cited = LINE_SUFFIX.exec(word);
  const written = word.slice(0, cited?.index).replace(/(?<=\.\w{1,5})(?:::?|#)[A-Za-z_][\w.:()-]*$/, "");
  if (!PATH_CHARACTERS.test(written) || PLACEHOLDER.test(written) || !/\p{L}/u.test(written)) return [];

  const path = written.replaceAll("\\", "/").normalize("NFC");
  const hasFolder = path.includes("/");
  const isPlainlyPath = hasFolder ? EXTENSION.test(path) || path.endsWith("/") : isFileName(path);
  if (!isPlainlyPath && !(isCode && (hasFolder || EXTENSION.test(path) || /^\.\w/.test(path)))) return [];

  const end = start + written.length;
  // `Node.js` and `and/or.` have the shape too.
  const isTentative = !isPlainlyPath || (!isCode && !hasFolder);
  const mentions: Mention[] = [{ kind: "path", path, start, end, isTentative }];
  const { text } = statement.document;
  const following = LINE_IN_WORDS.exec(text.slice(end, Math.min(statement.end, end + 40)));
  const leadStart = Math.max(statement.start, start - 40);
  const leading = LINE_BEFORE.exec(text.slice(leadStart, start));
  if (cited?.[1]) {
    const digitsEnd = start + cited.index + cited[0].indexOf(cited[1]) + cited[1].length;
    mentions.push(lineMention(path, cited[1], digitsEnd, { start, end: start + word.length }));
  } else if (following?.[1] && following[2]) {
    const to = end + following[0].length;
    mentions.push(lineMention(path, following[2], to, { start: to - following[1].length, end: to }));
  } else if (leading?.[1] && leading[2]) {
    const from = leadStart + leading.index;
    mentions.push(
      lineMention(path, leading[2], from + leading[1].length, { start: from, end: from + leading[1].length }),
    );
  }
  return mentions;
}

/** Paths written without backticks. */
export function* plainPathsIn(statement: Statement): Generator<Mention> {
  if (!/[./]\S/.test(statement.prose)) return;
  for (const { 0: token, index } of statement.prose.matchAll(/[\p{Script=Latin}\p{M}\w.@$~:#/<>{}*-]+/gu)) {
    if (token.length > LONGEST_PATH || !/[./]./.test(token)) continue;
    const lead = /^\**/.exec(token)?.[0].length ?? 0;
    const word = token.slice(lead).replace(/[.:*]+$/, "");
    if (lead === 0 || !word.startsWith("/")) yield* pathsIn(statement, word, statement.start + index + lead, false);
  }
}

/** Reads a drawing of folders line by line, and gives each name the path that its indentation implies. */
export class TreeDrawing {
  #folders: { column: number; name: string }[] = [];
  #top = "";

  /** `undefined` for a line that is no branch of a tree. */
  read(statement: Statement): Mention[] | undefined {
    const [, branch, name] = /^([\s│|]{0,80}[├└`|+][─-]{1,3} ?)([^\s─-]\S*)/.exec(statement.prose) ?? [];
    if (!branch || !name) {
      if (/^[\s│|]*$/.test(statement.prose)) return undefined;
      this.#folders = [];
      this.#top = statement.prose.trim().split(/\s/, 1)[0] ?? "";
      return undefined;
    }
    this.#folders = this.#folders.filter(({ column }) => column < branch.length);
    const path = [...this.#folders.map((folder) => folder.name), name].join("/");
    this.#folders.push({ column: branch.length, name: name.replace(/\/$/, "") });
    const start = statement.start + branch.length;
    const isPath = !INVENTED_TOP.test(this.#top) && pathsIn(statement, path, start, true).length > 0;
    return isPath
      ? [{ kind: "path", path, inTree: { top: this.#top }, start, end: start + name.length, isTentative: true }]
      : [];
  }
}
