// The memory of the network's kernel. Its host, src/learn/network.ts, reads these numbers too.
//
//   GRID, SEEN   the cells to evaluate, and those that were evaluated last
//   SUM          the sum of the present rows
//   UNITS        that sum with the turn's biases
//   VALUES       a float for each output, which `evaluate` writes
//   ERRORS       a float for each output, which `train` reads
//   ROWS         for each tuple, the address of its present row of weights
//   FIRST_LINKS  for each cell, where its links begin, and then where the last ones end
//   LINKS        for each cell of each tuple: the tuple's place in ROWS, and the bytes that one digit there moves its row by
//   DIGITS       for each cell and each of its 256 values, the digit that it adds to the number of a row
//   UPDATES      for each row, a float that counts how often it has been trained
//   BIASES       a row for each turn                    \
//   HEADS        a row for each turn and each output     > the parameters, which lie together
//   WEIGHTS      the rows of all tables                 /

type usize = number;
type i32 = number;

export const WORD: usize = 4;
/** A row is this many floats, which are two vectors. */
export const LANES: i32 = 8;
export const ROW_BYTES: usize = 32;
export const LINK_BYTES: usize = 8;

export const CELL_VALUES: i32 = 256;
export const MAX_CELLS: i32 = 1024;
export const MAX_PLAYERS: i32 = 8;
export const MAX_TUPLES: i32 = 8192;
export const MAX_LINKS: i32 = 65_536;
export const MAX_ROWS: i32 = 1_048_576;

export const GRID: usize = 0;
export const SEEN: usize = GRID + MAX_CELLS;
export const SUM: usize = SEEN + MAX_CELLS;
export const UNITS: usize = SUM + ROW_BYTES;
export const VALUES: usize = UNITS + ROW_BYTES;
export const ERRORS: usize = VALUES + WORD * MAX_PLAYERS;
export const ROWS: usize = ERRORS + WORD * MAX_PLAYERS;
export const FIRST_LINKS: usize = ROWS + WORD * MAX_TUPLES;
export const LINKS: usize = FIRST_LINKS + 2 * WORD * MAX_CELLS;
export const DIGITS: usize = LINKS + LINK_BYTES * MAX_LINKS;
export const UPDATES: usize = DIGITS + CELL_VALUES * MAX_CELLS;
export const BIASES: usize = UPDATES + WORD * MAX_ROWS;
export const HEADS: usize = BIASES + ROW_BYTES * MAX_PLAYERS;
export const WEIGHTS: usize = HEADS + ROW_BYTES * MAX_PLAYERS * MAX_PLAYERS;

/** The slope of a unit below zero. */
export const LEAK = 0.5;
