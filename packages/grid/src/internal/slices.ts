// Long work is written once, as a generator that yields between short slices. These run it either way.
import { GameError } from "../error";

export function finish<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

export async function finishAsync<Progress, Result>(
  work: Generator<Progress, Result, void>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<Result> {
  try {
    for (;;) {
      throwIfAborted(signal);
      const slice = work.next();
      if (slice.done) return slice.value;
      onProgress?.(slice.value);
      await nextTask();
    }
  } finally {
    work.return(undefined as Result);
  }
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new GameError("aborted", "the work was aborted", { cause: signal.reason });
}

/** Lets the host handle events, without the 4 ms that browsers add to nested timers. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    /* eslint-disable no-restricted-globals -- only orders tasks; it reads no time */
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    /* eslint-enable no-restricted-globals */
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
