// The memory of the tiles kernel. Its host, src/engines/tiled-cells.ts, reads these numbers too.
//
//   256      the state below. None is in globals, so that a small pattern can be copied out and back
//   CREW     see ../crew/layout.ts
//   SCRATCH  see ../scratch.ts
//   STAGING  up to nine leaves on their way out, or the four numbers of the bounds
//   NOWHERE  an empty tile, which stands for every tile that does not exist
//   FIRST    the tiles, in use or free, up to END
//   BUCKETS  the hash table that finds a tile by its place: the first of a chain for each bucket
//   AWAKE    the addresses of the tiles that are awake
//            a desk for each helper thread, which is laid out like the memory up to SCRATCH_END
//
// A tile is 48x48 cells: a header, and two buffers that take turns to hold its cells. The spare one gets their next state,
// and differs only in dirty strips. Each buffer is 48 rows for each plane. A row is 64 bits, leftmost cell lowest, with room
// for eight columns of each neighbor:
//
//   0        8                       56       63
//   | (west) |       48 cells        | (east) |
//
// A strip is four rows, and a set of strips is 12 bits, top strip lowest. A band is some strips one below the other.
import { SCRATCH_END } from "../scratch";

type u32 = number;
type i32 = number;

/** Cells a side. */
export const SIZE: i32 = 48;
export const LEAF_SIZE: i32 = 16;
export const LEAVES_A_SIDE: i32 = 3;
export const ROW_BYTES: u32 = 8;
export const PLANE: u32 = SIZE * ROW_BYTES;
export const STRIP_ROWS: u32 = 4;
export const STRIP_BYTES: u32 = STRIP_ROWS * ROW_BYTES;
export const STRIPS: u32 = 12;
export const ALL_STRIPS: u32 = 0xfff;
/** The strips that a margin of eight rows takes. */
export const MARGIN_STRIPS: u32 = 2;
/** The size of an address. */
export const WORD: u32 = 4;

/** A tile and its neighbors. */
export const TILES_AROUND: u32 = 9;
/** The bytes of a cell that list.ts lists: a word each for its x, its y and its state, and one that is unused. */
export const LISTED_CELL: u32 = 4 * WORD;

// The addresses of the state.
/** In tiles. */
export const CAPACITY: u32 = 256;
export const END: u32 = 260;
/** The first free tile. The others follow by NEXT_IN_BUCKET. */
export const FREE_LIST: u32 = 264;
/** Of the tiles in use. */
export const COUNT: u32 = 268;
/** Where the list of the tiles that are awake begins. */
export const AWAKE: u32 = 272;
export const BUCKETS: u32 = 276;
/** The kind of the last pass: one bit for its generations and phase. */
export const LAST_KIND: u32 = 280;
/** Tiles stepped since the host last cleared it. */
export const WORK: u32 = 284;
/** 0, FULL or OUT_OF_RANGE. */
export const STATUS: u32 = 288;
export const AWAKE_COUNT: u32 = 292;
/** Of the pass under way. */
export const GENERATIONS: u32 = 296;
export const PHASE: u32 = 300;
/** The strips that the longest pass reaches across: 1, or MARGIN_STRIPS. */
export const REACH: u32 = 304;
/** On each desk, for each height of a band, a tile that waits for another to fill the second lane. */
export const WAITING: u32 = 960;

/** A desk has a cache line to spare, so that it can begin on one. */
export const CACHE_LINE: u32 = 64;
export const DESK: u32 = SCRATCH_END + CACHE_LINE;
/** A pass of fewer tiles is not worth sharing with other threads. */
export const LEAST_SHARED: u32 = 96;

export const FULL: u32 = 1;
export const OUT_OF_RANGE: u32 = 2;

// A tile's header begins with the addresses of its neighbors, in this order.
export const NORTHWEST: u32 = 0;
export const NORTH: u32 = 1;
export const NORTHEAST: u32 = 2;
export const WEST: u32 = 3;
export const EAST: u32 = 4;
export const SOUTHWEST: u32 = 5;
export const SOUTH: u32 = 6;
export const SOUTHEAST: u32 = 7;

// The rest of the header.
/** The tile's place, counted in tiles. */
export const X: u32 = 32;
export const Y: u32 = 36;
/** The addresses of the buffers. */
export const CELLS: u32 = 40;
export const SPARE: u32 = 44;
export const NEXT_IN_BUCKET: u32 = 48;
/** A bit for each kind of pass that is known to leave the tile as it is. */
export const QUIET: u32 = 52;
/** -1 when unknown. */
export const POPULATION: u32 = 56;
/** The strips that may change in the next pass. A tile with any is awake. */
export const DIRTY: u32 = 58;
export const IN_USE: u32 = 60;
/** The strips that the last pass changed: in any column, within reach of the west edge, and of the east edge. */
export const CHANGED: u32 = 64;
export const CHANGED_WEST: u32 = 66;
export const CHANGED_EAST: u32 = 68;
/** The last pass found nothing alive in or around the tile, so it can go. */
export const DESERTED: u32 = 70;
export const HEADER: u32 = 80;

const MAX_PLANES: u32 = 8;
const LEAF_PLANE_BYTES: u32 = 32;
/** With its header rounded up, so that the first tile begins on a cache line. It is never stepped, and has no spare buffer. */
const NOWHERE_BYTES: u32 = 128 + MAX_PLANES * PLANE;

export const STAGING: u32 = SCRATCH_END;
export const NOWHERE: u32 = STAGING + LEAVES_A_SIDE * LEAVES_A_SIDE * MAX_PLANES * LEAF_PLANE_BYTES;
export const FIRST: u32 = NOWHERE + NOWHERE_BYTES;
