import type { Gap, Rule } from "@audit/core";
import type { Topic } from "./review/topic.ts";
import type { StaticTarget } from "./target.ts";

export interface Source<Input = unknown> {
  gather(target: StaticTarget): readonly Input[] | Promise<readonly Input[]>;
  rules: readonly Rule<Input>[];
  /** What its rules could not judge. It is asked after `gather`. */
  unchecked?(target: StaticTarget): readonly Gap[];
  /** What a model is asked about these rules, besides their speculative findings. */
  topics?: readonly Topic[];
}

export function defineSource<Input>(source: Source<Input>): Source {
  return source;
}
