import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const REMOTE = "https://github.com/example/shop.git";

/** Writes files under a folder. A value is text, bytes, `{ text, mode }`, `{ link }`, or null to delete. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    if (content === null) {
      fs.rmSync(path, { recursive: true });
      continue;
    }
    fs.mkdirSync(dirname(path), { recursive: true });
    if (content.link && typeof content.link === "string") fs.symlinkSync(content.link, path);
    else fs.writeFileSync(path, content.text ?? content);
    if (content.mode) fs.chmodSync(path, content.mode);
  }
  return folder;
}

export const tempFolder = (files = {}) => writeFiles(fs.mkdtempSync(join(tmpdir(), "case-")), files);

export const readText = (folder, name) => fs.readFileSync(join(folder, name), "utf8");

export const readJson = (folder, name) => JSON.parse(readText(folder, name));

/** Every path under a folder with its mode and bytes, apart from `.git` and `.audit`. */
export function treeOf(folder, inside = "") {
  const tree = {};
  for (const entry of fs.readdirSync(join(folder, inside), { withFileTypes: true })) {
    if (entry.name === ".git" || entry.name === ".audit") continue;
    const name = join(inside, entry.name);
    const path = join(folder, name);
    if (entry.isSymbolicLink()) tree[name] = `link to ${fs.readlinkSync(path)}`;
    else if (entry.isDirectory()) Object.assign(tree, { [name]: "folder" }, treeOf(folder, name));
    else tree[name] = `${fs.statSync(path).mode.toString(8)} ${fs.readFileSync(path, "latin1")}`;
  }
  return tree;
}

export function git(folder, args, { date = "2026-01-10T12:00:00Z", input = "" } = {}) {
  const settings = ["user.name=test", "user.email=test@example.com", "maintenance.auto=false"];
  const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: folder,
    env,
    input,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

function commitAll(folder, files, date, message) {
  writeFiles(folder, files);
  git(folder, ["add", "--all"]);
  git(folder, ["commit", "--quiet", "--allow-empty", "-m", message], { date });
}

/** Commits the files and returns the commit's id. */
export function commit(folder, files, date = undefined, message = "change") {
  commitAll(folder, files, date, message);
  return git(folder, ["rev-parse", "HEAD"]);
}

let initialConfig: string | undefined;

/** What `git init` and `git remote add` leave. Starting git is most of a test's cost, so it is asked only once. */
function emptyRepository(remote) {
  if (!initialConfig) {
    const first = tempFolder();
    git(first, ["-c", "init.defaultRefFormat=files", "init", "--quiet"]);
    initialConfig = readText(first, ".git/config");
  }
  const origin = `[remote "origin"]\n\turl = ${JSON.stringify(remote)}\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n`;
  const folder = tempFolder({ ".git/HEAD": "ref: refs/heads/main\n", ".git/config": initialConfig + origin });
  for (const name of ["hooks", "info", "objects/info", "objects/pack", "refs/heads", "refs/tags"])
    fs.mkdirSync(join(folder, ".git", name), { recursive: true });
  return folder;
}

/** The commits of a test's history are a month apart, from January 2026. */
export const dateOfStep = (index) => new Date(Date.UTC(2026, index, 10, 12));

/** A repository with one commit for each set of files, tagged v1, v2… */
export function tempRepository(history = [], remote = REMOTE) {
  const folder = emptyRepository(remote);
  history.forEach((files, index) => {
    commitAll(folder, files, dateOfStep(index).toISOString(), `step ${index + 1}`);
    writeFiles(folder, { [`.git/refs/tags/v${index + 1}`]: readText(folder, ".git/refs/heads/main") });
  });
  return folder;
}

/** Permissions do not stop root, so tests of them are skipped there. */
export const isRoot = process.getuid?.() === 0;

export const runs = (quick) => ({ numRuns: Number(process.env.AUDIT_RUNS ?? quick) });
