import { cached } from "@audit/core";
import type { GitBackend } from "./backend.ts";

export interface TreeEntry {
  kind: "file" | "folder" | "symlink" | "submodule";
  id: string;
}

/** What a path was at a commit. `unknown`: the clone lacks an object on the way, or the way leads through a link. */
export type Lookup = TreeEntry | { kind: "absent" } | { kind: "unknown" };

const KINDS: Record<string, TreeEntry["kind"]> = { "40000": "folder", "120000": "symlink", "160000": "submodule" };
const OBJECT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;

/** Reads commits and trees in batches, a level at a time. Only ids reach git, so no name can be taken for an option. */
export class ObjectStore {
  readonly #backend: GitBackend;
  /** A commit's tree or a tag's object; `undefined` when the clone lacks it. */
  readonly #pointers = new Map<string, { isTag: boolean; to: string } | undefined>();
  readonly #trees = new Map<string, Map<string, TreeEntry> | undefined>();

  constructor(backend: GitBackend) {
    this.#backend = backend;
  }

  /** The commit that each id is or, for an annotated tag, points at. */
  async commits(ids: readonly (string | undefined)[]): Promise<(string | undefined)[]> {
    const wanted = [...new Set(ids)].filter(
      (id): id is string => OBJECT_ID.test(id ?? "") && !this.#pointers.has(id ?? ""),
    );
    const objects = await this.#backend.objects(wanted);
    for (const id of wanted) {
      const { type, content = new Uint8Array() } = objects.get(id) ?? {};
      const to = /^(?:tree|object) ([\da-f]+)/.exec(Buffer.from(content.subarray(0, 80)).toString())?.[1];
      this.#pointers.set(id, to && (type === "commit" || type === "tag") ? { isTag: type === "tag", to } : undefined);
    }
    const next = ids.map((id) => {
      const pointer = this.#pointers.get(id ?? "");
      return pointer && (pointer.isTag ? pointer.to : id);
    });
    return next.some((id, index) => id && id !== ids[index]) ? this.commits(next) : next;
  }

  async lookUp(requests: readonly { commit: string; path: string }[]): Promise<Lookup[]> {
    const commits = await this.commits(requests.map(({ commit }) => commit));
    const walks = requests.map(({ path }, index) => {
      const id = this.#pointers.get(commits[index] ?? "")?.to;
      return {
        at: (id ? { kind: "folder", id } : { kind: "unknown" }) as Lookup,
        rest: path.split("/").filter(Boolean),
      };
    });

    for (;;) {
      const going = walks.flatMap((walk) =>
        walk.at.kind === "folder" && walk.rest.length > 0 ? [{ walk, tree: walk.at.id }] : [],
      );
      if (going.length === 0) break;
      await this.#loadTrees(going.map(({ tree }) => tree));
      for (const { walk, tree } of going) {
        const entries = this.#trees.get(tree);
        const name = walk.rest.shift() as string;
        const found = entries?.get(name) ?? entries?.get(name.normalize("NFC")) ?? entries?.get(name.normalize("NFD"));
        walk.at = found ?? { kind: entries ? "absent" : "unknown" };
      }
    }

    return walks.map(({ at, rest }) => {
      if (rest.length === 0) return at;
      return { kind: at.kind === "file" || at.kind === "absent" ? "absent" : "unknown" };
    });
  }

  async #loadTrees(ids: string[]): Promise<void> {
    const wanted = [...new Set(ids)].filter((id) => !this.#trees.has(id));
    const objects = await this.#backend.objects(wanted);
    for (const id of wanted) {
      const content = objects.get(id)?.content;
      cached(this.#trees, id, () => content && parseTree(Buffer.from(content), id.length / 2));
    }
  }
}

function parseTree(content: Buffer, idBytes: number): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (let at = 0; at < content.length; ) {
    const modeEnd = content.indexOf(32, at);
    const nameEnd = content.indexOf(0, modeEnd);
    if (modeEnd < 0 || nameEnd < 0) break;
    const kind = KINDS[content.toString("latin1", at, modeEnd)] ?? "file";
    at = nameEnd + 1 + idBytes;
    entries.set(content.toString("utf8", modeEnd + 1, nameEnd), { kind, id: content.toString("hex", nameEnd + 1, at) });
  }
  return entries;
}
