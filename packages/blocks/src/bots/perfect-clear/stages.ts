// The wells that arise while a field is filled. A well depends only on which cells are filled, and not on the tiles or their
// order. So all tilings of a field share their wells, and what is known of where a piece can lock in each.
import { countBits, lowestBit } from "@games/grid/internal/bits";
import { toSpot, type Spot } from "../../../kernel/spot";
import { Bitboard, lowBits } from "../../placements/bitboard";
import { generatorFor } from "../../placements/generator";
import type { Piece } from "../../rules/pieces";
import type { CellSet, Field, Tile } from "./field";

/** The well with some tiles placed. */
export interface Stage {
  readonly filled: CellSet;
  /** The field's rows, with those that have vanished. */
  readonly rows: readonly number[];
  /** Bit r is set if row r has vanished. */
  readonly cleared: number;
  /** Each of these two holds what has been asked so far. */
  readonly restingPlaces: Map<Piece, readonly Spot[]>;
  readonly next: Map<Tile, Stage | null>;
}

/** Beyond so many, they are forgotten before the next tiling. Each takes about a kilobyte. */
const MAX_STAGES = 100_000;

export class Stages {
  readonly field: Field;
  readonly #known = new Map<CellSet, Stage>();

  constructor(field: Field) {
    this.field = field;
  }

  first(): Stage {
    if (this.#known.size > MAX_STAGES) this.#known.clear();
    return this.#known.get(0n) ?? this.#add(0n, this.field.rows);
  }

  /** Null if the tile cannot lock there. */
  after(stage: Stage, tile: Tile): Stage | null {
    const known = stage.next.get(tile);
    if (known !== undefined) return known;
    const next = this.#canLock(stage, tile) ? this.#withTile(stage, tile) : null;
    stage.next.set(tile, next);
    return next;
  }

  boardOf({ rows }: Stage): Bitboard {
    const { width, height, buffer } = this.field.rules;
    const board = new Bitboard(width, height + buffer);
    for (const row of rows) if (row !== lowBits(width)) board.rows[board.height++] = row;
    return board;
  }

  #canLock(stage: Stage, tile: Tile): boolean {
    const { piece, skipped, mask } = tile;
    if (skipped & ~stage.cleared || mask & stage.filled) return false;
    const spots =
      stage.restingPlaces.get(piece) ?? generatorFor(this.field.rules, piece).list(this.boardOf(stage));
    stage.restingPlaces.set(piece, spots);
    return spots.includes(spotOf(tile, stage));
  }

  #withTile(stage: Stage, { mask, cells }: Tile): Stage {
    const filled = stage.filled | mask;
    const known = this.#known.get(filled);
    if (known) return known;
    const rows = [...stage.rows];
    for (const [x, y] of cells) rows[y] |= 1 << x;
    return this.#add(filled, rows);
  }

  #add(filled: CellSet, rows: readonly number[]): Stage {
    const fullRow = lowBits(this.field.rules.width);
    const cleared = rows.reduce((mask, row, y) => (row === fullRow ? mask | (1 << y) : mask), 0);
    const stage: Stage = { filled, rows, cleared, restingPlaces: new Map(), next: new Map() };
    this.#known.set(filled, stage);
    return stage;
  }
}

/** A tile sinks by one row for each that has vanished below it. */
export function spotOf({ orientation, column, rows }: Tile, { cleared }: Stage): Spot {
  const lowest = lowestBit(rows);
  return toSpot(orientation, column, lowest - countBits(cleared & ((1 << lowest) - 1)));
}
