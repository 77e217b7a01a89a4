const args = process.argv.slice(2);
void start();

async function start(): Promise<void> {
  // A reader that has seen enough, such as `head`, is not an error.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exitCode = 2;
    });
  }
  // Exiting, where the signal would kill, lets sandboxes and child processes be cleared away.
  process.on("SIGINT", () => process.exit(130));
  process.on("SIGTERM", () => process.exit(143));

  const { env, stdout, stderr } = process;
  const host = {
    cwd: process.cwd(),
    env,
    // Node opens it on first use, and most runs never read it.
    get stdin() {
      return process.stdin;
    },
    stdout,
    stderr,
  };
  const code =
    args.length === 1 && args[0] === "hook"
      ? await (await import("./commands/hook.ts")).runHook(host)
      : await (await import("./main.ts")).main(args, host);
  process.exitCode ??= code;
  // With nothing left to do, freeing the heap piece by piece is only a delay.
  process.once("beforeExit", () => process.exit());
}
