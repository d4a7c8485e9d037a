import { requireOptions } from "@games/grid/internal/arguments";
import { requireWatching, unlessAborted } from "@games/grid/internal/budget";
import { withWorkers, type Pool } from "@games/grid/internal/workers";
import { LEARN_OPTIONS, learnInThisThread, learnWith, type LearnOptions } from "../learn/learn";
import type { Model } from "../learn/model";
import type { TaskRunner, TaskResult } from "../learn/tasks";
import { urlOf } from "./modules";
import { loadGameMaker, type RemoteTask } from "./remote-task";

export interface ThreadedLearnOptions extends LearnOptions {
  /** Threads to use; by default one a core. With 0, the games run in this thread. */
  readonly workers?: number;
  /** Plain data for a module whose default export is a function. */
  readonly data?: unknown;
}

/**
 * Learns a game on worker threads, one a core by default. `module` is the URL or path of a module whose default export has
 * `game`, as an arena's has, or is a function from `data` to that. For `games` and a seed, the model does not depend on the
 * number of workers.
 * @returns A model for `learnedPlayer`.
 * @throws As the `learn` of `@games/ai/learn` does, and `crashed` if a thread exits.
 */
export async function learn(module: URL | string, options: ThreadedLearnOptions = {}): Promise<Model> {
  requireOptions(options, [...LEARN_OPTIONS, "workers", "data"]);
  const { workers, signal, data } = requireWatching(options);
  const url = urlOf(module);
  // Loading is not aborted if a model is wanted all the same.
  const makeGame = await unlessAborted(loadGameMaker(url, data), options.bestOnAbort ? undefined : signal);
  if (workers === 0) return learnInThisThread(makeGame, options);
  const worker = new URL("./learn-worker.js", import.meta.url);
  return withWorkers({ worker, workers }, (pool: Pool<RemoteTask, TaskResult>) =>
    learnWith(runnerOn(pool, { url, data }, signal), makeGame, options),
  );
}

/** Each thread gets an equal run of a task's games, and copies the parameters from memory that all share. */
function runnerOn(
  pool: Pool<RemoteTask, TaskResult>,
  source: Pick<RemoteTask, "url" | "data">,
  signal: AbortSignal | undefined,
): TaskRunner {
  let parameters: Float32Array | undefined;
  return async (task, { design, network, worths }) => {
    parameters ??= new Float32Array(new SharedArrayBuffer(network.parameters.byteLength));
    parameters.set(network.parameters);
    const parts: Promise<TaskResult>[] = [];
    for (let thread = 0; thread < pool.size; thread++) {
      const share = <Item>(items: readonly Item[]): Item[] =>
        items.slice(
          Math.floor((thread * items.length) / pool.size),
          Math.floor(((thread + 1) * items.length) / pool.size),
        );
      const part = { ...task, seeds: share(task.seeds), tests: share(task.tests) };
      if (part.seeds.length || part.tests.length)
        parts.push(pool.run({ ...source, task: part, design, parameters, worths }));
    }
    const results = await unlessAborted(Promise.all(parts), signal);
    return {
      episodes: results.flatMap(({ episodes }) => episodes),
      testResults: results.flatMap(({ testResults }) => testResults),
    };
  };
}
