export * from "./facts/docs.ts";
export * from "./facts/fields.ts";
export * from "./facts/models.ts";
export * from "./facts/skills.ts";
export * from "./facts/tools.ts";
export * from "./frontmatter/index.ts";
export * from "./references/index.ts";
