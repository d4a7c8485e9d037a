// The ways to fill a field with some pieces, whatever their order. This is an exact cover problem, solved by backtracking:
// the first empty cell must be covered by a tile that begins there.
//
// All cells before that one are filled, and those from 32 cells on are still empty. So a position is a cell's number, one
// word for the cells that follow it, and the pieces that are left, and whether it can be finished is worth remembering.
// That is known as dynamic programming on a broken profile.
import { lowestBit } from "@games/grid/internal/bits";
import { PIECES, type Piece } from "../../rules/pieces";
import type { Field, Tile } from "./field";

/** When so many positions are remembered, all are forgotten. */
const MAX_REMEMBERED = 2_000_000;
const PROFILES = 2 ** 32;

/** Each tiling uses no piece more often than `pieces` has it. `count` is called for each position, and may throw. */
export function tilingsOf({ tilesAt }: Field, pieces: readonly Piece[], count: () => void): Iterable<Tile[]> {
  const stock = new Stock(pieces);
  const finishable = new Map<number, boolean>();
  const laid: Tile[] = [];

  /** Bit n of `profile` is set if the cell `from + n` is covered. */
  function canFinish(from: number, profile: number): boolean {
    const covered = lowestBit(~profile);
    const cell = from + covered;
    if (cell === tilesAt.length) return true;
    const ahead = profile >>> covered;
    const key = (stock.code * tilesAt.length + cell) * PROFILES + ahead;
    const known = finishable.get(key);
    if (known !== undefined) return known;
    count();
    const answer = tilesAt[cell].some((tile) => leadsOn(cell, ahead, tile));
    if (finishable.size === MAX_REMEMBERED) finishable.clear();
    finishable.set(key, answer);
    return answer;
  }

  function leadsOn(cell: number, profile: number, tile: Tile): boolean {
    if (tile.covers & profile || !stock.has(tile.piece)) return false;
    stock.add(tile.piece, -1);
    const answer = canFinish(cell, profile | tile.covers);
    stock.add(tile.piece, 1);
    return answer;
  }

  function* finish(from: number, profile: number): Generator<Tile[], void> {
    const covered = lowestBit(~profile);
    const cell = from + covered;
    const ahead = profile >>> covered;
    count();
    if (cell === tilesAt.length) {
      yield [...laid];
      return;
    }
    for (const tile of tilesAt[cell]) {
      if (!leadsOn(cell, ahead, tile) || laid.some((other) => waitForEachOther(tile, other))) continue;
      laid.push(tile);
      stock.add(tile.piece, -1);
      yield* finish(cell, ahead | tile.covers);
      stock.add(tile.piece, 1);
      laid.pop();
    }
  }

  return finish(0, 0);
}

/** Each can lock only after a row has vanished that the other helps to fill. */
function waitForEachOther(a: Tile, b: Tile): boolean {
  return (a.skipped & b.rows) !== 0 && (b.skipped & a.rows) !== 0;
}

/** The pieces that are left. */
class Stock {
  /** Tells apart all that can be left: each piece's count is a digit of it. */
  code = 0;
  readonly #digits = {} as Record<Piece, { count: number; readonly worth: number }>;

  constructor(pieces: readonly Piece[]) {
    let worth = 1;
    for (const piece of PIECES) {
      const count = pieces.filter((each) => each === piece).length;
      this.#digits[piece] = { count, worth };
      this.code += count * worth;
      worth *= count + 1;
    }
  }

  has(piece: Piece): boolean {
    return this.#digits[piece].count > 0;
  }

  add(piece: Piece, amount: number): void {
    const digit = this.#digits[piece];
    digit.count += amount;
    this.code += amount * digit.worth;
  }
}
