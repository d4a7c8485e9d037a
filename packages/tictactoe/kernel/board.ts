// A board is 64 bits, column by column from the bottom up, with one spare bit above each column so that no line wraps.
//
// A score is for the side to move: 0 for a draw, and for a game won when T stones lie, (cells + 2 - T) / 2.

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

/** For each cell, a byte: how many lines pass through it. */
export const WORTH: usize = 1024;
/** For each cell, 8 bytes: its power of 3 in a key. */
export const DIGITS: usize = WORTH + 64;
export const RUNS: usize = DIGITS + 512;
/** For each ply, 1,024 bytes for its moves. */
export const STACK: usize = RUNS + 512;
export const TABLE: usize = 2 * 65536;

export function setRules(columns: i32, rows: i32, line: i32, flags: i32): void {
  width = columns;
  height = rows;
  cells = columns * rows;
  k = line;
  gravity = (flags & 1) !== 0;
  misere = (flags & 2) !== 0;
  exact = (flags & 4) !== 0;
  bottom = 0;
  for (let x = 0; x < width; x++) bottom |= (<u64>1) << (x * (height + 1));
  board = bottom * (((<u64>1) << height) - 1);
  memory.fill(WORTH, 0, 64);
  for (let direction = 0; direction < 4; direction++) {
    const step = stepOf(direction);
    for (let starts = lineStarts(board, step); starts; starts &= starts - 1) {
      for (let along = 0; along < k; along++) {
        const at = WORTH + <usize>(ctz(starts) + step * along);
        store<u8>(at, load<u8>(at) + 1);
      }
    }
  }
}

export function stepOf(direction: i32): u64 {
  return direction ? height + direction - 1 : 1;
}

/** The first cells of the lines of k that lie within `stones`. */
export function lineStarts(stones: u64, step: u64): u64 {
  for (let length = 1; length < k; length++) stones &= stones >> step;
  return stones;
}

export function playable(all: u64): u64 {
  return (gravity ? all + bottom : ~all) & board;
}

/** The score of a game that the side to move wins with `stones` on the board. */
export function winAt(stones: i32): i32 {
  return (cells + 2 - stones) >> 1;
}
