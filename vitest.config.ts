import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

export default defineConfig({
  // Packages import each other's source under test, so a test never runs against a stale build.
  ssr: { resolve: { conditions: ["@audit/source", "node"] } },
  test: { projects, setupFiles: ["test/support/setup.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
