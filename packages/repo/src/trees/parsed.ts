import { cached } from "@audit/core";
import type { Parser } from "./tree.ts";

/** Remembers what each parser made of each version of a file. */
export class ParsedFiles {
  readonly #byParser = new Map<Parser<unknown>, Map<string, unknown>>();

  forget(file: string, version: string): void {
    for (const known of this.#byParser.values()) known.delete(`${version} ${file}`);
  }

  /** What `parse` gave for this version of the file when it was first asked. */
  get<Parsed>(file: string, version: string, parser: Parser<unknown>, parse: () => Parsed): Parsed {
    return cached(
      cached(this.#byParser, parser, () => new Map()),
      `${version} ${file}`,
      parse,
    ) as Parsed;
  }
}
