// In which order the tiles of one tiling can be played, by depth-first search over the queue and hold.
//
// The well depends only on which tiles are placed, and not on their order. A set of tiles is a mask, with bit n for tile n.
import { countBits, hasBit, lowestBit } from "@games/grid/internal/bits";
import { toSpot, type Spot } from "../../../kernel/spot";
import { Bitboard, lowBits } from "../../placements/bitboard";
import { generatorFor } from "../../placements/generator";
import { pieceAfterHold, takenByHold } from "../../rules/hold";
import type { Piece } from "../../rules/pieces";
import type { Field, Tile } from "./field";

export interface Supply {
  /** From the falling piece on. */
  readonly queue: readonly Piece[];
  readonly hold: Piece | null;
}

/** One piece of a solution, and the well before it. */
export interface BuildStep {
  readonly tile: Tile;
  readonly holds: boolean;
  readonly board: Bitboard;
  readonly spot: Spot;
}

/** The well with some tiles placed. */
interface Stage {
  readonly board: Bitboard;
  /** Bit r is set if the field's row r has vanished. */
  readonly cleared: number;
  /** By tile, once it was asked. */
  readonly canLock: (boolean | undefined)[];
}

export class Builder {
  readonly #field: Field;
  readonly #tiles: readonly Tile[];
  readonly #stages = new Map<number, Stage>();

  constructor(field: Field, tiles: readonly Tile[]) {
    this.#field = field;
    this.#tiles = tiles;
  }

  /** Null if these pieces cannot build the tiling. */
  stepsFor({ queue, hold }: Supply): BuildStep[] | null {
    const tiles = this.#tiles;
    // A dead end is known by its placed tiles and by whether hold is empty. Which piece is held follows from those.
    const failed = new Set<number>();

    const search = (placed: number, next: number, held: Piece | null): BuildStep[] | null => {
      if (countBits(placed) === tiles.length) return [];
      const key = 2 * placed + takenByHold(held);
      if (failed.has(key)) return null;
      failed.add(key);
      const current = queue.at(next);
      const swapped = this.#field.rules.hold ? pieceAfterHold(held, queue.at(next + 1)) : undefined;
      for (const [index, tile] of tiles.entries()) {
        const holds = tile.piece !== current;
        if (hasBit(placed, index) || (holds && tile.piece !== swapped)) continue;
        const stage = this.#stageAt(placed);
        if (!this.#canLock(stage, index)) continue;
        const after = placed | (1 << index);
        // Past the queue's end, a piece that nobody knows goes on hold.
        const rest = holds
          ? search(after, next + 1 + takenByHold(held), current ?? null)
          : search(after, next + 1, held);
        if (rest) return [{ tile, holds, board: stage.board, spot: spotOf(tile, stage) }, ...rest];
      }
      return null;
    };

    return search(0, 0, hold);
  }

  #canLock(stage: Stage, index: number): boolean {
    stage.canLock[index] ??= this.#canReach(stage, this.#tiles[index]);
    return stage.canLock[index];
  }

  #canReach(stage: Stage, tile: Tile): boolean {
    if (tile.skipped & ~stage.cleared) return false;
    return generatorFor(this.#field.rules, tile.piece).list(stage.board).includes(spotOf(tile, stage));
  }

  #stageAt(placed: number): Stage {
    const stage = this.#stages.get(placed) ?? this.#newStage(placed);
    this.#stages.set(placed, stage);
    return stage;
  }

  #newStage(placed: number): Stage {
    const { width, height, buffer } = this.#field.rules;
    const rows = [...this.#field.rows];
    for (const [index, { cells }] of this.#tiles.entries())
      if (hasBit(placed, index)) for (const [x, y] of cells) rows[y] |= 1 << x;
    const board = new Bitboard(width, height + buffer);
    let cleared = 0;
    for (const [y, row] of rows.entries()) {
      if (row === lowBits(width)) cleared |= 1 << y;
      else board.rows[board.height++] = row;
    }
    return { board, cleared, canLock: [] };
  }
}

/** A tile sinks by one row for each that has vanished below it. */
function spotOf({ orientation, column, rows }: Tile, { cleared }: Stage): Spot {
  const lowest = lowestBit(rows);
  return toSpot(orientation, column, lowest - countBits(cleared & ((1 << lowest) - 1)));
}
