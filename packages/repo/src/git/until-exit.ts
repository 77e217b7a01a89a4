const running = new Set<AbortController>();

function abortAll(): void {
  for (const controller of running) controller.abort();
}

/** Gives `action` a signal that fires if the process exits first, so that no child outlives it. */
export async function untilExit<Result>(action: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  if (running.size === 0) process.once("exit", abortAll);
  running.add(controller);
  try {
    return await action(controller.signal);
  } finally {
    running.delete(controller);
    if (running.size === 0) process.off("exit", abortAll);
  }
}
