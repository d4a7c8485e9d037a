// The state of a model's training. It goes in rounds: games are played with the parameters held still, on any number of
// threads, and then trained on in their order. So the result does not depend on how many threads there are.
import type { Random } from "@games/grid";
import type { Design } from "./design";
import { ValueFunction } from "./value-function";
import type { Episode, Lengths } from "./self-play";
import { trainOn } from "./temporal-difference";
import { countEnding, fitWorths, noEndings, type Endings } from "./worths";

/** Plain data. With the network, it is all that training needs to go on. */
export interface TrainingState {
  games: number;
  lengths: Lengths;
  /** The root mean square of the errors in training. */
  rmsError: number;
  readonly endings: Endings;
  /** The model's points in its latest test games. */
  points: number[];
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
  readonly valueFunction: ValueFunction;
  readonly state: TrainingState;

  constructor(valueFunction: ValueFunction, state: TrainingState) {
    this.valueFunction = valueFunction;
    this.state = state;
    this.#refit();
  }

  static untrained(design: Design, random: Random): Trainer {
    const valueFunction = new ValueFunction(design);
    valueFunction.network.randomizeHeads(random);
    const lengths = { usual: FIRST_LENGTH, usualPlies: FIRST_LENGTH, longest: 0 };
    return new Trainer(valueFunction, {
      games: 0,
      lengths,
      rmsError: 0,
      endings: noEndings(design),
      points: [],
    });
  }

  get gamesInRound(): number {
    const { games, lengths } = this.state;
    const wanted = Math.min(games * GROWTH_A_ROUND, MOST_STEPS_A_ROUND / lengths.usual, MOST_GAMES_A_ROUND);
    return Math.max(FEWEST_GAMES_A_ROUND, Math.floor(wanted));
  }

  /** `rateFactor` is from 0 to 1. It yields after each game. */
  *learnFrom(episodes: readonly Episode[], rateFactor: number): Generator<void, void, void> {
    const { valueFunction, state } = this;
    if (valueFunction.design.goal === "score") {
      for (const { lastCells, results } of episodes)
        if (lastCells) countEnding(state.endings, valueFunction.design, lastCells, results);
      this.#refit();
    }
    for (const episode of episodes) {
      const steps = Math.max(1, episode.turns.length);
      const meanSquare = trainOn(valueFunction, episode, rateFactor) / steps;
      const { usual, usualPlies, longest } = state.lengths;
      state.games++;
      const share = Math.max(SMOOTHING, 1 / state.games);
      state.lengths = {
        usual: usual + share * (steps - usual),
        usualPlies: usualPlies + share * (episode.plies - usualPlies),
        longest: episode.lastCells ? Math.max(longest, steps) : longest,
      };
      state.rmsError = Math.sqrt((1 - share) * state.rmsError * state.rmsError + share * meanSquare);
      yield;
    }
  }

  #refit(): void {
    this.valueFunction.worths = fitWorths(this.state.endings, this.valueFunction.design);
  }
}
