// One call of `learn`: rounds of games and study, an exam now and then, and a longer one at the end.
import type { Meter } from "@games/grid/internal/budget";
import { KEPT_POINTS, mark, seatsOfSitting } from "./exam";
import { inSlices, type Crew } from "./tasks";
import type { Trainer } from "./trainer";

export interface Plan {
  /** One of these may be infinite. */
  readonly games: number;
  readonly timeMs: number;
  readonly seed: number | string;
  readonly signal: AbortSignal | undefined;
}

// Exams may take these shares of the work that the games against itself have taken. A model that has never been measured is
// not trusted, so the first mark is worth much.
const SHARE_BEFORE_FIRST_MARK = 0.3;
const SHARE_ON_THE_WAY = 0.04;
const SHARE_AT_THE_END = 0.15;
/** A small game gets a whole last exam, however short its training. This is about a fifth of a second. */
const LEAST_WORK_AT_THE_END = 500_000;
/** The time that is kept for the last exam: about `USUAL_EXAM_MS`, but between these shares of the budget. */
const LEAST_TIME_SHARE = 0.02;
const MOST_TIME_SHARE = 0.12;
const USUAL_EXAM_MS = 3000;
/** Games differ in length, and one that is given up is wasted. So a sitting waits for so many times the work of the last. */
const MARGIN = 2;
const MARGIN_AFTER_GIVING_UP = 3;
/** The last exam ends early once the model is so many points ahead or behind. */
const CLEAR_LEAD = 6;
/** The rate of learning holds for the first part of the budget, and then falls to this share. */
const LAST_PACE = 0.05;
const PACE_SLOPE = 1.5;

export class Course {
  readonly #trainer: Trainer;
  readonly #crew: Crew;
  readonly #plan: Plan;
  readonly #meter: Meter;
  /** The last of the time. */
  readonly #examMs: number;
  #games = 0;
  #trainingWork = 0;
  /** The work that exams may still take. */
  #spareWork = 0;
  /** The next sitting waits until this much work can be spared for it. */
  #sittingWork = 0;

  /** The meter holds the plan's time, which began before there was a trainer. */
  constructor(trainer: Trainer, crew: Crew, plan: Plan, meter: Meter) {
    this.#trainer = trainer;
    this.#crew = crew;
    this.#plan = plan;
    this.#meter = meter;
    const usual = Math.max(USUAL_EXAM_MS, LEAST_TIME_SHARE * plan.timeMs);
    this.#examMs = plan.timeMs === Infinity ? 0 : Math.min(usual, MOST_TIME_SHARE * plan.timeMs);
  }

  /** Of the training, from 0 to 1. */
  get progress(): number {
    const { games, timeMs } = this.#plan;
    const byTime = timeMs === Infinity ? 0 : 1 - this.#trainingTimeLeft / (timeMs - this.#examMs);
    return timeMs && games ? Math.min(1, Math.max(this.#games / games, byTime)) : 1;
  }

  async run(onStep: () => void): Promise<void> {
    while (this.progress < 1) {
      await this.#round();
      if (this.#spareWork > this.#sittingWork) await this.#sitting(this.#trainingTimeLeft);
      onStep();
    }
    await this.#lastExam();
    onStep();
  }

  get #trainingTimeLeft(): number {
    return Math.max(0, this.#meter.remainder().timeMs - this.#examMs);
  }

  async #round(): Promise<void> {
    const trainer = this.#trainer;
    const { games, lengths, marks } = trainer.schooling;
    const { seed, signal } = this.#plan;
    const count = Math.min(trainer.gamesInRound, this.#plan.games - this.#games);
    const seeds = Array.from({ length: count }, (_, index) => `${seed}/${games + index}`);
    const pace = Math.min(1, LAST_PACE + PACE_SLOPE * (1 - this.progress));
    const { episodes } = await this.#crew(
      { seeds, lengths, papers: [], timeMs: this.#trainingTimeLeft },
      trainer.judge,
    );
    await inSlices(trainer.learnFrom(episodes, pace), signal);
    this.#games += episodes.length;
    const work = episodes.reduce((sum, episode) => sum + episode.work, 0);
    this.#trainingWork += work;
    this.#spareWork += work * (marks.points.length ? SHARE_ON_THE_WAY : SHARE_BEFORE_FIRST_MARK);
  }

  /** Returns the points of its games, or nothing if it could not be finished. */
  async #sitting(timeMs: number): Promise<number[]> {
    const { judge, schooling } = this.#trainer;
    const { marks, lengths } = schooling;
    const { players } = judge.design;
    const seats = seatsOfSitting(marks, players);
    const papers = seats.map((seat) => ({
      seed: `${this.#plan.seed}/exam/${marks.sittings}`,
      seat,
      maxWork: this.#spareWork / players,
    }));
    const { answers } = await this.#crew({ seeds: [], lengths, papers, timeMs }, judge);
    const spent = answers.reduce((sum, answer) => sum + answer.work, 0);
    const results = answers.flatMap(({ payoffs }) => (payoffs ? [payoffs] : []));
    this.#spareWork -= spent;
    const isWhole = results.length === seats.length;
    this.#sittingWork = (isWhole ? MARGIN : MARGIN_AFTER_GIVING_UP) * spent;
    if (!isWhole) return [];
    results.forEach((payoffs, index) => mark(marks, seats[index], payoffs, players));
    marks.sittings++;
    return marks.points.slice(-players);
  }

  async #lastExam(): Promise<void> {
    const { marks } = this.#trainer.schooling;
    this.#spareWork = Math.max(LEAST_WORK_AT_THE_END, SHARE_AT_THE_END * this.#trainingWork);
    const points: number[] = [];
    let lead = 0;
    while (points.length < KEPT_POINTS && Math.abs(lead) < CLEAR_LEAD) {
      const more = await this.#sitting(this.#meter.remainder().timeMs);
      if (!more.length) return;
      points.push(...more);
      for (const each of more) lead += each - 0.5;
    }
    // The exam is whole, so the games of the younger model no longer count.
    marks.points = points.slice(-KEPT_POINTS);
  }
}
