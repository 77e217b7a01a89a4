import { execFileSync } from "node:child_process";
import { afterEach, describe, expect, test, vi } from "vitest";
import { commit, git, isRoot, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { Workspace } from "../src/index.ts";

const historyOf = (folder) => new Workspace().history(folder);

/** Runs the git command that a remedy quotes, as its reader would. */
const follow = ({ remedy }, cwd) => execFileSync("sh", ["-c", /`(git config .+?)`/.exec(remedy)[1]], { cwd });

const settings = (...entries) =>
  Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([key, value], n) => [
      [`GIT_CONFIG_KEY_${n}`, key],
      [`GIT_CONFIG_VALUE_${n}`, value],
    ]),
  ]);

function stubAll(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

afterEach(() => vi.unstubAllEnvs());

test("a folder that is in no repository", async () => {
  expect(await historyOf(tempFolder())).toEqual({
    unavailable: "not in a git repository",
    remedy: "Run the audit in a git clone of the project, with its full history.",
  });
});

test("a damaged .git, in place of which git would take the repository above", async () => {
  expect((await historyOf(tempFolder({ ".git": "junk" }))).unavailable).toMatch(/or to none$/);
  const repository = writeFiles(tempRepository([{ a: "" }]), { "inner/.git/HEAD": "junk" });
  expect(await historyOf(`${repository}/inner`)).toEqual({
    unavailable: expect.stringMatching(/^git failed: not a git repository/),
    remedy: "Run `git log` in the repository, and mend what it reports.",
  });
});

test("git is not installed", async () => {
  const repository = tempRepository([{ a: "" }]);
  vi.stubEnv("PATH", tempFolder());
  expect(await historyOf(repository)).toEqual({
    unavailable: "git is not installed",
    remedy: "Install git, and put its folder on the PATH.",
  });
});

test("the remedy for --separate-git-dir gives the history back", async () => {
  const folder = tempFolder();
  git(folder, ["init", "--quiet", `--separate-git-dir=${tempFolder()}/store`]);
  const head = commit(folder, { a: "" });
  follow(await historyOf(folder), folder);
  expect((await historyOf(folder)).head).toBe(head);
});

// Only root can give a folder away.
describe.runIf(isRoot)("a repository of another owner", () => {
  function givenAway() {
    const folder = `${tempFolder()}/it's theirs`;
    git(tempFolder(), ["clone", "--quiet", "--no-hardlinks", tempRepository([{ a: "" }]), folder]);
    const head = git(folder, ["rev-parse", "HEAD"]);
    execFileSync("chown", ["-R", "12345", folder]);
    vi.stubEnv("HOME", tempFolder());
    return { folder, head };
  }

  test("is refused, and the remedy gives the history back", async () => {
    const { folder, head } = givenAway();
    const refusal = await historyOf(folder);
    expect(refusal.unavailable).toBe("the repository belongs to another user");
    follow(refusal, tempFolder());
    expect((await historyOf(folder)).head).toBe(head);
  });

  test.each([
    ["sudo", () => ({ SUDO_UID: "12345" })],
    ["a setting in variables", (folder) => settings(["user.name", "me"], ["Safe.Directory", folder])],
    ["a config file of another name", () => ({ GIT_CONFIG_GLOBAL: `${tempFolder({ c: "[safe]\ndirectory=*\n" })}/c` })],
  ])("is trusted through %s", async (_name, variablesFor) => {
    const { folder, head } = givenAway();
    stubAll(variablesFor(folder));
    expect((await historyOf(folder)).head).toBe(head);
  });

  test("is not trusted once an empty value has cleared the list", async () => {
    const { folder } = givenAway();
    stubAll(settings(["safe.directory", "*"], ["safe.directory", ""]));
    expect((await historyOf(folder)).unavailable).toBe("the repository belongs to another user");
  });
});

test("no other setting in variables reaches git", async () => {
  const repository = tempRepository([{ a: "" }]);
  stubAll(settings(["url.https://example.org/.insteadOf", "https://github.com/"]));
  expect(await (await historyOf(repository)).remotes()).toEqual(["https://github.com/example/shop.git"]);
});
