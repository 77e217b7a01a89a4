import { cached } from "@audit/core";
import type { Parser } from "./tree.ts";

/** Remembers what each parser made of each version of a file. */
export class ParsedFiles {
  readonly #byParser = new Map<Parser<unknown>, Map<string, Promise<unknown>>>();

  forget(file: string, version: string): void {
    for (const known of this.#byParser.values()) known.delete(`${version} ${file}`);
  }

  get<Parsed>(
    file: string,
    version: string,
    parser: Parser<Parsed>,
    read: () => Promise<string | undefined>,
  ): Promise<Parsed | undefined> {
    const known = cached(this.#byParser, parser, () => new Map());
    return cached(known, `${version} ${file}`, async () => {
      const text = await read();
      return text === undefined ? undefined : parser(file, text);
    }) as Promise<Parsed | undefined>;
  }
}
