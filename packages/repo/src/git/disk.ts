import { paths } from "@audit/core";
import type { SimpleGit } from "simple-git";
import type { Change, Commit, GitBackend, GitObject, RepositoryFacts } from "./backend.ts";
import { withoutRelativeEntries } from "./search-path.ts";
import { untilExit } from "./until-exit.ts";

// The audited repository is not trusted: nothing in its config may start a program or a download.
const SAFE_SETTINGS = {
  GIT_ALLOW_PROTOCOL: "none",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
};
const SAFE_CONFIG = ["core.fsmonitor=false"];

/** What git needs in order to be found and to read the user's `safe.directory`. */
const PASSED_ON = ["PATH", "Path", "HOME", "USERPROFILE", "SystemRoot", "XDG_CONFIG_HOME"];

const LOG = [
  ...["log", "--raw", "--root", "--no-renames", "--no-abbrev", "--date-order", "-z", "--encoding=UTF-8"],
  ...["--no-show-signature", "--no-ext-diff", "--no-textconv", "--no-mailmap", "--no-notes", "--no-color"],
  // `diff.orderFile` names a file, anywhere, that git would otherwise open.
  "-O/dev/null",
  ...["--format=%H %ct %P%x00%s", "HEAD", "--"],
];

/** A config can include a pipe, which git would wait on for ever. */
const LONGEST_SILENCE_MS = 300_000;

async function inGit<Result>(
  folder: string,
  ask: (git: SimpleGit) => Promise<Result>,
  input?: string,
): Promise<Result> {
  // Loaded on first use: most audits of a sound project never ask git anything.
  const { simpleGit } = await import("simple-git");
  // biome-ignore lint/style/noProcessEnv: handed to the child process unread
  const inherited = Object.entries(process.env).filter(([name]) => PASSED_ON.includes(name));
  const env = {
    ...Object.fromEntries(
      inherited.map(([name, value]) => [name, /^path$/i.test(name) ? withoutRelativeEntries(value) : value]),
    ),
    ...SAFE_SETTINGS,
    // With a damaged `.git`, git would go on to a repository further up.
    GIT_CEILING_DIRECTORIES: paths.dirname(folder),
  };
  return untilExit((abort) =>
    ask(
      simpleGit({
        abort,
        timeout: { block: LONGEST_SILENCE_MS },
        baseDir: folder,
        config: SAFE_CONFIG,
        allowConfig: ["core.fsmonitor"],
        allowEnvironment: Object.keys(env),
        completion: { onClose: true, onExit: false },
        input: () => input,
      }).env(env),
    ),
  );
}

/** A repository on disk, asked through the `git` program. `folder` is the top of its work tree, or a bare clone. */
export function diskBackend(folder: string): GitBackend {
  const run = (args: string[]): Promise<string> => inGit(folder, (git) => git.raw(args));
  let present: Set<string> | undefined;

  async function readObjects(ids: readonly string[]): Promise<Map<string, GitObject>> {
    if (ids.length === 0) return new Map();
    return parseBatch(await inGit(folder, (git) => git.binaryCatFile(["--batch", "--buffer"]), `${ids.join("\n")}\n`));
  }

  return {
    async facts(): Promise<RepositoryFacts> {
      const [shallow, head] = (await run(["rev-parse", "--is-shallow-repository", "--revs-only", "HEAD"])).split("\n");
      return { head: head || undefined, isShallow: shallow === "true" };
    },

    async remotes() {
      const listed = await run(["remote", "--verbose"]);
      return [...new Set(Array.from(listed.matchAll(/\t([^\t\n]+) \(fetch\)/g), ([, url = ""]) => url))];
    },

    async refs() {
      const listed = await run(["for-each-ref", "--format=%(refname) %(objectname)"]);
      return new Map(Array.from(listed.matchAll(/^(\S+) (\S+)$/gm), ([, name = "", id = ""]) => [name, id]));
    },

    log: async () => parseLog(await run(LOG)),

    async forkPoint(revision) {
      if (revision.startsWith("-")) return undefined;
      const ask = async (...args: string[]): Promise<string> => (await run(args).catch(() => "")).trim();
      const commit = await ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`);
      if (!/^[\da-f]+$/.test(commit)) return undefined;
      return (await ask("merge-base", commit, "HEAD")) || commit;
    },

    async index() {
      const entries = (await run(["ls-files", "-t", "-z"])).split("\0").filter(Boolean);
      return new Map(entries.map((entry) => [entry.slice(2), { isSparse: entry[0] === "S" }]));
    },

    async objects(ids) {
      if (!present) {
        try {
          return await readObjects(ids);
        } catch {
          // In a partial clone git dies at the first object that it may not download, so ask only for the others.
          const listed = await run(["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"]);
          present = new Set(listed.split("\n"));
        }
      }
      return readObjects(ids.filter((id) => present?.has(id)));
    },
  };
}

function parseBatch(output: Buffer): Map<string, GitObject> {
  const objects = new Map<string, GitObject>();
  for (let at = 0; at < output.length; ) {
    const headerEnd = output.indexOf(10, at);
    if (headerEnd < 0) break;
    const [id = "", type, size] = output.toString("latin1", at, headerEnd).split(" ");
    at = headerEnd + 1;
    if (size === undefined) continue;
    objects.set(id, { type: type as GitObject["type"], content: output.subarray(at, at + Number(size)) });
    at += Number(size) + 1;
  }
  return objects;
}

/** The fields come in pairs: a commit's header and subject, or a change's modes and ids and its path. */
function parseLog(output: string): Commit[] {
  const commits: Commit[] = [];
  const fields = output.split("\0");
  let changes: Change[] = [];
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const header = (fields[index] as string).trim();
    const text = fields[index + 1] as string;
    if (header[0] === ":") changes.push(changeOf(header, text));
    else {
      const [id = "", seconds, ...parents] = header.split(" ");
      changes = [];
      commits.push({ id, parents, date: new Date(Number(seconds) * 1000), subject: text, changes });
    }
  }
  return commits;
}

const MODES_LENGTH = ":100644 100644 ".length;

/** `header` is two modes, two ids and a letter for what happened. */
function changeOf(header: string, path: string): Change {
  const middle = header.indexOf(" ", MODES_LENGTH);
  const before = header.slice(MODES_LENGTH, middle);
  const after = header.slice(middle + 1, -2);
  if (header.endsWith("A")) return { path, after };
  return header.endsWith("D") ? { path, before } : { path, before, after };
}
