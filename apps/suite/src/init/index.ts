import type { InitOptions, InitResult } from "./init.ts";

export type { InitHook, InitOptions, InitPart, InitResult } from "./init.ts";

/** Writes the config and the chosen hooks. Its code is loaded on demand, as no audit needs it. */
export async function init(options: InitOptions): Promise<InitResult> {
  return (await import("./init.ts")).init(options);
}
