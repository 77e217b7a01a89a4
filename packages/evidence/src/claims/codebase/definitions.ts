// What defines a name in source code. Patterns rather than parsers: an old blob in any language has to be readable.
import { VENDORED } from "./past.ts";

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|go|rs|rb|java|kts?|scala|swift|cs|cc?|cpp|cxx|hp?p?|mm?|php|dart|exs?|lua|zig|sh|bash|zsh|ps1|sql|proto|graphql|prisma|tf|gradle|s?css|html|ya?ml|toml|ini|cfg|conf|xml|props|csproj|jsonc?|mk|glsl|wgsl|hlsl|shader)$|(?:^|\/)(?:\.env[\w.]*|[\w.]+\.env|Dockerfile[\w.]*|Makefile|[Jj]ustfile|Procfile)$/;
const GENERATED = /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[^/]+\.min\.(?:js|css))$/;
/** The audit's own reports and baselines quote every stale name. */
const QUOTES_CLAIMS = /(?:^|\/)audit\.[\w.]*json$/;
const LONGEST_LINE = 1000;
const FEW_NAMES = 100;

export const isSourceFile = (file: string): boolean =>
  SOURCE.test(file) && !GENERATED.test(file) && !VENDORED.test(file) && !QUOTES_CLAIMS.test(file);

/** A search for those of the names that occur in a text as whole words, in code or not. */
export function searchFor(names: Iterable<string>): (text: string) => Set<string> {
  const wanted = new Set(names);
  if (wanted.size <= FEW_NAMES) {
    const pattern = new RegExp(`(?<!\\w)(?:${[...wanted].join("|").replace(/[^\w|]/g, "\\$&")})(?![\\w$])`, "g");
    return (text) => new Set(text.match(pattern));
  }
  return (text) =>
    new Set(
      text
        .match(/[A-Za-z_$][\w$]*/g)
        ?.map((word) => (wanted.has(word) ? word : word.slice(Number(word[0] === "$"))))
        .filter((word) => wanted.has(word)),
    );
}

export interface Use {
  /** The line's text on each side of the name. */
  lead: string;
  tail: string;
  offset: number;
}

/** Each whole-word use of a name outside comments. */
export function* usesOf(name: string, text: string): Generator<Use> {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const end = at + name.length;
    if (/\w/.test(text[at - 1] ?? "") || /[\w$]/.test(text[end] ?? "")) continue;
    const above = text.slice(Math.max(0, at - LONGEST_LINE), at);
    const lead = above.slice(above.lastIndexOf("\n") + 1);
    const isComment = /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?:\s|#)|-- |<!--)|\s(?:\/\/|#) /.test(lead);
    if (!isComment) yield { lead, tail: text.slice(end, end + 300).split(/[\r\n]/, 1)[0] ?? "", offset: at };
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
  // In a list of imports, `type Name,` only names the type.
  if (KEYWORD.test(lead)) return !/^\s*(?:,|as\b|$)/.test(tail) || !/\btype\s+$/.test(lead);
  if (MODIFIERS.test(lead)) return /^\s*[(<:={;]/.test(tail);
  const startsLine = lead.trim() === "";
  if (/^[A-Z][A-Z\d_]+$/.test(name)) {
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
