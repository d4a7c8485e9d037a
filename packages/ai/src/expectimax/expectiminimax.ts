// Expectiminimax: a player takes its best move, and chance's moves are averaged by their odds. Each position has a value
// for every player, and each player minds only its own (max^n), so scores need not add up to zero. That rules out
// alpha-beta's cutoffs. Source: ExpectiminimaxSearch in open_spiel/algorithms/minimax.h of OpenSpiel.
//
// As alpha-beta does, it runs on a stack of its own, so that it can stop at any node and go on later.
import type { Meter } from "@games/grid/internal/budget";
import { abilitiesOf, playerCount, type Abilities } from "../game/abilities";
import { oddsOf } from "../game/chance";
import { endless, movesOf, requireFiniteEvaluation, requireKey, winnerOf } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome, type PositionKey } from "../game/game";
import { moverOf, payoffFor, shareEvaluation, takeEstimates, type Goal } from "../game/goal";
import { movesAlong, Path, type Line } from "../game/path";
import { tableSizeOf } from "../game/table-size";
import { Frame, NOBODY } from "./frame";

export interface Settings {
  readonly goal: Goal;
  readonly tableSize: number | undefined;
}

interface Entry<Move> {
  /** Infinity if it was searched to the end of the game. */
  readonly depth: number;
  readonly values: readonly number[];
  readonly sureWinner: number;
  /** Best play from there, if it was searched to the end. */
  readonly line: Line<Move> | null;
}

/** A position this near the horizon is searched sooner than it is looked up. */
const MIN_TABLE_DEPTH = 2;

export class Expectiminimax<Move> {
  /** How often the search has met its depth limit. If never, its value is proven. */
  horizons = 0;
  /** Under the goal "win", what a win counts beside evaluations. */
  winWorth = 1;
  /** The largest evaluation so far, of either sign. */
  largestEvaluation = 0;
  /** Whether this search has met the end of the game. */
  hasMetEnd = false;
  readonly #game: Game<Move>;
  readonly #meter: Meter;
  readonly #goal: Goal;
  readonly #tableSize: number;
  readonly #key: Abilities<Move>["key"];
  readonly #evaluate: Abilities<Move>["evaluate"];
  readonly #estimateScores: Abilities<Move>["estimateScores"];
  readonly #path: Path<Move>;
  readonly #table = new Map<PositionKey, Entry<Move>>();
  readonly #frames: Frame<Move>[] = [];
  /** The values of a position that needs no frame. */
  readonly #leaf: Float64Array;
  #depth = 0;

  constructor(game: Game<Move>, meter: Meter, { goal, tableSize }: Settings) {
    const { key, evaluate, estimateScores } = abilitiesOf(game);
    this.#game = game;
    this.#meter = meter;
    this.#goal = goal;
    this.#tableSize = tableSizeOf(tableSize);
    this.#key = key;
    this.#evaluate = evaluate;
    this.#estimateScores = goal === "score" ? estimateScores : undefined;
    this.#path = new Path(game);
    this.#leaf = new Float64Array(playerCount(game));
  }

  /** Once the search is done: the root's value for the player whom `turn` names. */
  get value(): number {
    const { values, turn } = this.#frames[0];
    return values[turn] || 0;
  }

  /** Whether no luck and no move beyond the horizon can change the winner. */
  get isDecided(): boolean {
    return this.#frames[0].sureWinner !== NOBODY;
  }

  /** The best play, as far as the next move of chance. */
  get line(): Move[] {
    return movesAlong(this.#frames[0].line);
  }

  /** Sets up a search of an unfinished game. A move of chance counts as a ply. */
  begin(depth: number): void {
    this.#depth = depth;
    this.horizons = 0;
    this.hasMetEnd = false;
    this.#table.clear();
    this.#open(undefined);
  }

  /** Searches until it is done (true), or until the meter stops it (false). */
  run(): boolean {
    const path = this.#path;
    try {
      path.resume();
      for (;;) {
        const frame = this.#frames[path.length];
        if (frame.hasMoveToSearch()) {
          if (!this.#meter.allows()) return false;
          this.#descend(frame);
        } else if (path.length === 0) {
          return true;
        } else {
          this.#remember(frame);
          path.undo();
          this.#frames[path.length].take(frame.values, frame.sureWinner, frame.line);
        }
      }
    } finally {
      path.leave();
    }
  }

  /** Plays the frame's next move, and either values it at once or opens a frame for it. */
  #descend(frame: Frame<Move>): void {
    const path = this.#path;
    path.play(frame.moves[frame.current]);
    const depth = this.#depth - path.length;
    const { outcome } = this.#game;
    if (outcome || depth === 0) {
      const sureWinner = outcome ? this.#valueEnd(outcome) : this.#valueHorizon();
      path.undo();
      return frame.take(this.#leaf, sureWinner, null);
    }
    const key = this.#key && depth >= MIN_TABLE_DEPTH ? requireKey(this.#key()) : undefined;
    const entry = key === undefined ? undefined : this.#table.get(key);
    if (!entry || entry.depth < depth) return this.#open(key);
    if (entry.depth !== Infinity) this.horizons++;
    this.#leaf.set(entry.values);
    path.undo();
    frame.take(this.#leaf, entry.sureWinner, entry.line);
  }

  /** Fills `#leaf`, and returns the sure winner. */
  #valueEnd(outcome: Outcome): number {
    const isForWin = this.#goal === "win";
    this.hasMetEnd = true;
    for (let player = 0; player < this.#leaf.length; player++)
      this.#leaf[player] =
        payoffFor(this.#game, player, outcome, this.#goal) * (isForWin ? this.winWorth : 1);
    return (isForWin ? winnerOf(this.#game, outcome) : null) ?? NOBODY;
  }

  /** The same at the depth limit. */
  #valueHorizon(): number {
    if (this.#depth >= MAX_PLIES) throw endless();
    this.horizons++;
    if (this.#estimateScores) {
      takeEstimates(this.#estimateScores(), this.#leaf);
      return NOBODY;
    }
    const evaluation = this.#evaluate ? requireFiniteEvaluation(this.#evaluate()) : 0;
    this.largestEvaluation = Math.max(this.largestEvaluation, Math.abs(evaluation));
    shareEvaluation(evaluation, moverOf(this.#game, this.#leaf.length), this.#leaf);
    return NOBODY;
  }

  #open(key: PositionKey | undefined): void {
    const players = this.#leaf.length;
    this.#frames[this.#path.length] ??= new Frame(players);
    const frame = this.#frames[this.#path.length];
    const moves = movesOf(this.#game);
    frame.open(moves, oddsOf(this.#game, moves), moverOf(this.#game, players));
    frame.key = key;
    frame.horizonsBefore = this.horizons;
  }

  #remember({ line, key, values, sureWinner, horizonsBefore }: Frame<Move>): void {
    if (key === undefined) return;
    if (this.#table.size >= this.#tableSize) this.#table.clear();
    const depth = this.horizons === horizonsBefore ? Infinity : this.#depth - this.#path.length;
    const copy: number[] = [];
    for (let player = 0; player < values.length; player++) copy.push(values[player]);
    this.#table.set(key, { depth, values: copy, sureWinner, line: depth === Infinity ? line : null });
  }
}
