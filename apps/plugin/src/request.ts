import type { Audited, MemoryRequest, RetiredNames } from "@audit/rune";
import type { Scope, ScopeRequest } from "./scope.ts";

export interface PluginRequest extends ScopeRequest, MemoryRequest {}

export interface PluginConfig {
  retiredNames?: RetiredNames | undefined;
}

/** What `named` found out, for `finish`. */
export interface PluginSession extends Audited {
  scope: Scope;
}
