// npm runs this when it installs the repository from a git URL, and then packs the bundle that it leaves.
// pnpm runs it after every install in a checkout, where `npm start` and `npm test` do the building.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const { bundleCli } = await import("./workspace.mjs");
  bundleCli();
}
