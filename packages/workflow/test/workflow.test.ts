import { InputError } from "@audit/core";
import { memoryFiles, Workspace } from "@audit/repo";
import { expect, test } from "vitest";
import { existingPath, failedFixes, locationsOf, withLeftOut } from "../src/index.ts";

const workspace = new Workspace({ files: memoryFiles({ "/shop/docs/cart.md": "# Cart\n" }) });

test("Claude Code's folder is the variable's, then the home's, and otherwise unknown", () => {
  const configDirOf = (surroundings) => locationsOf({ cwd: "/shop", ...surroundings }, workspace).configDir;
  expect(configDirOf({ home: "/home/ann", env: { CLAUDE_CONFIG_DIR: "settings" } })).toBe("/shop/settings");
  expect(configDirOf({ home: "/home/ann" })).toBe("/home/ann/.claude");
  expect(configDirOf({})).toBeUndefined();
});

test("a target is resolved from the current folder, and a missing one is named as it was typed", () => {
  const request = { cwd: "/shop", workspace };
  expect(existingPath("docs/cart.md", request)).toBe("/shop/docs/cart.md");
  expect(() => existingPath("docs/basket.md", request)).toThrow(
    new InputError("docs/basket.md", "no such file or folder"),
  );
});

test("left-out files get a job of their own only when no job covers them", () => {
  const jobs = [{ path: "/shop/docs" }];
  const pathsWith = (path) => withLeftOut("docs", "/shop", jobs, [{ path }]).map((job) => job.path);
  expect(pathsWith("/shop/docs/old.md")).toEqual(["/shop/docs"]);
  expect(pathsWith("/shop/vendor/old.md")).toEqual(["/shop/docs", "/shop"]);
});

test("a fix has failed when its finding stays or its file no longer parses", () => {
  const finding = { rule: "old-name", file: "a.md", subject: "cart", fix: { edits: [{ file: "a.md" }] } };
  const resultWith = (...findings) => ({ audit: { checks: [] }, findings });
  const reasonsAfter = (...findings) => [
    ...failedFixes({ findings: [finding], policy: {} }, resultWith(finding), resultWith(...findings)).values(),
  ];
  expect(reasonsAfter()).toEqual([]);
  expect(reasonsAfter(finding)).toEqual(["it did not clear its finding"]);
  expect(reasonsAfter({ rule: "malformed-file", file: "a.md", message: "Bad YAML" })).toEqual([
    "it broke a.md: Bad YAML",
  ]);
});
