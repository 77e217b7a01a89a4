// Which words have the shape of a path.

const LONGEST_PATH = 300;
const PATH_CHARACTERS = /^(?:~\/|[A-Za-z]:[\\/])?[\w.@$+()[\]/\\\u00c0-\u1fff\u3040-\ud7af-]+$/;
const EXTENSION = /[^./]\.[A-Za-z][A-Za-z\d]{0,9}$/;
const KNOWN_FILE =
  /\.(?:[cm]?[jt]sx?|py|pyi|go|rs|rb|java|kts?|swift|cs|cc?|cpp|hp?p?|php|sh|ps1|sql|mdx?|mdc|rst|txt|jsonc?|ya?ml|toml|ini|cfg|conf|xml|html|s?css|vue|svelte|astro|proto|graphql|prisma|tf|lock|csv|ipynb|dart|exs?|lua|scala|zig|gradle|csproj)$|^(?:Makefile|Dockerfile|Justfile|Gemfile|Procfile)$|^\.[a-z][\w.-]*(?:rc|ignore|example)$/;
/** A blank to fill in, or a name that is made up on purpose. */
const PLACEHOLDER =
  /[{}<>*|…^]|^\$|\[[A-Z]|\.\.\.(?!\w+\])|%s|path\/to\/|(?:^|\/)(?:(?:your|my|some|other|another|related)[-_]|(?:file(?:name)?|name|path|link|url|example|[xyz])(?:\.\w+)?$)|(?:^|[/_.-])(?:foo|bar|baz|x{3,}|y{3,}|N+|XX+|YYYY)(?:$|[/_.-])|[-_]name(?:$|[/.])/;

export const LINE_SUFFIX = /(?::L?|#L)(\d{1,6}(?:[-–]L?\d{1,6})?)(?:[:,]\d+)*$/;
const MEMBER_SUFFIX = /(?<=\.\w{1,5})(?:::?|#)[A-Za-z_][\w.:()-]*$/;

export const isFileName = (word: string): boolean => KNOWN_FILE.test(word);
export const isPlaceholder = (path: string): boolean => PLACEHOLDER.test(path);
export const hasExtension = (path: string): boolean => EXTENSION.test(path);

export interface PathShape {
  /** The part of the word that is the path, without a line number or a member after it. */
  written: string;
  path: string;
  /** `Node.js` and `and/or` have the shape too. */
  isPlain: boolean;
}

/** The path that a word is. Outside code only a telling shape counts. */
export function pathShapeOf(word: string, isCode: boolean): PathShape | undefined {
  if (word.length > LONGEST_PATH || !/[./\\]|file$/.test(word)) return undefined;
  const written = word.replace(LINE_SUFFIX, "").replace(MEMBER_SUFFIX, "");
  if (!PATH_CHARACTERS.test(written) || /^[@-]|\/\/|^[^A-Za-z\u00c0-\uffff]*$/.test(written)) return undefined;
  const path = written.replaceAll("\\", "/").normalize("NFC");
  if (isPlaceholder(path)) return undefined;
  const hasFolder = path.includes("/");
  const isTelling = hasFolder ? hasExtension(path) || path.endsWith("/") : isFileName(path);
  if (!isTelling && !(isCode && (hasFolder || hasExtension(path) || /^\.\w/.test(path)))) return undefined;
  return { written, path, isPlain: isTelling && (isCode || hasFolder) };
}
