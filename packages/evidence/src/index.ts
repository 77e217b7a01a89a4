export * from "./damage/index.ts";
export * from "./links/index.ts";
