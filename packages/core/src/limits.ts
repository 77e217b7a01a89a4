import { InputError } from "./errors.ts";
import { groupDigits } from "./wording.ts";

const MIB = 1024 * 1024;

/** Every limit on input. Each is far above real use, and docs/limits.md states them all. */
export const LIMITS = {
  fileBytes: 16 * MIB,
  markdownCharacters: 4_000_000,
  markdownLines: 100_000,
  markdownBlocks: 100_000,
  markdownLinks: 20_000,
  frontmatterCharacters: 100_000,
  frontmatterLines: 2000,
  /** How many aliases a frontmatter stands for, once those inside each anchor are counted in. */
  yamlAliases: 100,
  jsonValues: 500_000,
  /** Of a draft, an output or a note. */
  researchSentences: 20_000,
  researchFigures: 10_000,
  sentenceFigures: 300,
  /** How many of the sources' figures one claimed figure is weighed against. */
  comparedFigures: 500,
  globCharacters: 500,
  /** In one name of a glob; twice as many in all of it. */
  globWildcards: 4,
  /** In one file. */
  suppressions: 1000,
  /** Of quotes and lists in Markdown, of YAML, of JSON and of folders. */
  nesting: 100,
  /** A longer path names nothing. No system has one. */
  pathCharacters: 4096,
  /** Under one audited folder. */
  files: 1_000_000,
  /** Of one rule in one input. */
  findings: 10_000,
} as const;

/** Throws the InputError that leaves a file out when `count` passes a limit. `what` is the unit, in the plural. */
export function requireWithin(limit: keyof typeof LIMITS, count: number, what: string, file: string): void {
  if (count > LIMITS[limit])
    throw new InputError(file, `it is past the limit of ${groupDigits(LIMITS[limit])} ${what}`, { isPastLimit: true });
}
