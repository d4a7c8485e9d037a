// Spends the budget of one call of `learn`: on rounds of self-play and training, on a test of the model's strength now and
// then, and on a longer test at the end. Tests are paid for in work, which counts moves and so is the same on every run.
import type { Meter } from "@games/grid/internal/budget";
import { pointsOf, seatsOfTest } from "./strength";
import { inSlices, type TaskRunner } from "./tasks";
import type { Trainer } from "./trainer";

export interface Plan {
  /** One of `games` and `timeMs` may be infinite. */
  readonly games: number;
  readonly timeMs: number;
  readonly seed: number | string;
  readonly signal: AbortSignal | undefined;
}

// Tests may take these shares of the work of self-play. The first comes early, since an untested model is not used at all.
const SHARE_FOR_FIRST_TEST = 0.3;
const SHARE_ON_THE_WAY = 0.04;
const SHARE_AT_THE_END = 0.15;
/** A small game gets a whole final test, however short its training. This is about a fifth of a second. */
const LEAST_WORK_AT_THE_END = 500_000;
// The time that is reserved for the final test is `USUAL_TEST_MS`, but between these shares of the budget.
const LEAST_TIME_SHARE = 0.02;
const MOST_TIME_SHARE = 0.12;
const USUAL_TEST_MS = 3000;
// A test that runs out of work is wasted. So the next begins only when this many times the work of the last has been saved up.
const MARGIN = 2;
const MARGIN_AFTER_GIVING_UP = 3;
/** A test game is cut off after so many times the plies of a usual game of self-play, and `SPARE_PLIES` more. */
const PATIENCE = 4;
const SPARE_PLIES = 50;
/** The strength is that of the latest so many test games. */
const KEPT_GAMES = 32;
/** The final test ends early once the model has so many points more or fewer than half. */
const CLEAR_LEAD = 6;
/** The learning rate falls in a straight line over this last share of the budget, to `LAST_RATE_FACTOR` of its first value. */
const ANNEALING_SHARE = 2 / 3;
const LAST_RATE_FACTOR = 0.05;

export class Schedule {
  readonly #trainer: Trainer;
  readonly #runTask: TaskRunner;
  readonly #plan: Plan;
  readonly #meter: Meter;
  readonly #finalTestMs: number;
  #games = 0;
  #tests = 0;
  #selfPlayWork = 0;
  /** What has been saved up for tests, and how much of it the next test waits for. */
  #savedWork = 0;
  #neededWork = 0;

  /** The meter holds the plan's time, which began before there was a trainer. */
  constructor(trainer: Trainer, runTask: TaskRunner, plan: Plan, meter: Meter) {
    this.#trainer = trainer;
    this.#runTask = runTask;
    this.#plan = plan;
    this.#meter = meter;
    const usual = Math.max(USUAL_TEST_MS, LEAST_TIME_SHARE * plan.timeMs);
    this.#finalTestMs = plan.timeMs === Infinity ? 0 : Math.min(usual, MOST_TIME_SHARE * plan.timeMs);
  }

  /** Of the training, from 0 to 1. */
  get progress(): number {
    const { games, timeMs } = this.#plan;
    const byTime = timeMs === Infinity ? 0 : 1 - this.#trainingTimeLeft / (timeMs - this.#finalTestMs);
    return timeMs && games ? Math.min(1, Math.max(this.#games / games, byTime)) : 1;
  }

  async run(onStep: () => void): Promise<void> {
    while (this.progress < 1) {
      await this.#round();
      if (this.#savedWork > this.#neededWork) await this.#test(this.#trainingTimeLeft);
      onStep();
    }
    if (this.#games) await this.#finalTest();
    onStep();
  }

  get #trainingTimeLeft(): number {
    return Math.max(0, this.#meter.remainder().timeMs - this.#finalTestMs);
  }

  async #round(): Promise<void> {
    const trainer = this.#trainer;
    const { games, lengths, points } = trainer.state;
    const { seed, signal } = this.#plan;
    const count = Math.min(trainer.gamesInRound, this.#plan.games - this.#games);
    const seeds = Array.from({ length: count }, (_, index) => `${seed}/${games + index}`);
    const rateFactor = Math.min(1, LAST_RATE_FACTOR + (1 - this.progress) / ANNEALING_SHARE);
    const task = { seeds, lengths, tests: [], timeMs: this.#trainingTimeLeft };
    const { episodes } = await this.#runTask(task, trainer.valueFunction);
    await inSlices(trainer.learnFrom(episodes, rateFactor), signal);
    this.#games += episodes.length;
    const work = episodes.reduce((sum, episode) => sum + episode.work, 0);
    this.#selfPlayWork += work;
    this.#savedWork += work * (points.length ? SHARE_ON_THE_WAY : SHARE_FOR_FIRST_TEST);
  }

  /** Returns the model's points, or nothing if the test could not be finished. */
  async #test(timeMs: number): Promise<number[]> {
    const { valueFunction, state } = this.#trainer;
    const { players, goal } = valueFunction.design;
    const { lengths } = state;
    const seed = `${this.#plan.seed}/test/${state.games}/${this.#tests++}`;
    const maxPlies = Math.ceil(PATIENCE * lengths.usualPlies + SPARE_PLIES);
    const tests = seatsOfTest(players).map((seat) => ({
      seed,
      seat,
      maxPlies,
      maxWork: this.#savedWork / players,
    }));
    const { testResults } = await this.#runTask({ seeds: [], lengths, tests, timeMs }, valueFunction);
    const points = pointsOf(testResults, players, goal);
    const spent = testResults.reduce((sum, { work }) => sum + work, 0);
    this.#savedWork -= spent;
    this.#neededWork = (points.length ? MARGIN : MARGIN_AFTER_GIVING_UP) * spent;
    state.points = [...state.points, ...points].slice(-KEPT_GAMES);
    return points;
  }

  async #finalTest(): Promise<void> {
    this.#savedWork = Math.max(LEAST_WORK_AT_THE_END, SHARE_AT_THE_END * this.#selfPlayWork);
    const points: number[] = [];
    let lead = 0;
    while (points.length < KEPT_GAMES && Math.abs(lead) < CLEAR_LEAD) {
      const more = await this.#test(this.#meter.remainder().timeMs);
      if (!more.length) return;
      points.push(...more);
      for (const each of more) lead += each - 0.5;
    }
    // This test is whole, so the games of the younger model no longer count.
    this.#trainer.state.points = points.slice(-KEPT_GAMES);
  }
}
