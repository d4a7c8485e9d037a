// The memory of the placement kernel. Its host, src/placements/generator.ts, reads these numbers too.
//
//   FREE      a plane for each orientation: the places where the piece fits
//   REACHED   a plane for each orientation: the places that it can get to
//   BOARDS    a plane for the stack, and one more for each level of perft
//   HEIGHTS   a word for each of those
//   PIECES    a record for each of the seven pieces
//   QUEUE     the pieces of a perft, a word each
//   SPOTS     the resting places found, a word each. Memory grows to hold them
//
// A plane has one mask of columns for each row, from the floor up, with empty rows on both sides. A row is 16 bits for a
// narrow well and 32 for a wide one, so a vector is a band of 8 or 4 rows.
//
//   a piece   SPAWN, DROP_ON_SPAWN, MAX_OPEN_HEIGHT, LEAP, and four shapes
//   a shape   four cells as points, COLUMNS, TWIN, ROWS, and the three turns that end in it. A half turn may have no kicks
//   a turn    TURN_FROM, KICK_COUNT, and up to 16 kicks as points

type usize = number;
type i32 = number;

export const MAX_NARROW_WIDTH: i32 = 16;
export const WORD: i32 = 4;
/** The bytes of a vector. */
export const BAND: i32 = 16;
/** A point is two words, x and y. */
export const POINT: usize = 8;
export const POINT_Y: usize = 4;

/** In bytes: the tallest well that src/rules allows (1,100 rows of 4 bytes), both margins, and some bands to spare. */
export const PLANE: usize = 4800;
/** The empty rows on one side of a plane, which a kick may read. */
export const MARGIN: i32 = 128;

export const FREE: usize = 1024 + MARGIN;
export const REACHED: usize = FREE + 4 * PLANE;
/** Rows are zero from their board's height on. */
export const BOARDS: usize = REACHED + 4 * PLANE;
/** The first board, and one for each piece of the deepest perft. */
export const LEVELS: usize = 11;
export const HEIGHTS: usize = BOARDS + LEVELS * PLANE;
export const PIECES: usize = HEIGHTS + 16 * WORD;
export const PIECE: usize = 2048;
export const QUEUE: usize = PIECES + 7 * PIECE;
export const SPOTS: usize = QUEUE + 16 * WORD;

// Within a piece.
export const SPAWN: usize = 0;
export const DROP_ON_SPAWN: usize = 4;
/** The highest stack above which the piece moves as in an empty well. */
export const MAX_OPEN_HEIGHT: usize = 8;
/** The most rows by which a turn moves it. */
export const LEAP: usize = 12;
export const SHAPES: usize = 16;
export const SHAPE: usize = 464;

// Within a shape.
/** The columns in which it lies inside the walls. */
export const COLUMNS: usize = 32;
/** The first orientation that has the same cells. */
export const TWIN: usize = 36;
export const ROWS: usize = 40;
export const TURNS: usize = 48;
export const TURN: usize = 136;

// Within a turn.
export const TURN_FROM: usize = 0;
export const KICK_COUNT: usize = 4;
export const KICKS: usize = 8;
