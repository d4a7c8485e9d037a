import { requireOptions, requireText } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, requireWatching } from "@games/grid/internal/budget";
import { runOnWorkers } from "@games/grid/internal/workers";
import { CENSUS_OPTIONS, rangeOf, searchOf, searchSeeds, type CensusOptions } from "../census/census";
import { endOf, mergeCensuses, rangesLeft } from "../census/merge";
import type { Census, CensusSearch, SeedRange } from "../census/result";
import { CensusKeeper } from "./census-keeper";

export interface ThreadedCensusOptions extends CensusOptions {
  /** Threads to use; by default one a core. With 0, the work runs in this thread. */
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** Gets the census so far. */
  readonly onProgress?: (progress: Census) => void;
  /**
   * The census is saved here every few seconds, and when it ends or is aborted. If the file is there already, only the
   * seeds that it lacks are searched, and the result is all that it holds. Several programs may add different
   * seeds to one file at once.
   */
  readonly saveTo?: string;
}

/** A thread is given about this much work at a time, once the pace is known. */
const JOB_MS = 200;
const FIRST_JOB_SOUPS = 1;
/** The kernel makes no garbage, and more room for that of the host makes a census no faster. */
const YOUNG_HEAP_MB = 6;
const SAVE_INTERVAL_MS = 2000;

/**
 * The main entry's `census`, spread over threads. The result does not depend on their number. It takes one thread a core
 * by default.
 * @throws Also `aborted` when the signal is, and `io` if `saveTo` cannot be written.
 */
export async function census(given: ThreadedCensusOptions): Promise<Census> {
  requireOptions(given, [...CENSUS_OPTIONS, ...ASYNC_OPTIONS, "workers", "saveTo"]);
  const { workers, signal, onProgress, saveTo } = requireWatching(given);
  const wanted = rangeOf(given);
  const search = searchOf(given);
  let total = searchSeeds({ search, range: { ...wanted, soups: 0 } });
  const keeper = saveTo === undefined ? null : new CensusKeeper(requireText("saveTo", saveTo), total);
  // The file is written at once, so that a path which cannot be written costs no work.
  if (keeper) total = await keeper.save();

  let soupsPerJob = FIRST_JOB_SOUPS;
  let nextSave = performance.now() + SAVE_INTERVAL_MS;
  function* jobs(): Generator<{ search: CensusSearch; range: SeedRange; startedAt: number }> {
    for (const left of rangesLeft(wanted, total.ranges ?? [])) {
      for (let { seed } = left; seed < endOf(left);) {
        const range = { seed, soups: Math.min(soupsPerJob, endOf(left) - seed) };
        yield { search, range, startedAt: performance.now() };
        seed = endOf(range);
      }
    }
  }
  try {
    await runOnWorkers({
      worker: new URL("./census-worker.js", import.meta.url),
      run: searchSeeds,
      jobs: jobs(),
      workers,
      youngHeapMb: YOUNG_HEAP_MB,
      signal,
      async onResult(part, { startedAt }) {
        const now = performance.now();
        soupsPerJob = nextJobSize(part.soups, now - startedAt);
        total = mergeCensuses([total, part]);
        keeper?.add(part);
        onProgress?.(total);
        if (now < nextSave) return;
        nextSave = now + SAVE_INTERVAL_MS;
        await keeper?.save();
      },
    });
  } finally {
    if (keeper) total = await keeper.save();
  }
  return total;
}

/** One soup may take a thousand times as long as the next, so the size changes by a factor of two at most. */
function nextJobSize(soups: number, milliseconds: number): number {
  return milliseconds < JOB_MS ? 2 * soups : Math.ceil(soups / 2);
}
