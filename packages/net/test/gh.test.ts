import { relative } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/files.ts";
import { standInGh } from "../../../test/support/gh.ts";
import { findGitHubCli } from "../src/index.ts";

test("finds no gh that is not executable, or that lies on a relative path", () => {
  expect(findGitHubCli({ PATH: tempFolder({ gh: "" }) })).toBeUndefined();
  expect(
    findGitHubCli({ PATH: relative(".", tempFolder({ gh: { text: "#!/bin/sh\n", mode: 0o755 } })) }),
  ).toBeUndefined();
});

test("scopes each question to its repository, asks it once, and falls back to an issue", async () => {
  const { PATH, calls } = standInGh({
    "pr 1": { state: "MERGED", mergedAt: "2026-03-01" },
    "issue 2": { state: "CLOSED" },
  });
  const gh = findGitHubCli({ PATH });
  expect(calls()).toEqual([]);
  expect(await gh.stateOf("example/tide", 1)).toEqual({ kind: "pull request", state: "merged" });
  await gh.stateOf("example/tide", 1);
  expect(await gh.stateOf("example/tide", 2)).toEqual({ kind: "issue", state: "closed" });
  expect(calls()).toEqual([
    "pr view 1 -R github.com/example/tide --json state,mergedAt",
    "pr view 2 -R github.com/example/tide --json state,mergedAt",
    "issue view 2 -R github.com/example/tide --json state",
  ]);
  expect(await gh.stateOf("example/tide", 3)).toMatchObject({ isMissing: true });
});

test("quotes a failure, and stops asking after it", async () => {
  const { PATH, calls } = standInGh({ "pr 1": "To get started, run: gh auth login" });
  const gh = findGitHubCli({ PATH });
  const failure = { error: "To get started, run: gh auth login", isMissing: false };
  expect([await gh.stateOf("example/tide", 1), await gh.stateOf("example/tide", 2)]).toEqual([failure, failure]);
  expect(calls()).toHaveLength(1);
});

test("an answer that makes no sense is an error", async () => {
  const gh = findGitHubCli(standInGh({ "pr 1": { state: 7 } }));
  expect(await gh.stateOf("example/tide", 1)).toMatchObject({ error: expect.stringContaining("could not be read") });
});
