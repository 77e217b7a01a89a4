// What defines a name in source code. Patterns rather than parsers: an old blob in any language has to be readable.

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|go|rs|rb|java|kts?|scala|swift|cs|cc?|cpp|cxx|hp?p?|mm?|php|dart|exs?|lua|zig|sh|bash|zsh|ps1|sql|proto|graphql|prisma|tf|gradle|s?css|html|ya?ml|toml|ini|cfg|conf|xml|props|csproj|jsonc?|mk|glsl|wgsl|hlsl|shader)$|(?:^|\/)(?:\.env[\w.]*|[\w.]+\.env|Dockerfile[\w.]*|Makefile|[Jj]ustfile|Procfile)$/;
/** No definitions are read from these, but a name that one of them uses is not gone. Scripts often have no extension. */
const OTHER_CODE =
  /\.(?:erb|haml|slim|rake|j2|jinja2?|hbs|ejs|njk|liquid|twig|t(?:m?pl)|gotmpl|templ|heex|razor|cshtml|xaml|axaml|nix|hcl|cmake|bzl|bazel|properties|plist|bat|cmd|psm1|fish|just|gs|gd|sol|hs|ml|erl|clj[sc]?|jl|[rR]|pl|groovy|fs|vb|nim|cu|gql|less)$|(?:^|\/)(?:[a-z][a-z\d_-]*|CMakeLists\.txt|Jenkinsfile|Rakefile|\.envrc)$/;
/** Other people's code, which was committed by accident or for convenience. */
const VENDORED = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages|\.venv|venv|Pods)\//;
const GENERATED = /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[^/]+\.min\.(?:js|css))$/;
/** The audit's own reports and baselines quote every stale name. */
const QUOTES_CLAIMS = /(?:^|\/)audit\.[\w.]*json$/;
const LONGEST_LINE = 1000;
/** Data, styles and markup use names, but define none. Generated ones are large, and change with every commit. */
const DEFINES_NOTHING = /\.(?:jsonc?|xml|html|s?css|props|csproj)$/;
/** Up to this many, one pattern of all the names is faster than looking up each word of a text. */
const MOST_NAMES_IN_A_PATTERN = 600;

export const isSourceFile = (file: string): boolean =>
  (SOURCE.test(file) || OTHER_CODE.test(file)) &&
  !GENERATED.test(file) &&
  !VENDORED.test(file) &&
  !QUOTES_CLAIMS.test(file);

export const canDefine = (file: string): boolean =>
  isSourceFile(file) && SOURCE.test(file) && !DEFINES_NOTHING.test(file);

/** A search for those of the names that occur in a text as whole words, in code or not. */
export function searchFor(names: Iterable<string>): (text: string) => Set<string> {
  const all = new Set(names);
  const [words, others] = [[...all].filter((name) => /^\w+$/.test(name)), [...all].filter((name) => /\W/.test(name))];
  const pattern =
    words.length > MOST_NAMES_IN_A_PATTERN ? /\w+/g : new RegExp(String.raw`\b(?:${words.sort().join("|")})\b`, "g");
  return (text) =>
    new Set([
      ...((words.length > 0 && text.match(pattern)) || []).filter((word) => all.has(word)),
      ...others.filter((name) => text.includes(name)),
    ]);
}

export interface Use {
  /** The line's text on each side of the name. */
  lead: string;
  tail: string;
}

/** Each whole-word use of a name outside comments. */
export function* usesOf(name: string, text: string): Generator<Use> {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const end = at + name.length;
    if (/\w/.test(text[at - 1] ?? "") || /[\w$]/.test(text[end] ?? "")) continue;
    const above = text.slice(Math.max(0, at - LONGEST_LINE), at);
    const lead = above.slice(above.lastIndexOf("\n") + 1);
    const isComment = /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?:\s|#)|-- |<!--)|\s(?:\/\/|#) /.test(lead);
    if (!isComment) yield { lead, tail: text.slice(end, end + 300).split(/[\r\n]/, 1)[0] ?? "" };
  }
}

export const uses = (name: string, text: string): boolean => !usesOf(name, text).next().done;

const KEYWORD =
  /(?:^|[\s(])(?:function\*?|class|interface|type|enum|struct|trait|union|record|object|protocol|namespace|module|mod|def|defp|fn|fun|func|macro_rules!|const|let|var|val|static|model|message|#define|func \([^()]*\))\s+(?:mut\s+)?$/;
const MODIFIERS =
  /^\s*(?:(?:public|private|protected|internal|static|async|override|readonly|abstract|virtual|final|pub|get|set)\s+)+(?:[\w<>[\],.?]+\s+){0,3}$/;
const READS_VARIABLE =
  /(?:\benv\.|\b(?:env|environ|ENV)\[["']|(?:[gG]etenv|LookupEnv|environ\.get|env::var|env!|GetEnvironmentVariable|[cC]onfig\w*\.get\w*(?:<\w+>)?)\(["'])$/;

function isDefinition(name: string, { lead, tail }: Use): boolean {
  if (/^\s*(?:import|from|use|using)\b/.test(lead) || /^\s*=\s*(?:require\(|await import\()/.test(tail)) return false;
  // A function's own variable is no name that the rest of the project knows.
  if (/^\s+(?:const|let|var) (?:mut )?$/.test(lead) && !/^[A-Z]/.test(name) && !/=>|function/.test(tail)) return false;
  // In a list of imports, `type Name,` only names the type.
  if (KEYWORD.test(lead)) return !/^\s*(?:,|as\b|$)/.test(tail) || !/\btype\s+$/.test(lead);
  if (MODIFIERS.test(lead)) return /^\s*[(<:={;]/.test(tail);
  const startsLine = lead.trim() === "";
  if (/^[A-Z][A-Z\d_]+$/.test(name)) {
    // Set for one command, it belongs to whatever that command runs.
    if (/^=[^\s"'$(]* +[a-z][\w-]* /.test(tail)) return false;
    return (
      READS_VARIABLE.test(lead) ||
      (/^\s*(?:export |ENV |ARG |- )?$/.test(lead) && /^\s*(?:\w+\s*)?[?:]?[=:]/.test(tail))
    );
  }
  const isMethod = startsLine && /^(?:<[^()]*>)?\([^()"'`]*\)\s*(?::[^=;]+)?\{\s*$/.test(tail);
  const isArrow = startsLine && /^ = (?:async )?\([^()]*\)[^=]*=>/.test(tail);
  return isMethod || isArrow || (lead === "" && /^\s*(?::[^=]+)?=(?!=)/.test(tail));
}

/** Where a text defines a name, or reads it as an environment variable. Calling or importing it does not count. */
export function definitionOf(name: string, text: string): Use | undefined {
  for (const use of usesOf(name, text)) if (isDefinition(name, use)) return use;
  return undefined;
}

/** The values that a text gives to a name, as written. */
export function valuesOf(name: string, text: string): string[] {
  const assignment = /^\s*(?::\s*[\w&'<>[\] ]+?\s*|\s\w+\s*)?(?::=|=|:)\s*("[^"]*"|'[^']*'|[^;,#/]+)/;
  return [...usesOf(name, text)].flatMap((use) => {
    const value = isDefinition(name, use) ? assignment.exec(use.tail)?.[1] : undefined;
    return value === undefined ? [] : value.replace(/ as const\s*$/, "").trim();
  });
}
