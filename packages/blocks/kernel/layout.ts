// A plane holds one mask of columns for each row, from the floor up, with empty rows on both sides. `Row` is u16 for a
// well up to 16 wide and u32 beyond, so a vector is a band of 8 or 4 rows.

/** In bytes: 1,100 rows and the margins. */
export const PLANE: usize = 4800;
const MARGIN: usize = 128;

/** For each orientation, the places where the piece fits, and those that it can get to. */
export const FREE: usize = 1024 + MARGIN;
export const REACHED: usize = FREE + 4 * PLANE;
/** The stack, and one more for each level of perft. Rows are zero from their height on. */
export const BOARDS: usize = REACHED + 4 * PLANE;
export const LEVELS: usize = 11;
export const HEIGHTS: usize = BOARDS + LEVELS * PLANE;

/** Seven pieces, as 32-bit words that src/placements/generator.ts writes. */
export const PIECES: usize = HEIGHTS + 64;
export const PIECE: usize = 2048;
export const SPAWN = 0;
export const DROP_ON_SPAWN = 4;
/** The highest stack above which the piece moves as in an empty well. */
export const MAX_OPEN_HEIGHT = 8;
/** The most rows by which a turn moves it. */
export const LEAP = 12;
export const SHAPES = 16;

/** Within a shape: x and y of four cells, and then these. */
export const SHAPE: usize = 320;
export const COLUMNS = 32;
export const TWIN = 36;
export const ROWS = 40;
/** The two turns that end in this shape: the orientation that it comes from, the number of kicks, and x and y of each. */
export const TURNS = 48;
export const TURN: usize = 136;

export const QUEUE: usize = PIECES + 7 * PIECE;
/** Resting places, as row << 7 | column << 2 | orientation. Memory grows to hold them. */
export const SPOTS: usize = QUEUE + 64;

export function shapeOf(piece: usize, orientation: i32): usize {
  return piece + SHAPES + <usize>orientation * SHAPE;
}
