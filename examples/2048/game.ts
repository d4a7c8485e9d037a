// 2048 as immutable rules. A new tile is a move of chance, so the rules hold no random generator.
import { fromRules, type Game } from "@games/ai";
import {
  canSlide,
  cellAt,
  POINTS,
  PROMISES,
  total,
  TOWARD_FIRST,
  TOWARD_LAST,
  transposed,
  withCell,
  type Lines,
} from "./lines";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];
/** A slide, or a new tile: the cell for a 2, and the cell plus 16 for a 4. */
export type Move = Direction | number;

export interface Board {
  readonly rows: Lines;
  readonly score: number;
  /** The tiles that chance must add before the next slide. */
  readonly due: number;
}

const CELLS = 16;
const FOUR_ODDS = 0.1;
const SIDE = 4;

function slides({ rows }: Board): Direction[] {
  const columns = transposed(rows);
  return DIRECTIONS.filter((_, index) =>
    canSlide(index % 2 ? TOWARD_LAST : TOWARD_FIRST, index < 2 ? rows : columns),
  );
}

function newTiles({ rows }: Board): number[] {
  const tiles: number[] = [];
  for (let cell = 0; cell < CELLS; cell++)
    if (!cellAt(rows[Math.floor(cell / SIDE)], cell % SIDE)) tiles.push(cell, CELLS + cell);
  return tiles;
}

function next({ rows, score, due }: Board, move: Move): Board {
  if (typeof move === "number") {
    const cell = move % CELLS;
    const tile = move < CELLS ? 1 : 2;
    return {
      rows: rows.map((row, y) => (y === Math.floor(cell / SIDE) ? withCell(row, cell % SIDE, tile) : row)),
      score,
      due: due - 1,
    };
  }
  const isUpright = move === "up" || move === "down";
  const lines = isUpright ? transposed(rows) : rows;
  const table = move === "left" || move === "up" ? TOWARD_FIRST : TOWARD_LAST;
  const slid = lines.map((line) => table[line]);
  return { rows: isUpright ? transposed(slid) : slid, score: score + total(POINTS, lines), due: 1 };
}

export function game2048(
  initial: Board = { rows: [0, 0, 0, 0], score: 0, due: 2 },
): Game<Move> & { readonly state: Board } {
  // Most boards can slide left, which spares the listing of all slides.
  const isStuck = (board: Board): boolean =>
    !board.due && !canSlide(TOWARD_FIRST, board.rows) && !slides(board).length;
  return fromRules<Board, Move>({
    initial,
    players: 1,
    turn: () => 0,
    moves: (board) => (board.due ? newTiles(board) : slides(board)),
    chanceOdds(board) {
      if (!board.due) return null;
      const tiles = newTiles(board);
      return tiles.map((tile) => (tile < CELLS ? 1 - FOUR_ODDS : FOUR_ODDS) / (tiles.length / 2));
    },
    next,
    outcome: (board) => (isStuck(board) ? { winner: null, scores: [board.score] } : null),
    evaluate: ({ rows, score }) => score + total(PROMISES, rows) + total(PROMISES, transposed(rows)),
  });
}
