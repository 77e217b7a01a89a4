// Commits are made with git's plumbing in an index of their own, so nothing that the user has staged gets in.

import * as fs from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { causeOf, paths, Refusal } from "@audit/core";
import { runGit, Workspace } from "@audit/repo";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface NewCommit {
  message: string;
  /** Tracked files by real path, with their new content. */
  files: { path: string; bytes: Uint8Array }[];
}

const IDENTITY = /^(?:TZ|EMAIL|GIT_(?:AUTHOR|COMMITTER)_\w+)$/;
const UNFINISHED = {
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
};

/** Makes commits in a repository that is not trusted: none of its hooks, filters or signing programs is run. */
export class Committer {
  readonly #top: string;
  readonly #env: Environment;
  readonly #variables: Environment;
  readonly #config = new Map([["core.hooksPath", devNull]]);
  #head = "";

  /** `top` is the real path of the work tree. Throws a Refusal when no commit could be made there now. */
  static async open(top: string, env: Environment): Promise<Committer> {
    const committer = new Committer(top, env);
    await committer.#prepare().catch((error) => {
      throw new Refusal(
        `Fixes cannot be committed in ${top}: ${causeOf(error).replace(/^fatal: /, "")}. --fix applies them without commits.`,
      );
    });
    return committer;
  }

  private constructor(top: string, env: Environment) {
    this.#top = top;
    this.#env = env;
    const identity = Object.entries(env).filter(([name, value]) => IDENTITY.test(name) && value !== undefined);
    this.#variables = { ...Object.fromEntries(identity), GIT_LITERAL_PATHSPECS: "1", GIT_WORK_TREE: top };
  }

  /** Why committing a file would take more than a fix with it, if it would. */
  async obstacleFor(path: string): Promise<string | undefined> {
    const name = paths.display(this.#top, path);
    const entry = paths.isInside(this.#top, path) ? await this.#entryOf(name) : undefined;
    if (!entry) return `${name} is not committed`;
    const staged = await this.#git(["ls-files", "--stage", "--", name]);
    const isClean =
      staged.startsWith(`${entry.mode} ${entry.blob} 0`) &&
      (await this.#git(["hash-object", "--", name])) === entry.blob;
    return isClean ? undefined : `${name} has uncommitted changes`;
  }

  /** Adds the commits to the current branch, all or none, and returns their ids. */
  async commit(commits: readonly NewCommit[]): Promise<string[]> {
    const scratch = await fs.mkdtemp(`${tmpdir()}/audit-index-`);
    const env = { GIT_INDEX_FILE: paths.join(scratch, "index") };
    const [before, after] = [new Map<string, string>(), new Map<string, string>()];
    const stage = (entries: ReadonlyMap<string, string>, index = {}): Promise<string> =>
      this.#git(["update-index", "-z", "--index-info"], { env: index, input: [...entries.values()].join("") });
    const ids: string[] = [];
    try {
      await this.#git(["read-tree", this.#head], { env });
      for (const { message, files } of commits) {
        for (const { path, bytes } of files) {
          const name = paths.display(this.#top, path);
          const old = await this.#entryOf(name);
          const blob = await this.#git(["hash-object", "-w", "--stdin", `--path=${name}`], {
            input: Buffer.from(bytes),
          });
          before.set(name, `${old?.mode} ${old?.blob}\t${name}\0`);
          after.set(name, `${old?.mode} ${blob}\t${name}\0`);
        }
        await stage(after, env);
        const tree = await this.#git(["write-tree", "--missing-ok"], { env });
        ids.push(
          await this.#git(["commit-tree", "--no-gpg-sign", "-p", ids.at(-1) ?? this.#head, tree], { input: message }),
        );
      }
    } finally {
      await fs.rm(scratch, { recursive: true, force: true });
    }

    await stage(after);
    // Naming the old commit makes this fail, rather than drop one that somebody has made meanwhile.
    await this.#git(["update-ref", "-m", "audit plugin --apply", "HEAD", ids.at(-1) ?? this.#head, this.#head]).catch(
      async (error) => {
        await stage(before);
        throw error;
      },
    );
    return ids;
  }

  async #prepare(): Promise<void> {
    if (!new Workspace().ownsItsGitFolder(this.#top)) throw new Error("its .git leads to another repository");
    // Writing any index may run a clean filter, on files that have nothing to do with the fix.
    for (const key of (await this.#git(["config", "--list", "--name-only", "-z"])).split("\0")) {
      const [, section, name] = /^(filter|hook)\.(.+)\.\w+$/.exec(key) ?? [];
      if (section === "hook") this.#config.set(`hook.${name}.enabled`, "false");
      if (section !== "filter") continue;
      for (const step of ["clean", "smudge", "process"]) this.#config.set(`filter.${name}.${step}`, "");
      this.#config.set(`filter.${name}.required`, "false");
    }
    this.#head = await this.#git(["rev-parse", "--revs-only", "HEAD"]);
    if (!this.#head) throw new Error("it has no commit yet");
    const folder = await this.#git(["rev-parse", "--absolute-git-dir"]);
    const present = await fs.readdir(folder);
    const unfinished = Object.entries(UNFINISHED).find(([marker]) => present.includes(marker));
    if (unfinished) throw new Error(`a ${unfinished[1]} is under way`);
    await Promise.all(["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"].map((name) => this.#git(["var", name]))).catch(() => {
      throw new Error("git has no user.name and user.email");
    });
  }

  async #entryOf(name: string): Promise<{ mode: string; blob: string } | undefined> {
    const [, mode, blob] = /^(100\d{3}) blob (\w+)/.exec(await this.#git(["ls-tree", this.#head, "--", name])) ?? [];
    return mode && blob ? { mode, blob } : undefined;
  }

  async #git(
    args: string[],
    { env: extra, input }: { env?: Environment; input?: string | Buffer } = {},
  ): Promise<string> {
    const options = { env: this.#env, variables: { ...this.#variables, ...extra }, config: this.#config, input };
    return (await runGit(this.#top, args, options)).trim();
  }
}
