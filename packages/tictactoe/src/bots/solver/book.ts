// An opening book for Connect Four on the standard board: how it names a position, and what it says of one.
//
// A key is the kernel's (kernel/solver/board.ts): seven bits a column, with a 1 for each stone of the side to move, a 0 for
// each of the other side, and a 1 on top. A code is a shorter name, in which similar positions lie close together, and
// which a position shares with its mirror image. In binary it is the heights of the columns in unary, then the stones:
//
//   . . . O . . .
//   . . X X . . .      1 1 10 100 1 1 1   0 10      with O to move
import type { TicTacToe } from "../../game/tictactoe";

export const COLUMNS = 7;
export const ROWS = 6;
/** A code has two bits a stone and one a column, and must fit a number. */
export const MAX_BOOK_PLIES = 20;
const COLUMN_VALUES = 2 ** (ROWS + 1);

export interface BookEntry {
  /** As kernel/solver/board.ts defines it. */
  readonly score: number;
  /** A best column. */
  readonly move: number;
}

/** Where a book keeps its entries, by code. Their moves are for the image of the position that has that code. */
export interface Entries {
  get(code: number): BookEntry | undefined;
}

export function isConnectFour({ rules: { width, height, k, gravity, misere, exact } }: TicTacToe): boolean {
  return width === COLUMNS && height === ROWS && k === 4 && gravity && !misere && !exact;
}

/** The key of the position after these moves. */
export function keyOf(moves: readonly number[]): number {
  const columns = new Array<number>(COLUMNS).fill(1);
  moves.forEach((column, ply) => {
    const top = 1 << heightOf(columns[column]);
    const isMovers = (moves.length - ply) % 2 === 0;
    // Adding the top bit to itself moves it up, and leaves a 0 in its place.
    columns[column] += isMovers ? 2 * top : top;
  });
  return columns.reduceRight((key, column) => key * COLUMN_VALUES + column, 0);
}

function heightOf(column: number): number {
  return 31 - Math.clz32(column);
}

function codeOfColumns(columns: readonly number[]): number {
  let shape = 0;
  let stones = 0;
  let plies = 0;
  for (const column of columns) {
    const height = heightOf(column);
    shape = (2 * shape + 1) << height;
    stones = (stones << height) | (column - (1 << height));
    plies += height;
  }
  return shape * 2 ** plies + stones;
}

/** The lesser of the codes of a position and of its mirror image, and which that is. */
export function codeOf(key: number): { code: number; isMirrored: boolean } {
  const columns: number[] = [];
  for (let rest = key; rest > 0; rest = Math.floor(rest / COLUMN_VALUES)) columns.push(rest % COLUMN_VALUES);
  const own = codeOfColumns(columns);
  const mirrored = codeOfColumns(columns.reverse());
  return { code: Math.min(own, mirrored), isMirrored: mirrored < own };
}

export function pliesOfCode(code: number): number {
  return (code.toString(2).length - COLUMNS) / 2;
}

export function mirror(column: number): number {
  return COLUMNS - 1 - column;
}

export class Book {
  readonly #entries: Entries;
  /** No position in it has more stones than this. */
  readonly deepest: number;

  constructor(entries: Entries, deepest: number) {
    this.#entries = entries;
    this.deepest = deepest;
  }

  find(key: number): BookEntry | undefined {
    const { code, isMirrored } = codeOf(key);
    const entry = this.#entries.get(code);
    return entry && isMirrored ? { score: entry.score, move: mirror(entry.move) } : entry;
  }
}
