// A two-player game in sequence form. A sequence is a player's own way to some point: its last decision there, and the
// move that it made. A player who forgets nothing has one way to each decision, so its decisions form a tree. The game is
// then those two trees, and a payoff for each pair of sequences after which it can end.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import type { Meter } from "@games/grid/internal/budget";
import { possibleMoves } from "../game/chance";
import { endless } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome } from "../game/game";
import { moverOf, payoffFor, type Goal } from "../game/goal";
import { indexInOther } from "../game/move-key";
import { Path } from "../game/path";
import { informationKeyOf } from "../game/secrets";

/** An information set: all positions that the mover cannot tell apart. */
export interface Decision {
  readonly key: string;
  readonly moves: readonly unknown[];
  /** The sequence that leads here, and that of the first move. The others follow it. */
  readonly parent: number;
  readonly first: number;
}

/** One player's tree. Sequence 0 is the empty one. */
export interface Side {
  /** Each comes after the one that leads to it. */
  readonly decisions: Map<string, Decision>;
  sequenceCount: number;
}

export interface SequenceForm {
  readonly sides: readonly Side[];
  /** For each end of the game: each player's sequence, and the first player's payoff times the odds of chance's moves. */
  readonly sequences: readonly number[][];
  readonly payoffs: readonly number[];
  /** What the two payoffs add up to, at every end. */
  readonly sum: number;
}

/** A position on the way from the root to where the walk stands. */
interface Visit<Move> {
  readonly moves: readonly Move[];
  readonly odds: readonly number[] | null;
  readonly decision: Decision | null;
  readonly turn: number;
  readonly way: Way;
  next: number;
}

interface Way {
  readonly sequences: readonly number[];
  readonly chance: number;
}

const PLAYERS = 2;
const MAX_ENDS = 2 ** 24;
/** How far the sums of two ends may differ, as a share of the largest payoff. */
const TOLERANCE = 1e-9;

/** Walks through the whole game once. */
export class Walk<Move> implements SequenceForm {
  readonly sides: Side[] = [0, 1].map(() => ({ decisions: new Map(), sequenceCount: 1 }));
  readonly sequences: number[][] = [[], []];
  readonly payoffs: number[] = [];
  /** The same, before they are multiplied by the odds. */
  readonly plainPayoffs: number[] = [];
  sum = 0;
  hasMetChance = false;
  readonly goal: Goal;
  readonly #game: Game<Move>;
  #largestPayoff = 0;

  constructor(game: Game<Move>, goal: Goal) {
    this.#game = game;
    this.goal = goal;
  }

  *run(meter: Meter): Generator<{ nodes: number }, void, void> {
    const game = this.#game;
    const path = new Path(game);
    const visits: Visit<Move>[] = [];
    const arrive = (way: Way): void => {
      const { outcome } = game;
      if (outcome) this.#addEnd(outcome, way);
      else visits.push(this.#visit(way));
      if (outcome && path.length) path.undo();
    };
    try {
      arrive({ sequences: [0, 0], chance: 1 });
      for (let visit = visits.at(-1); visit; visit = visits.at(-1)) {
        if (visit.next === visit.moves.length) {
          visits.pop();
          if (visits.length) path.undo();
          continue;
        }
        if (path.length >= MAX_PLIES) throw endless();
        while (!meter.allows()) yield* path.pause(meter);
        const index = visit.next++;
        path.play(visit.moves[index]);
        arrive(wayAfter(game, visit, index));
      }
    } finally {
      path.leave();
    }
  }

  #visit(way: Way): Visit<Move> {
    const { moves, odds } = possibleMoves(this.#game);
    const turn = moverOf(this.#game, PLAYERS);
    this.hasMetChance ||= odds !== null;
    return {
      moves,
      odds,
      turn,
      way,
      next: 0,
      decision: odds ? null : this.#decision(turn, moves, way.sequences[turn]),
    };
  }

  #decision(turn: number, moves: readonly Move[], parent: number): Decision {
    const side = this.sides[turn];
    const key = String(informationKeyOf(this.#game));
    const decision = side.decisions.get(key) ?? { key, moves, parent, first: side.sequenceCount };
    if (!side.decisions.has(key)) side.sequenceCount += moves.length;
    side.decisions.set(key, decision);
    if (decision.parent === parent && decision.moves.length === moves.length) return decision;
    const fault =
      decision.parent === parent
        ? "with different moves"
        : "although that player came to them by different ways";
    throw new GameError(
      "invalid-argument",
      `a game's informationKey() is ${describe(key)} in two positions of player ${turn} ${fault}; it must tell all that the player has seen and done`,
    );
  }

  #addEnd(outcome: Outcome, { sequences, chance }: Way): void {
    if (this.payoffs.length >= MAX_ENDS)
      throw new GameError(
        "limit",
        `this game can end in more than ${MAX_ENDS} ways; mcts takes games of any size`,
      );
    const first = payoffFor(this.#game, 0, outcome, this.goal);
    const second = payoffFor(this.#game, 1, outcome, this.goal);
    if (!this.payoffs.length) this.sum = first + second;
    this.#largestPayoff = Math.max(this.#largestPayoff, Math.abs(first), Math.abs(second));
    if (Math.abs(first + second - this.sum) > TOLERANCE * this.#largestPayoff)
      throw new GameError(
        "unsupported",
        `equilibrium needs scores that always add up to the same, found ${this.sum} and ${first + second}; mcts takes any`,
      );
    this.sequences[0].push(sequences[0]);
    this.sequences[1].push(sequences[1]);
    this.payoffs.push(chance * first);
    this.plainPayoffs.push(first);
  }
}

function wayAfter<Move>(
  game: Game<Move>,
  { moves, odds, decision, turn, way }: Visit<Move>,
  index: number,
): Way {
  if (!decision) return { sequences: way.sequences, chance: way.chance * (odds?.[index] ?? 1) };
  const sequences = [...way.sequences];
  sequences[turn] = decision.first + indexInOther<unknown>(game, decision.moves, moves[index], index);
  return { sequences, chance: way.chance };
}
