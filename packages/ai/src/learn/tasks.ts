// The games of a training, as tasks that this thread or another can do. A task is a pure function of the model and its seeds.
import { finishAsync, Meter, nextTask } from "@games/grid/internal/budget";
import type { Game } from "../game/game";
import { requireBoard } from "./board";
import { sit, type Answer, type Paper } from "./exam";
import type { Judge } from "./judge";
import { playEpisode, type Episode, type Lengths } from "./self-play";

/** Makes a game at its start. The seed is for a game that sets itself up at random. */
export type GameMaker = (options: { seed: string }) => Game<unknown>;

export interface Task {
  /** Of games against itself. */
  readonly seeds: readonly string[];
  readonly lengths: Lengths;
  readonly papers: readonly Paper[];
  /** What is not finished by then is left out. */
  readonly timeMs: number;
}

export interface Yield {
  readonly episodes: Episode[];
  readonly answers: Answer[];
}

/** Those who do the tasks: this thread, or a pool of others. */
export type Crew = (task: Task, judge: Judge) => Promise<Yield>;

export async function doTask(
  task: Task,
  judge: Judge,
  makeGame: GameMaker,
  signal?: AbortSignal,
): Promise<Yield> {
  const done: Yield = { episodes: [], answers: [] };
  function newGame(seed: string): Game<unknown> {
    const game = makeGame({ seed });
    requireBoard(game, judge.design);
    return game;
  }
  function* steps(): Generator<void, void> {
    for (const seed of task.seeds)
      done.episodes.push(yield* playEpisode(newGame(seed), judge, task.lengths, seed));
    for (const paper of task.papers) done.answers.push(yield* sit(newGame(paper.seed), judge, paper));
  }
  await inSlices(steps(), signal, task.timeMs);
  return done;
}

/** Runs work that yields after each small step, and lets the host run every few milliseconds. Undefined if time runs out. */
export function inSlices<Result>(
  work: Generator<void, Result>,
  signal: AbortSignal | undefined,
): Promise<Result>;
export function inSlices<Result>(
  work: Generator<void, Result>,
  signal: AbortSignal | undefined,
  timeMs: number,
): Promise<Result | undefined>;
export async function inSlices<Result>(
  work: Generator<void, Result>,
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
