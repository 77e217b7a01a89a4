import type { GitBackend, GitObject, RepositoryFacts } from "./backend.ts";
import { readLog } from "./read-log.ts";
import { catFiles, runGit } from "./run.ts";

/** A repository on disk, asked through the `git` program. `folder` is the top of its work tree, or a bare clone. */
export function diskBackend(folder: string): GitBackend {
  const run = (args: string[], input?: string): Promise<string> => runGit(folder, args, { input });
  let present: Set<string> | undefined;

  async function readObjects(ids: readonly string[]): Promise<Map<string, GitObject>> {
    if (ids.length === 0) return new Map();
    const { buffer, byteOffset, length } = await catFiles(folder, ids);
    return parseBatch(Buffer.from(buffer, byteOffset, length));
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

    log: () => readLog(run),

    async files(commit) {
      const files = new Map<string, string>();
      for (const entry of (await run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
        const tab = entry.indexOf("\t");
        if (entry.startsWith("100"))
          files.set(entry.slice(tab + 1).normalize("NFC"), entry.slice("100644 blob ".length, tab));
      }
      return files;
    },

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
