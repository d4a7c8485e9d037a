import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { requireWatching, unlessAborted } from "@games/grid/internal/budget";
import { runOnWorkers } from "@games/grid/internal/workers";
import { ARENA_OPTIONS, tournament, type ArenaOptions } from "../arena/arena";
import type { ArenaResult } from "../arena/standings";
import { urlOf } from "./modules";
import { loadSetup, playRemoteFixture, type RemoteFixture } from "./remote-fixture";

export interface ThreadedArenaOptions extends ArenaOptions {
  /** Threads to use; by default one a core. With 0, the games run in this thread. */
  readonly workers?: number;
  /** Plain data for a module whose default export is a function. */
  readonly data?: unknown;
}

/**
 * A round robin on worker threads. `module` is the URL or path of a module whose default export is an `ArenaSetup`, or a
 * function from `data` to one. For a seed, the result does not depend on the number of workers. It takes one thread a
 * core by default.
 * @returns The standings, strongest first, and the score of each pair.
 * @throws As the `arena` of the main entry does, and `crashed` if a thread exits.
 */
export async function arena(module: URL | string, options: ThreadedArenaOptions = {}): Promise<ArenaResult> {
  requireOptions(options, [...ARENA_OPTIONS, "workers", "data"]);
  const { workers, signal, data } = requireWatching(options);
  if (typeof module !== "string" && !(module instanceof URL))
    throw new GameError(
      "invalid-argument",
      "workers need the path or URL of a module; for a setup itself, use arena from @games/ai",
    );
  const url = urlOf(module);
  const setup = await unlessAborted(loadSetup(url, data), signal);
  const { fixtures, record, result } = tournament(setup, options);
  function* jobs(): Generator<RemoteFixture> {
    for (const fixture of fixtures) yield { ...fixture, url, data };
  }
  await runOnWorkers({
    worker: new URL("./arena-worker.js", import.meta.url),
    run: (fixture) => playRemoteFixture(fixture, signal),
    jobs: jobs(),
    onResult: record,
    workers,
    signal,
  });
  return result();
}
