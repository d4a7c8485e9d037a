// The state of a model's training. It goes in rounds: games are played with the parameters held still, on any number of
// threads, and then studied in their order. So the result does not depend on how many threads there are.
import type { Random } from "@games/grid";
import type { Design } from "./design";
import type { Marks } from "./exam";
import { Judge } from "./judge";
import type { Episode, Lengths } from "./self-play";
import { study } from "./study";
import { countEnding, fitWorths, noEndings, type Endings } from "./worths";

/** Plain data. With the network, it is all that training needs to go on. */
export interface Schooling {
  games: number;
  lengths: Lengths;
  /** The root mean square of the errors in training. */
  doubt: number;
  readonly endings: Endings;
  readonly marks: Marks;
}

const FEWEST_GAMES_A_ROUND = 16;
const MOST_GAMES_A_ROUND = 256;
const MOST_STEPS_A_ROUND = 16_384;
/** A round adds at most this share to the games so far, since a young model changes fast. */
const GROWTH_A_ROUND = 1 / 64;
/** How far a running mean moves toward the figure of one game. */
const SMOOTHING = 1 / 256;
const FIRST_LENGTH = 30;

export class Trainer {
  readonly judge: Judge;
  readonly schooling: Schooling;

  constructor(judge: Judge, schooling: Schooling) {
    this.judge = judge;
    this.schooling = schooling;
    this.#refit();
  }

  static untrained(design: Design, random: Random): Trainer {
    const judge = new Judge(design);
    judge.network.randomizeHeads(random);
    const lengths = { usual: FIRST_LENGTH, longest: 0 };
    const marks = { points: [], yardstick: [], sittings: 0 };
    return new Trainer(judge, { games: 0, lengths, doubt: 0, endings: noEndings(design), marks });
  }

  get gamesInRound(): number {
    const { games, lengths } = this.schooling;
    const wanted = Math.min(games * GROWTH_A_ROUND, MOST_STEPS_A_ROUND / lengths.usual, MOST_GAMES_A_ROUND);
    return Math.max(FEWEST_GAMES_A_ROUND, Math.floor(wanted));
  }

  /** `pace` is from 0 to 1. It yields after each game. */
  *learnFrom(episodes: readonly Episode[], pace: number): Generator<void, void> {
    const { judge, schooling } = this;
    if (judge.design.goal === "score") {
      for (const { lastCells, results } of episodes)
        if (lastCells) countEnding(schooling.endings, judge.design, lastCells, results);
      this.#refit();
    }
    for (const episode of episodes) {
      const steps = Math.max(1, episode.turns.length);
      const meanSquare = study(judge, episode, pace) / steps;
      const { usual, longest } = schooling.lengths;
      schooling.games++;
      const share = Math.max(SMOOTHING, 1 / schooling.games);
      schooling.lengths = {
        usual: usual + share * (steps - usual),
        longest: episode.lastCells ? Math.max(longest, steps) : longest,
      };
      schooling.doubt = Math.sqrt((1 - share) * schooling.doubt * schooling.doubt + share * meanSquare);
      yield;
    }
  }

  #refit(): void {
    this.judge.worths = fitWorths(this.schooling.endings, this.judge.design);
  }
}
