import { GameError, Random, type Grid } from "@games/grid";
import { describe, requireNumber, requireOptions } from "@games/grid/internal/arguments";
import { hasBit } from "@games/grid/internal/bits";
import { columnOf, orientationOf, rowOf, toSpot, type Spot } from "../../kernel/spot";
import { Bitboard } from "../placements/bitboard";
import { geometryOf, type Shape } from "../placements/geometry";
import { PIECES, type Piece } from "../rules/pieces";
import { resolveRules } from "../rules/resolve-rules";
import { stackToGrid } from "../rules/stack";
import { allWeights, boardValue, FEATURES, moveValue, type Features, type Weights } from "./features";

export interface EnvironmentOptions {
  /** 10 by 20 by default. */
  readonly width?: number;
  readonly height?: number;
  /** Of the pieces; 0 by default. */
  readonly seed?: number | string;
}

/** An orientation of the guideline rules, and the column of the piece's leftmost cell. */
export interface Drop {
  readonly orientation: number;
  readonly column: number;
}

/**
 * The game of the research papers, for training: uniform pieces, no preview, and each piece falls straight down. It is
 * done when no drop stays inside the well.
 */
export class Environment {
  readonly #random: Random;
  readonly #shapes: (readonly Shape[])[];
  #board: Bitboard;
  #scratch: Bitboard;
  #piece = 0;
  #spots: Spot[] = [];
  #lines = 0;

  constructor(options: EnvironmentOptions = {}) {
    const { seed = 0, ...size } = requireOptions(options, ["width", "height", "seed"]);
    const { width, height, rotation } = resolveRules("guideline", size);
    this.#random = new Random(seed);
    this.#shapes = PIECES.map((piece) => geometryOf(rotation[piece]).shapes);
    this.#board = new Bitboard(width, height);
    this.#scratch = new Bitboard(width, height);
    this.#deal();
  }

  get piece(): Piece {
    return PIECES[this.#piece];
  }

  /** Filled cells are 1. */
  get grid(): Grid {
    const { width, ceiling, rows, height } = this.#board;
    const stack = Array.from(rows.subarray(0, height), (row) =>
      Array.from({ length: width }, (_, x) => Number(hasBit(row, x))),
    );
    return stackToGrid(stack, width, ceiling);
  }

  get lines(): number {
    return this.#lines;
  }

  get done(): boolean {
    return this.#spots.length === 0;
  }

  /** Empties the well. Without a seed, the pieces go on from the last game's. */
  reset(seed?: number | string): void {
    if (seed !== undefined) this.#random.state = new Random(seed).state;
    this.#board = new Bitboard(this.#board.width, this.#board.ceiling);
    this.#lines = 0;
    this.#deal();
  }

  /** Returns the drops of the current piece that stay inside the well. There are none once the game is done. */
  actions(): Drop[] {
    return this.#spots.map(toDrop);
  }

  /**
   * The reward is the number of lines cleared.
   * @throws `illegal-move` if the drop is not one of `actions()`.
   */
  step(drop: Drop): { reward: number; done: boolean } {
    const reward = this.#place(this.#spotOf(drop));
    return { reward, done: this.done };
  }

  /** What a drop would lead to. */
  features(drop: Drop): Features {
    const spot = this.#spotOf(drop);
    return Object.fromEntries(
      FEATURES.map((name) => [name, this.#value(spot, allWeights({ [name]: 1 }))]),
    ) as Features;
  }

  /** Takes the drop of the highest weighted sum, until the game is done or so many pieces are played. Returns their number. */
  play(weights: Weights, maxPieces = Infinity): number {
    const complete = allWeights(weights);
    requireNumber("maxPieces", maxPieces, 0);
    let pieces = 0;
    for (; pieces < maxPieces && !this.done; pieces++) {
      let best = 0;
      let bestValue = -Infinity;
      for (const spot of this.#spots) {
        const value = this.#value(spot, complete);
        if (value <= bestValue) continue;
        best = spot;
        bestValue = value;
      }
      this.#place(best);
    }
    return pieces;
  }

  #spotOf(drop: Drop): Spot {
    const spot = this.#spots.find(
      (each) => orientationOf(each) === drop?.orientation && columnOf(each) === drop.column,
    );
    if (spot !== undefined) return spot;
    const fault = `${this.piece} cannot drop in orientation ${describe(drop?.orientation)} at column ${describe(drop?.column)}`;
    throw new GameError("illegal-move", this.done ? "the game is over" : fault);
  }

  #value(spot: Spot, weights: Features): number {
    const shape = this.#shapes[this.#piece][orientationOf(spot)];
    const after = this.#scratch;
    const lines = after.setPlaced(this.#board, shape, columnOf(spot), rowOf(spot));
    return moveValue(after, shape, rowOf(spot), lines, weights) + boardValue(after, after.ceiling, weights);
  }

  #place(spot: Spot): number {
    const shape = this.#shapes[this.#piece][orientationOf(spot)];
    const lines = this.#board.setPlaced(this.#board, shape, columnOf(spot), rowOf(spot));
    this.#lines += lines;
    this.#deal();
    return lines;
  }

  #deal(): void {
    const board = this.#board;
    this.#piece = this.#random.int(PIECES.length);
    this.#spots = [];
    this.#shapes[this.#piece].forEach((shape, orientation) => {
      if (shape.twin !== orientation) return;
      for (let column = 0; column + shape.width <= board.width; column++) {
        const row = board.landingRow(shape, column, board.height);
        if (row + shape.masks.length <= board.ceiling) this.#spots.push(toSpot(orientation, column, row));
      }
    });
  }
}

function toDrop(spot: Spot): Drop {
  return { orientation: orientationOf(spot), column: columnOf(spot) };
}
