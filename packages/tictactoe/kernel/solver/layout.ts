// The memory of the solver's kernel, and the numbers that it shares with its host, src/bots/solver/kernel.ts.
//
//   WORTH    for each cell, a byte: how many lines pass through it
//   DIGITS   for each cell, 8 bytes: its power of 3 in a key
//   RUNS     a bitboard for each length of a run, while `completions` works
//   STACK    for each ply, its list of moves
//   TABLE    the transposition table, which grows. table.ts draws an entry

type usize = number;
type i32 = number;

export const CELL_COUNT: usize = 64;
export const BITBOARD: i32 = 8;

export const WORTH: usize = 1024;
export const DIGITS: usize = WORTH + CELL_COUNT;
export const RUNS: usize = DIGITS + CELL_COUNT * BITBOARD;
export const STACK: usize = RUNS + CELL_COUNT * BITBOARD;
export const LIST_BYTES: i32 = 1024;
export const TABLE: usize = 2 * 65536;

/** Given to `test` in place of a move, for the position itself. */
export const NO_MOVE: i32 = -1;
/** What `test` returns when the host has stopped it. */
export const STOPPED: i32 = 100;
/** What `lookUp` returns for a position that the book lacks. */
export const NOT_IN_BOOK: i32 = 101;
