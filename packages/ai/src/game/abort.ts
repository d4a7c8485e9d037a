import { GameError } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";
import { finishAsync, requireAsyncOptions } from "@games/grid/internal/budget";
import type { AnytimeOptions } from "./budget";

export function wantsBestOnAbort({ bestOnAbort = false }: { readonly bestOnAbort?: boolean }): boolean {
  if (typeof bestOnAbort !== "boolean") throw wrongArgument("bestOnAbort", "true or false", bestOnAbort);
  return bestOnAbort;
}

/** Runs a search in slices, each of which ends with its best answer so far. */
export async function finishOrSettle<Result>(
  work: Generator<Result, Result, void>,
  options: AnytimeOptions<Result>,
): Promise<Result> {
  const { signal, onProgress } = requireAsyncOptions(options);
  if (!wantsBestOnAbort(options)) return finishAsync(work, options);
  // There is no answer before the first slice, so that one is made even if the abort has come already.
  const first = work.next();
  if (first.done) return first.value;
  let best = first.value;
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
