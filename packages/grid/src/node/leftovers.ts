// Removes temporary files if the program ends while they are there.
//
// Not signal-exit: it ends a program whose own handler was added with `once`, since that is gone by the time it looks.
import { rmSync } from "node:fs";
import { nextTask } from "../internal/slices";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const cleanUps = new Set<() => void>();
/** The calls that need the listeners. */
let users = 0;

/** `cleanUp` is called when the work ends, or the program does. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  users++;
  if (users === 1) {
    process.on("exit", cleanUpAll);
    for (const signal of SIGNALS) process.prependOnceListener(signal, onSignal);
  }
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUp();
    cleanUps.delete(cleanUp);
    // A signal that has come is heard only when the event loop next polls, and would be lost without a listener. The loop
    // polls between any two of these tasks.
    await nextTask();
    await nextTask();
    users--;
    if (!users) {
      process.off("exit", cleanUpAll);
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
  }
}

/** A program with a handler of its own goes on. Any other ends by the signal, as it would have without this listener. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal)) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

function cleanUpAll(): void {
  for (const cleanUp of cleanUps) cleanUp();
}

/** A failure is passed over: it must not hide how the work went, and a later save clears away what is left. */
export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    return;
  }
}
