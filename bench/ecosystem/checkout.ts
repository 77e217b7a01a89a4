import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Repository } from "./data.ts";

export interface Folders {
  /** Holds the work trees, the reports, and the clones that had to be made. */
  cache: string;
  clones: string | undefined;
}

// With no settings, a repository's attributes can name no filter to run.
const NO_SETTINGS = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };

function git(cwd: string, args: string[], input = "", env: NodeJS.ProcessEnv = NO_SETTINGS): string {
  const { status, stdout, stderr, error } = spawnSync("git", args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw new Error(`git ${args[0]} failed: ${error?.message ?? stderr.trim()}`);
  return stdout;
}

/** Builds a folder aside and then moves it, so that an interrupted run leaves nothing half made. */
function makeOnce(path: string, build: (folder: string) => void): string {
  if (existsSync(path)) return path;
  const folder = mkdtempSync(`${path}.`);
  try {
    build(folder);
    renameSync(folder, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return path;
}

const urlOf = ({ name, url }: Repository): string => url ?? `https://github.com/${name}.git`;

function gitFolderOf(repository: Repository, { cache, clones }: Folders): string {
  const name = repository.name.replace("/", "+");
  const places = clones ? ["repo/.git", "repo", ".git", ""].map((inside) => join(clones, name, inside)) : [];
  const given = places.find((place) => existsSync(join(place, "HEAD")) && existsSync(join(place, "objects")));
  if (given) return given;
  // A bare clone checks nothing out, so it can keep the user's settings, such as a proxy.
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
  return makeOnce(join(cache, `${name}@${repository.commit}.git`), (folder) =>
    git(cache, ["clone", "--quiet", "--bare", "--template=", "--", urlOf(repository), folder], "", env),
  );
}

/** A partial clone lacks some files. Empty ones stand in for them, or every link to one would be reported. */
function checkOutFiles(tree: string): void {
  spawnSync("git", ["checkout-index", "--all", "--index"], { cwd: tree, env: NO_SETTINGS, stdio: "ignore" });
  const absent = git(tree, ["ls-files", "-z", "--deleted"]).split("\0").filter(Boolean);
  if (absent.length === 0) return;
  const text = absent.find((path) => path.endsWith(".md"));
  if (text) throw new Error(`its clone lacks the text of ${text}`);
  const empty = git(tree, ["hash-object", "-w", "--stdin"]).trim();
  const entries = absent.map((path) => `100755 ${empty}\t${path}\0`);
  git(tree, ["update-index", "-z", "--index-info"], entries.join(""));
  git(tree, ["checkout-index", "--all", "--index", "--force"]);
}

/** A work tree at the pinned commit. It borrows only the clone's objects, so the clone's hooks and config are never read. */
export function checkout(repository: Repository, folders: Folders): string {
  const { name, commit } = repository;
  mkdirSync(folders.cache, { recursive: true });
  return makeOnce(join(folders.cache, `${name.replace("/", "+")}@${commit.slice(0, 12)}`), (tree) => {
    const source = gitFolderOf(repository, folders);
    git(tree, ["init", "--quiet", "--template="]);
    writeFileSync(join(tree, ".git/objects/info/alternates"), `${join(source, "objects")}\n`);
    if (existsSync(join(source, "shallow"))) copyFileSync(join(source, "shallow"), join(tree, ".git/shallow"));
    git(tree, ["remote", "add", "origin", urlOf(repository)]);
    git(tree, ["update-ref", "--no-deref", "HEAD", commit]);
    git(tree, ["read-tree", "HEAD"]);
    checkOutFiles(tree);
  });
}
