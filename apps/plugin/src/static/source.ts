import type { Gap, Rule } from "@audit/core";
import type { StaticTarget } from "./target.ts";

export interface Source<Input = unknown> {
  gather(target: StaticTarget): readonly Input[] | Promise<readonly Input[]>;
  rules: readonly Rule<Input>[];
  /** What its rules could not judge. */
  unchecked?(target: StaticTarget): readonly Gap[];
}

export function defineSource<Input>(source: Source<Input>): Source {
  return source;
}
