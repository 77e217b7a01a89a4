export { ownGitHookIn } from "./git-hook.ts";
export { type InitHook, type InitPart, type InitResult, init } from "./init.ts";
