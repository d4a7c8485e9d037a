// A game played on from the end of the tree, to see what that position is worth.
import type { Random } from "@games/grid";
import { requireObject } from "@games/grid/internal/arguments";
import type { Meter } from "@games/grid/internal/budget";
import { abilitiesOf, hasChance } from "../game/abilities";
import { drawIndex, oddsOf } from "../game/chance";
import { movesOf, requireFiniteEvaluation } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome } from "../game/game";
import {
  moverOf,
  shareEvaluation,
  takeEstimates,
  takePayoffs,
  winWorthBeside,
  type Goal,
} from "../game/goal";
import type { Experience } from "./experience";
import { CHANCE } from "./move-slots";

export interface PlayoutSettings {
  readonly random: Random;
  readonly meter: Meter;
  readonly goal: Goal;
  readonly playoutPlies: number;
}

export class Playout<Move> {
  /** The moves that have been made since the root, in the tree too. The caller takes them back. */
  played = 0;
  readonly #settings: PlayoutSettings;
  readonly #experience: Experience;
  readonly #hasChance: boolean;
  readonly #usesOwnPlayout: boolean;
  readonly #hasEvaluation: boolean;
  readonly #usesEstimates: boolean;
  #largestEvaluation = 0;

  constructor(game: Game<Move>, experience: Experience, settings: PlayoutSettings) {
    const { playout, evaluate, estimateScores } = abilitiesOf(game);
    this.#settings = settings;
    this.#experience = experience;
    this.#hasChance = hasChance(game);
    this.#usesOwnPlayout = Boolean(playout) && settings.playoutPlies === Infinity;
    this.#hasEvaluation = Boolean(evaluate);
    this.#usesEstimates = settings.goal === "score" && Boolean(estimateScores);
  }

  play(world: Game<Move>, move: Move): void {
    world.play(move);
    this.played++;
  }

  /** Makes chance's move and returns true, if chance is to choose among these. */
  playChance(world: Game<Move>, moves: readonly Move[], mover: number): boolean {
    const odds = this.#hasChance ? oddsOf(world, moves) : null;
    if (!odds) return false;
    const move = moves[drawIndex(odds, this.#settings.random)];
    this.#experience.note(this.#experience.slotOf(move, CHANCE), mover);
    this.play(world, move);
    return true;
  }

  /** Plays on, and sets the results. Returns false if time ran out. */
  run(world: Game<Move>, results: Float64Array): boolean {
    const { random, meter, goal, playoutPlies } = this.#settings;
    const lastPly = Math.min(this.played + playoutPlies, MAX_PLIES);
    let { outcome } = world;
    if (!outcome && this.#usesOwnPlayout)
      outcome = requireObject("what a game's playout() returns", world.playout?.(random) as Outcome);
    for (; !outcome && this.played < lastPly; outcome = world.outcome) {
      if (meter.isOverdue()) return false;
      const moves = movesOf(world);
      const mover = moverOf(world, results.length);
      if (!this.playChance(world, moves, mover))
        this.play(world, this.#experience.choose(moves, mover, random));
    }
    if (outcome) takePayoffs(world, outcome, goal, results);
    else if (this.#usesEstimates) takeEstimates(world.estimateScores?.(), results);
    else this.#takeEvaluation(world, results);
    return true;
  }

  #takeEvaluation(world: Game<Move>, results: Float64Array): void {
    let evaluation = this.#hasEvaluation ? requireFiniteEvaluation(world.evaluate?.()) : 0;
    // No position is as good as a win. If evaluations go beyond ±1, they are scaled down by the largest so far.
    if (this.#settings.goal === "win") {
      this.#largestEvaluation = Math.max(this.#largestEvaluation, Math.abs(evaluation));
      evaluation /= winWorthBeside(this.#largestEvaluation);
    }
    shareEvaluation(evaluation, moverOf(world, results.length), results);
  }
}
