// How each host reads an `@path`.

export interface ImportRules {
  host: string;
  /** How many imports in a row it follows. */
  maxHops: number;
  /** What may stand right before the `@`. */
  before: RegExp;
  /** What a path may start with. */
  opening: RegExp;
  /** What ends a path. */
  ending: RegExp;
  /** Whether `\ ` stands for a space. */
  escapesSpace: boolean;
  /** The files that it loads without an import, unless they name the paths that they apply to. */
  ruleFiles?: RegExp;
}

export const CLAUDE_IMPORTS: ImportRules = {
  host: "Claude Code",
  maxHops: 4,
  before: /[\s*_]/,
  opening: /^./,
  ending: /[\s\\#*`<|]/,
  escapesSpace: true,
  ruleFiles: /\/\.claude\/rules\/.+\.md$/,
};

export const GEMINI_IMPORTS: ImportRules = {
  host: "Gemini CLI",
  maxHops: 5,
  before: /\s/,
  opening: /^[A-Za-z./]/,
  ending: /\s/,
  escapesSpace: false,
};

/** A path as it has to be written after the `@`, if the host can import it at all. */
export function spell(path: string, { opening, escapesSpace }: ImportRules): string | undefined {
  if (path.includes(" ") && !escapesSpace) return undefined;
  return (opening.test(path) ? path : `./${path}`).replaceAll(" ", "\\ ");
}

/** An import puts a whole file before the model in every session, so no fix that switches one on is safe. */
export const STARTS_LOADING =
  "The file will be loaded into every session. Check that it should be; if it is only mentioned, put the path in backticks.";
