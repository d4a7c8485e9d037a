// The cells that a perfect clear or a setup must fill, and every way to lay one piece into them.
//
// Rows keep their numbers when they are cleared. A piece that lies across a cleared row is then split, with a gap in it:
//
//   2  . S S     The S can lock only after row 1 has vanished.
//   1  # # #
//   0  S S .
import type { Point } from "@games/grid";
import { hasBit } from "@games/grid/internal/bits";
import { lowBits } from "../../placements/bitboard";
import { geometryOf } from "../../placements/geometry";
import { PIECES, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";

export const CELLS_A_PIECE = 4;
/** With no more rows, a piece's cells are less than 32 apart in the field's numbering. */
export const MAX_LINES = 8;

/** A piece at its place in the field. */
export interface Tile {
  readonly piece: Piece;
  readonly orientation: number;
  readonly column: number;
  /** Column and row, with rows counted from the floor. */
  readonly cells: readonly Point[];
  /** Bit r is set if it has a cell in row r. */
  readonly rows: number;
  /** The same for the rows in its gaps. */
  readonly skipped: number;
  /** Bit n is set if it covers the nth cell after its first. That holds in a field of up to `MAX_LINES` rows. */
  readonly covers: number;
  /** Its cells among all that are to be filled. */
  readonly mask: CellSet;
}

/** Bit n stands for the nth cell that is to be filled. Those are numbered up each column, from the left. */
export type CellSet = bigint;

export interface Field {
  readonly rules: Ruleset;
  /** One mask a row, from the floor up. Bit x is column x. */
  readonly rows: readonly number[];
  /** All cells that are to be filled. */
  readonly goal: CellSet;
  /** For each of those, the tiles whose first cell it is. */
  readonly tilesAt: readonly (readonly Tile[])[];
}

/** `open` has the cells to fill, as `rows` has those that are there. By default they are all others of those rows. */
export function fieldOf(
  rules: Ruleset,
  rows: readonly number[],
  open: readonly number[] = rows.map((row) => lowBits(rules.width) & ~row),
): Field {
  const numbers = rows.map((): number[] => []);
  const tilesAt: Tile[][] = [];
  for (let x = 0; x < rules.width; x++) {
    for (let y = 0; y < rows.length; y++) {
      if (!hasBit(open[y], x)) continue;
      numbers[y][x] = tilesAt.length;
      tilesAt.push([]);
    }
  }
  const vanishing = maskOf([...rows.keys()].filter((y) => (rows[y] | open[y]) === lowBits(rules.width)));
  for (const { piece, orientation, column, cells, rows, skipped } of tilesWithin(rules, open, vanishing)) {
    const covered = cells.map(([x, y]) => numbers[y][x]);
    const first = Math.min(...covered);
    const covers = maskOf(covered.map((number) => number - first));
    const mask = covered.reduce((set, number) => set | (1n << BigInt(number)), 0n);
    tilesAt[first].push({ piece, orientation, column, cells, rows, skipped, covers, mask });
  }
  // Whole pieces come first, because a tiling of those is the more likely to be playable.
  for (const tiles of tilesAt) tiles.sort((a, b) => Math.sign(a.skipped) - Math.sign(b.skipped));
  return { rules, rows, goal: (1n << BigInt(tilesAt.length)) - 1n, tilesAt };
}

/** Bit r of `vanishing` is set if row r will be full, so that a tile may lie across it. */
function* tilesWithin(
  { rotation, width }: Ruleset,
  open: readonly number[],
  vanishing: number,
): Generator<Omit<Tile, "covers" | "mask">> {
  for (const piece of PIECES) {
    for (const [orientation, shape] of geometryOf(rotation[piece]).shapes.entries()) {
      if (shape.twin !== orientation) continue;
      for (const chosen of choicesOfRows(shape.masks.length, open.length)) {
        const rows = maskOf(chosen);
        const spanned = (2 << chosen[chosen.length - 1]) - (1 << chosen[0]);
        const skipped = spanned & ~rows;
        if (skipped & ~vanishing) continue;
        for (let column = 0; column + shape.width <= width; column++) {
          if (shape.masks.some((mask, y) => (mask << column) & ~open[chosen[y]])) continue;
          const cells = shape.cells.map(([x, y]): Point => [column + x, chosen[y]]);
          yield { piece, orientation, column, cells, rows, skipped };
        }
      }
    }
  }
}

/** Every way to choose so many of the lowest rows, each from the floor up. */
function choicesOfRows(count: number, lines: number): number[][] {
  if (count === 0) return [[]];
  if (count > lines) return [];
  const withTopRow = choicesOfRows(count - 1, lines - 1).map((rows) => [...rows, lines - 1]);
  return [...choicesOfRows(count, lines - 1), ...withTopRow];
}

function maskOf(bits: readonly number[]): number {
  return bits.reduce((mask, bit) => mask | (1 << bit), 0);
}
