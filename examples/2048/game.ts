// 2048 as immutable rules. A new tile is a move of chance, so the rules hold no random generator.
import { fromRules, type Game } from "@games/ai";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
type Direction = (typeof DIRECTIONS)[number];
/** A slide, or a new tile: the cell for a 2, and the cell plus 16 for a 4. */
export type Move = Direction | number;

/** A line is four cells of four bits, the first lowest. A cell holds n for the tile 2^n, and 0 if it is empty. */
type Lines = readonly number[];

export interface Board {
  readonly rows: Lines;
  readonly score: number;
  /** The tiles that chance must add before the next slide. */
  readonly due: number;
}

const CELLS = 16;
const FOUR_ODDS = 0.1;
const PLACES = [0, 1, 2, 3];
/** Two tiles of 32768 would not fit a cell. */
const LARGEST = 15;

export const cellsOf = (line: number): number[] => PLACES.map((place) => (line >> (4 * place)) & 15);
const lineOf = (cells: number[]): number =>
  cells.reduce((line, cell, place) => line | (cell << (4 * place)), 0);

function slide(cells: number[]): { cells: number[]; points: number } {
  const tiles = cells.filter(Boolean);
  let points = 0;
  for (let place = 0; place < tiles.length; place++) {
    if (tiles[place] !== tiles[place + 1] || tiles[place] === LARGEST) continue;
    tiles.splice(place, 2, tiles[place] + 1);
    points += 2 ** tiles[place];
  }
  return { cells: PLACES.map((place) => tiles[place] ?? 0), points };
}

/** What a line promises, in points: room to move, and tiles that rise or fall all the way, large ones most of all. */
function promiseOf(cells: number[]): number {
  const steps = [1, 2, 3].map((place) => cells[place] ** 3 - cells[place - 1] ** 3);
  const climb = (sign: number): number => steps.reduce((sum, step) => sum + Math.max(0, sign * step), 0);
  const room = slide(cells).cells.filter((cell) => !cell).length;
  return 2000 + 30 * room - 2 * Math.min(climb(1), climb(-1));
}

/** A search slides millions of lines, so each is worked out once. */
function table(valueOf: (cells: number[]) => number): Int32Array {
  return Int32Array.from({ length: 2 ** 16 }, (_, line) => valueOf(cellsOf(line)));
}
const TOWARD_FIRST = table((cells) => lineOf(slide(cells).cells));
const TOWARD_LAST = table((cells) => lineOf(slide(cells.reverse()).cells.reverse()));
const POINTS = table((cells) => slide(cells).points);
const PROMISES = table(promiseOf);

const total = (values: Int32Array, [a, b, c, d]: Lines): number =>
  values[a] + values[b] + values[c] + values[d];
const canSlide = (slid: Int32Array, lines: Lines): boolean => lines.some((line) => slid[line] !== line);

/** Turns rows into columns, and back. */
function transposed([a, b, c, d]: Lines): Lines {
  const across = (shift: number): number =>
    ((a >> shift) & 15) |
    (((b >> shift) & 15) << 4) |
    (((c >> shift) & 15) << 8) |
    (((d >> shift) & 15) << 12);
  return [across(0), across(4), across(8), across(12)];
}

function slides({ rows }: Board): Direction[] {
  const columns = transposed(rows);
  return DIRECTIONS.filter((_, index) =>
    canSlide(index % 2 ? TOWARD_LAST : TOWARD_FIRST, index < 2 ? rows : columns),
  );
}

function newTiles({ rows }: Board): number[] {
  const tiles: number[] = [];
  for (let cell = 0; cell < CELLS; cell++)
    if (!((rows[cell >> 2] >> (4 * (cell & 3))) & 15)) tiles.push(cell, CELLS + cell);
  return tiles;
}

function next({ rows, score, due }: Board, move: Move): Board {
  if (typeof move === "number") {
    const cell = move % CELLS;
    const tile = (move < CELLS ? 1 : 2) << (4 * (cell & 3));
    return { rows: rows.map((row, y) => (y === cell >> 2 ? row | tile : row)), score, due: due - 1 };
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
