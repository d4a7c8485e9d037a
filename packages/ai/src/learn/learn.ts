// Learns a game from its rules and its grid, by self-play and temporal differences. The search is added only afterwards, in
// play, as in Scheiermann and Konen, "AlphaZero-Inspired Game Learning" (2022).
import { GameError, Random } from "@games/grid";
import { requireInteger, requireOptions, requireSeed, wrongArgument } from "@games/grid/internal/arguments";
import {
  ANYTIME_OPTIONS,
  Meter,
  requireWatching,
  throwIfAborted,
  wantsBestOnAbort,
} from "@games/grid/internal/budget";
import type { AnytimeOptions } from "../game/budget";
import type { Game } from "../game/game";
import { goalOf, type GoalOptions } from "../game/goal";
import { requireBoard } from "./board";
import { Schedule } from "./schedule";
import { designFor } from "./design";
import { strengthOf } from "./strength";
import { bytesOf, loadModel, type Model } from "./model";
import { readModel, writeModel } from "./model-file";
import { doTask, inSlices, newGameOf, type TaskRunner, type GameMaker } from "./tasks";
import { Trainer } from "./trainer";

export interface LearnProgress extends Pick<Model, "games" | "strength"> {
  /** How much of the budget is spent, from 0 to 1. */
  readonly done: number;
  /** The model as it is now, to save. Call it at once. It takes up to a few tenths of a second. */
  model(this: void): Model;
}

export interface LearnOptions extends GoalOptions, AnytimeOptions<LearnProgress> {
  /** With neither this nor `games`, one minute. */
  readonly timeMs?: number;
  /** To play against itself. Unlike time, this gives the same model on every run with the same seed. */
  readonly games?: number;
  /** 0 by default. */
  readonly seed?: number | string;
  /** A model to go on from, which is left as it is. Its goal is the default. */
  readonly from?: Model;
}

export const LEARN_OPTIONS = ["timeMs", "games", "seed", "from", "goal", ...ANYTIME_OPTIONS] as const;
const DEFAULT_TIME_MS = 60_000;
/** Of a budget of time, the most that finding the cells' values and the symmetries may take. */
const DESIGN_SHARE = 0.25;
/** Progress is told at most this often. */
const REPORT_MS = 100;

/**
 * Learns a game by playing it against itself, for one minute by default. The game needs a `grid`, and no evaluation. It works
 * in slices of a few milliseconds; `@games/ai/node` has the same on every core.
 * @returns A model for `learnedPlayer`.
 * @throws `unsupported` for a game with secrets, `limit` past 1,024 cells or eight players, and `aborted` when the signal is,
 * unless `bestOnAbort` asks for the model so far.
 */
export async function learn(
  makeGame: (options: { seed: string }) => Game<unknown>,
  options: LearnOptions = {},
): Promise<Model> {
  requireOptions(options, LEARN_OPTIONS);
  if (typeof makeGame !== "function")
    throw wrongArgument(
      "the game to learn",
      "a function that makes it (for a module's URL, use learn from @games/ai/node)",
      makeGame,
    );
  return learnInThisThread(makeGame, options);
}

export function learnInThisThread(makeGame: GameMaker, options: LearnOptions): Promise<Model> {
  const runTask: TaskRunner = (task, valueFunction) => doTask(task, valueFunction, makeGame, options.signal);
  return learnWith(runTask, makeGame, options);
}

export async function learnWith(
  runTask: TaskRunner,
  makeGame: GameMaker,
  options: LearnOptions,
): Promise<Model> {
  const { seed = 0, games = Infinity, signal, onProgress } = requireWatching(options);
  const { timeMs = games === Infinity ? DEFAULT_TIME_MS : Infinity } = options;
  const bestOnAbort = wantsBestOnAbort(options);
  requireSeed(seed);
  if (games !== Infinity) requireInteger("games", games, 0);
  const meter = new Meter({ timeMs });
  // There is no model before its design, so an abort only cuts that short.
  const hasTimeToDesign = (): boolean =>
    !signal?.aborted && meter.remainder().timeMs >= (1 - DESIGN_SHARE) * timeMs;
  const trainer = await trainerFor(makeGame, options, hasTimeToDesign);
  if (!bestOnAbort) throwIfAborted(signal);
  const schedule = new Schedule(trainer, runTask, { games, timeMs, seed, signal }, meter);
  const model = (): Model => loadModel(writeModel(trainer));

  let sinceReport = new Meter({ timeMs: 0 });
  function report(): void {
    if (!onProgress || (sinceReport.remainder().timeMs > 0 && schedule.progress < 1)) return;
    const { state } = trainer;
    onProgress({
      games: state.games,
      strength: strengthOf(state.points),
      done: schedule.progress,
      model,
    });
    sinceReport = new Meter({ timeMs: REPORT_MS });
  }

  try {
    await schedule.run(report);
  } catch (error) {
    if (!(bestOnAbort && signal?.aborted && error instanceof GameError && error.code === "aborted"))
      throw error;
  }
  return model();
}

async function trainerFor(
  makeGame: GameMaker,
  options: LearnOptions,
  hasTime: () => boolean,
): Promise<Trainer> {
  const { seed = 0, from } = options;
  const newGame = (index: number): Game<unknown> => newGameOf(makeGame, `${seed}/${index}`);
  if (from === undefined) {
    const random = new Random(seed);
    return Trainer.untrained(
      await inSlices(
        designFor(newGame, options.goal === undefined ? undefined : goalOf(options), random, hasTime),
        undefined,
      ),
      random,
    );
  }
  const trainer = readModel(bytesOf("from", from));
  const { design } = trainer.valueFunction;
  requireBoard(newGame(0), design);
  if (options.goal !== undefined && goalOf(options) !== design.goal)
    throw wrongArgument("goal", `"${design.goal}", which the model was learned for`, options.goal);
  return trainer;
}
