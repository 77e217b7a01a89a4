// Starting git costs more than most answers do, so one `cat-file` serves a run of questions.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { GitObject } from "./backend.ts";
import { gitCommand, LONGEST_SILENCE_MS } from "./run.ts";
import { untilExit } from "./until-exit.ts";

/** With nothing to do for this long, the process ends. The next question starts another. */
const IDLE_MS = 250;

interface Request {
  left: number;
  objects: Map<string, GitObject>;
  resolve(objects: Map<string, GitObject>): void;
  reject(error: Error): void;
}

export class ObjectReader {
  readonly #folder: string;
  #session: Session | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Those of the objects that the clone has. It rejects where git dies, as it does in a partial clone. */
  async read(ids: readonly string[]): Promise<Map<string, GitObject>> {
    if (ids.length === 0) return new Map();
    if (!this.#session?.isOpen) {
      const { binary, options, env } = gitCommand(this.#folder);
      this.#session = new Session(
        spawn(binary, [...options, "cat-file", "--batch"], { cwd: this.#folder, env, windowsHide: true }),
      );
    }
    return this.#session.ask(ids);
  }
}

/** Git answers in the order of the questions: a line with each object's size, and then its bytes. */
class Session {
  isOpen = true;
  readonly #git: ChildProcessWithoutNullStreams;
  readonly #requests: Request[] = [];
  #header = "";
  #body: { content: Buffer; filled: number } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(git: ChildProcessWithoutNullStreams) {
    this.#git = git;
    git.stdout.on("data", (chunk: Buffer) => this.#take(chunk));
    git.stderr.resume();
    // A write fails only once git has died, which `close` reports.
    git.stdin.on("error", () => {});
    void untilExit(async (exit) => {
      exit.addEventListener("abort", () => git.kill());
      await new Promise((ended) => git.once("close", ended).once("error", ended));
      this.isOpen = false;
      clearTimeout(this.#timer);
      for (const { reject } of this.#requests.splice(0)) reject(new Error("git cat-file ended early"));
    });
  }

  ask(ids: readonly string[]): Promise<Map<string, GitObject>> {
    return new Promise((resolve, reject) => {
      if (this.#requests.push({ left: ids.length, objects: new Map(), resolve, reject }) === 1) this.#watch();
      this.#git.stdin.write(`${ids.join("\n")}\n`);
    });
  }

  #take(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      const body = this.#body;
      if (body) {
        const copied = chunk.copy(body.content, body.filled, at);
        body.filled += copied;
        at += copied;
        if (body.filled === body.content.length) this.#finishOne();
        continue;
      }
      const end = chunk.indexOf(10, at);
      this.#header += chunk.toString("latin1", at, end < 0 ? undefined : end);
      at = end < 0 ? chunk.length : end + 1;
      if (end >= 0) this.#startOne();
    }
    this.#watch();
  }

  #startOne(): void {
    const [id = "", type, size] = this.#header.split(" ");
    this.#header = "";
    if (size === undefined) return void this.#finishOne();
    // A line feed follows the bytes.
    const content = Buffer.allocUnsafe(Number(size) + 1);
    this.#body = { content, filled: 0 };
    this.#requests[0]?.objects.set(id, { type: type as GitObject["type"], content: content.subarray(0, -1) });
  }

  #finishOne(): void {
    this.#body = undefined;
    const [request] = this.#requests;
    if (request && --request.left === 0) this.#requests.shift()?.resolve(request.objects);
  }

  /** An idle git does not keep the program alive, and a silent one does not keep it waiting for ever. */
  #watch(): void {
    const git = this.#git;
    const isBusy = this.#requests.length > 0;
    for (const handle of [git, git.stdin, git.stdout, git.stderr] as unknown as NodeJS.RefCounted[])
      handle[isBusy ? "ref" : "unref"]();
    clearTimeout(this.#timer);
    const stop = (): void => {
      this.isOpen = false;
      git.kill();
    };
    this.#timer = setTimeout(stop, isBusy ? LONGEST_SILENCE_MS : IDLE_MS).unref();
  }
}
