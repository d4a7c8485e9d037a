// Long work is written once, as a generator that yields between short slices. These run it either way.
import { GameError } from "../errors/error";
import { optionalFunction, wrongArgument } from "./arguments";

interface AsyncOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const ASYNC_OPTIONS = ["signal", "onProgress"] as const;
/** Of a search that has an answer at any time. */
export const ANYTIME_OPTIONS = [...ASYNC_OPTIONS, "bestOnAbort"] as const;

/** Checks `signal` and `onProgress`, and passes over all other options. */
export function requireWatching<Options extends AsyncOptions<never>>(options: Options): Options {
  const { signal, onProgress } = options;
  if (signal && typeof signal.addEventListener !== "function")
    throw wrongArgument("signal", "an AbortSignal", signal);
  optionalFunction("onProgress", onProgress);
  return options;
}

export function finish<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Work that must wait for something yields a promise in place of its progress. */
export async function finishAsync<Progress, Result>(
  work: Generator<Progress | Promise<void>, Result, void>,
  options: AsyncOptions<Progress>,
): Promise<Result> {
  const { signal, onProgress } = requireWatching(options);
  try {
    for (;;) {
      throwIfAborted(signal);
      const slice = work.next();
      if (slice.done) return slice.value;
      if (slice.value instanceof Promise) {
        await unlessAborted(slice.value, signal);
        continue;
      }
      onProgress?.(slice.value);
      await nextTask();
    }
  } finally {
    work.return(undefined as Result);
  }
}

export function wantsBestOnAbort({ bestOnAbort = false }: { readonly bestOnAbort?: boolean }): boolean {
  if (typeof bestOnAbort !== "boolean") throw wrongArgument("bestOnAbort", "true or false", bestOnAbort);
  return bestOnAbort;
}

/** As `finishAsync`, for a search whose every slice ends with its best answer so far. */
export async function finishOrSettle<Result>(
  work: Generator<Result | Promise<void>, Result, void>,
  options: AsyncOptions<Result> & { readonly bestOnAbort?: boolean },
): Promise<Result> {
  const { signal, onProgress } = requireWatching(options);
  if (!wantsBestOnAbort(options)) return finishAsync(work, options);
  // There is no answer before the first slice, so that one is made even if the abort has come already.
  const first = work.next();
  if (first.done) return first.value;
  let best = first.value as Result;
  function note(progress: Result): void {
    best = progress;
    onProgress?.(progress);
  }
  try {
    note(best);
    return await finishAsync(work, { signal, onProgress: note });
  } catch (error) {
    if (signal?.aborted && error instanceof GameError && error.code === "aborted") return best;
    throw error;
  }
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new GameError("aborted", "the work was aborted", { cause: signal.reason });
}

/** What `work` gives, unless the signal comes first. Work that ignores the signal is then left to itself. */
export async function unlessAborted<Result>(
  work: Result | PromiseLike<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (!signal) return work;
  let wake = (): void => undefined;
  const abortion = new Promise<void>((resolve) => (wake = resolve));
  signal.addEventListener("abort", wake);
  if (signal.aborted) wake();
  try {
    const result = await Promise.race([work, abortion]);
    throwIfAborted(signal);
    return result as Result;
  } finally {
    signal.removeEventListener("abort", wake);
  }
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
