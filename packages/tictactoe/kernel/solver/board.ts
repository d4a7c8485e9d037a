// A bitboard is 64 bits, column by column from the bottom up, with one spare bit above each column so that no line wraps:
//
//   3 7 11     <- spare
//   2 6 10
//   1 5  9
//   0 4  8
//
// A position is two of them: `mine`, the stones of the side to move, and `all`. Under gravity, adding `bottom` to `all`
// carries into the first empty cell of each column, and `mine + all` is a key that no other position has.
// Source: Position.hpp of Pascal Pons' solver, https://github.com/PascalPons/connect4
//
// A score is for the side to move: 0 for a draw, and for a game won when T stones lie, (cells + 2 - T) / 2 rounded down.
// So a quicker win scores more. A loss has the negative of the winner's score.
import { CELL_COUNT, LIST_BYTES, STACK, WORTH } from "./layout";

/** No score is higher than this, or lower than its negative. */
export const MAX_SCORE: i32 = 32;
export const DIRECTIONS: i32 = 4;
/** A listed move is its rank above the index of its cell, so that moves sort as numbers. */
export const CELL_BITS: u32 = 6;

export let width: i32 = 0;
export let height: i32 = 0;
export let cells: i32 = 0;
export let k: i32 = 0;
export let gravity = false;
export let misere = false;
export let exact = false;
/** Masks of the lowest row, and of all cells. */
export let bottom: u64 = 0;
export let board: u64 = 0;

export function setRules(
  columns: i32,
  rows: i32,
  line: i32,
  hasGravity: bool,
  isMisere: bool,
  isExact: bool,
): void {
  width = columns;
  height = rows;
  cells = columns * rows;
  k = line;
  gravity = hasGravity;
  misere = isMisere;
  exact = isExact;
  bottom = 0;
  for (let x = 0; x < width; x++) bottom |= (<u64>1) << (x * (height + 1));
  board = bottom * (((<u64>1) << height) - 1);
  memory.fill(WORTH, 0, CELL_COUNT);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const step = stepOf(direction);
    for (let starts = lineStarts(board, step); starts; starts &= starts - 1) {
      for (let along = 0; along < k; along++) {
        const at = WORTH + <usize>(ctz(starts) + step * along);
        store<u8>(at, load<u8>(at) + 1);
      }
    }
  }
}

/** The shift from a cell to the next: up, and then the three directions that go right. */
export function stepOf(direction: i32): u64 {
  return direction ? height + direction - 1 : 1;
}

/** The first cells of the lines of k that lie within `stones`. */
export function lineStarts(stones: u64, step: u64): u64 {
  for (let length = 1; length < k; length++) stones &= stones >> step;
  return stones;
}

/* @inline */ export function lowestOf(bits: u64): u64 {
  return bits & (0 - bits);
}

/* @inline */ export function hasSeveral(bits: u64): bool {
  return (bits & (bits - 1)) !== 0;
}

/** The move of an item of a list. A shift heeds only the six lowest bits of its count, which are the cell. */
/* @inline */ export function moveOf(item: u32): u64 {
  return (<u64>1) << item;
}

/* @inline */ export function listAt(ply: i32): usize {
  return STACK + ply * LIST_BYTES;
}

/** The cells in which a stone can be put. */
export function playable(all: u64): u64 {
  return (gravity ? all + bottom : ~all) & board;
}

/** The score of a game that the side to move wins with `stones` on the board. */
export function winAt(stones: i32): i32 {
  return (cells + 2 - stones) >> 1;
}
