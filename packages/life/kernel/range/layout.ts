// The memory of the range kernel. Its host, src/engines/range-cells.ts, reads these numbers too.
//
//   0        the settings, and what the kernel tells its host
//   CREW     see ../crew/layout.ts
//   LISTS    the rule's lists: its running sums, its taps and its counts. The settings hold their addresses
//   BOTTOM   from the address in this word on, the generations
//
// A generation is a list of patches and then their cells, a byte each. While the next is made, there lie after it the jobs,
// the next generation unless that fits below, and a desk for each thread. A desk holds what one job needs:
//
//   AREA, SEEN, COLUMNS, the lists of PLACED_TAPS, those taps, and the window with its tables
import { CREW_END } from "../crew/layout";

type u32 = number;

export const WORD: u32 = 4;

/** Edges are four numbers of 64 bits with a floating point: left, top, right and bottom. The last two lie just outside. */
export const EDGES_BYTES: u32 = 32;
/** Of the bounded grid. They are infinite on the open plane. */
export const GRID: u32 = 16;
/** Of all cells. */
export const BOUNDS: u32 = 48;
/** These three have a floating point too. */
export const POPULATION: u32 = 80;
/** The cells that the last run has summed. */
export const WORK: u32 = 88;
/** The size of memory for want of which the last run has stopped, or else the size that would have let all threads work. */
export const WANTED_BYTES: u32 = 96;

/** 1 for a rule whose one table is the sum of the live cells along both axes. */
export const IS_SQUARE: u32 = 0;
export const STATES: u32 = 104;
export const RANGE: u32 = 108;
/** How far beyond some cells a birth can be. */
export const REACH: u32 = 112;
/** The side of the squares into which the plane is cut. */
export const JOB_SIDE: u32 = 116;
/** The size of a count: 1, 2 or 4 bytes. */
export const COUNT_BYTES: u32 = 120;
export const TABLE_COUNT: u32 = 124;
/** These are 1 or 0. */
export const IS_TORUS: u32 = 128;
export const IS_TRIANGULAR: u32 = 132;
export const HAS_BIRTH_FROM_NOTHING: u32 = 136;
export const BOTTOM: u32 = 140;
/** Where the present generation begins, how many patches it has, and where it ends. */
export const GENERATION: u32 = 144;
export const PATCH_COUNT: u32 = 148;
export const GENERATION_END: u32 = 152;
/** 1 for a rule that has two pairs of taps, and one interval each for birth and survival. */
export const IS_SIMPLE: u32 = 156;

/** A list is two words: its address and its end. */
export const LIST: u32 = 2 * WORD;
/** A signed byte for each state, in whole vectors. */
export const STATE_WEIGHTS: u32 = 160;
export const SUMS: u32 = STATE_WEIGHTS + LIST;
/** For cells whose x + y is even, and then for the others: the taps that come in pairs, and those with a weight. */
export const TAPS: u32 = SUMS + LIST;
export const TAP_LISTS: u32 = 4;
/** For even generations, and then for odd ones: the counts for birth, and those for survival. */
export const COUNTS: u32 = TAPS + TAP_LISTS * LIST;
/** Of the generation under way: its phase, where it goes, and where the desks are. */
export const PHASE: u32 = 256;
export const NEXT_GENERATION: u32 = 260;
export const DESKS: u32 = 264;
export const DESK_BYTES: u32 = 268;
/** Only the two boxes of a desk, for measuring the jobs before the desks have a place. */
export const SMALL_DESK: u32 = 320;
export const LISTS: u32 = CREW_END;

// The parts of a desk.
/** The edges of the area in hand, and of the cells in range of it. */
export const AREA: u32 = 0;
export const SEEN: u32 = AREA + EDGES_BYTES;
export const MAX_JOB_SIDE: u32 = 2048;
/** For each column of the area in hand, a byte that is not 0 if it has a cell. */
export const COLUMNS: u32 = SEEN + EDGES_BYTES;
/** Lists as at TAPS. */
export const PLACED_TAPS: u32 = COLUMNS + MAX_JOB_SIDE;

/** `Sum` in tables.ts and `Tap` in counts.ts name their words. */
export const SUM_BYTES: u32 = 3 * WORD;
export const TAP_BYTES: u32 = 4 * WORD;
/** A patch is its edges, the place of its top left cell within its generation, and the length of its rows. */
export const PATCH_BYTES: u32 = EDGES_BYTES + 2 * WORD;
/** A tap may lie this many cells farther up or to the left than the range. */
export const TAP_MARGIN: u32 = 4;
