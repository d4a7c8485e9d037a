// The games of a training, as tasks that this thread or another can do. A task is a pure function of the model and its seeds.
import { GameError } from "@games/grid";
import { finishAsync, Meter, nextTask } from "@games/grid/internal/budget";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { requireBoard } from "./board";
import { playTestGame, type TestResult, type TestGame } from "./strength";
import type { ValueFunction } from "./value-function";
import { playEpisode, type Episode, type Lengths } from "./self-play";

/** Makes a game at its start. The seed is for a game that sets itself up at random. */
export type GameMaker = (options: { seed: string }) => Game<unknown>;

export interface Task {
  /** Of games against itself. */
  readonly seeds: readonly string[];
  readonly lengths: Lengths;
  readonly tests: readonly TestGame[];
  /** What is not finished by then is left out. */
  readonly timeMs: number;
}

export interface TaskResult {
  readonly episodes: Episode[];
  readonly testResults: TestResult[];
}

/** Has a task done, in this thread or on a pool of others. */
export type TaskRunner = (task: Task, valueFunction: ValueFunction) => Promise<TaskResult>;

export function newGameOf(makeGame: GameMaker, seed: string): Game<unknown> {
  const game = makeGame({ seed });
  if (game instanceof Promise)
    throw new GameError("invalid-argument", "the function that makes the game must not be async");
  requireGame(game);
  if (game.outcome)
    throw new GameError(
      "invalid-argument",
      "the game to learn is over already; the function must make a new game on each call",
    );
  return game;
}

export async function doTask(
  task: Task,
  valueFunction: ValueFunction,
  makeGame: GameMaker,
  signal?: AbortSignal,
): Promise<TaskResult> {
  const done: TaskResult = { episodes: [], testResults: [] };
  function newGame(seed: string): Game<unknown> {
    const game = newGameOf(makeGame, seed);
    requireBoard(game, valueFunction.design);
    return game;
  }
  function* steps(): Generator<void, void, void> {
    for (const seed of task.seeds)
      done.episodes.push(yield* playEpisode(newGame(seed), valueFunction, task.lengths, seed));
    for (const test of task.tests)
      done.testResults.push(yield* playTestGame(newGame(test.seed), valueFunction, test));
  }
  await inSlices(steps(), signal, task.timeMs);
  return done;
}

/** Runs work that yields after each small step, and lets the host run every few milliseconds. Undefined if time runs out. */
export function inSlices<Result>(
  work: Generator<void, Result, void>,
  signal: AbortSignal | undefined,
): Promise<Result>;
export function inSlices<Result>(
  work: Generator<void, Result, void>,
  signal: AbortSignal | undefined,
  timeMs: number,
): Promise<Result | undefined>;
export async function inSlices<Result>(
  work: Generator<void, Result, void>,
  signal: AbortSignal | undefined,
  timeMs = Infinity,
): Promise<Result | undefined> {
  const meter = new Meter({ timeMs });
  function* slices(): Generator<undefined, Result | undefined, void> {
    while (!meter.spent) {
      meter.startSlice();
      while (meter.allows()) {
        const step = work.next();
        if (step.done) return step.value;
      }
      yield;
    }
    return undefined;
  }
  // A run of tasks that each fit in one slice would never let the host run.
  await nextTask();
  return finishAsync(slices(), { signal });
}
