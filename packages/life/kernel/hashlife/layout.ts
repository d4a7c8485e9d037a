// The memory of the HashLife kernel. Its host, src/tree/store.ts, reads these numbers too.
//
//   0        zeros, so that the empty square, whose address is 0, reads like any other
//   256      the state below. None is in globals, so that a small tree can be copied out and back
//   STAGING  the rows of a leaf that is about to be looked up
//   SCRATCH  see ../scratch.ts
//   FIRST    slots of 32 bytes, in use up to END
//   TABLE    the hash table: two entries of 4 bytes for each slot
//            a byte for each slot, which is 1 where a leaf begins
//   FRAMES   the frames of a step, one for each level
//
// A square is named by its address. A leaf takes a slot for each plane: 16 rows of 16 bits; but see leaf.ts.
// A node takes one slot:
//
//   0    4    8    12   16     20            24         28
//   | nw | ne | sw | se | RESULT | SHORT_RESULT | SHORT_TAG | POPULATION |
//
// A table entry is a square's address. Its five low bits are free, and so are those that are too high for the memory. They
// hold a tag, which lets a look-up pass most other squares unread:
//
//   31                            5      4           3        0
//   | bits of hash |   address   | LEAF_FLAG | NODE_FLAG | bits of hash |
//
// A frame is addresses of squares, or 0:
//
//   BATCH   up to MAX_BATCH nodes that are being stepped
//   NINES   nine for each node: the squares of the first round, and then their results
//   FOURS   four for each node: the squares of the second round
import { SCRATCH, SCRATCH_END } from "../scratch";

type u32 = number;

// The addresses of the state.
/** Where the next square will go. */
export const END: u32 = 256;
/** In slots. */
export const CAPACITY: u32 = 260;
export const TABLE: u32 = 264;
export const TABLE_END: u32 = 268;
/** Nodes that this step has worked out, and how many it may. */
export const WORK: u32 = 272;
export const MAX_WORK: u32 = 276;
/** 1 if the step gave up for lack of slots. */
export const IS_FULL: u32 = 280;
/** The step is of 2^EXPONENT generations. */
export const EXPONENT: u32 = 284;
/** Stands for the step's exponent and phase, and is never 0. */
export const STEP_TAG: u32 = 288;
export const FRAMES: u32 = 292;
/** Takes the values of loads that only serve to prefetch, so that they are not optimized away. */
export const SINK: u32 = 296;
/** The bits of a table entry that are its tag. */
export const TAG_MASK: u32 = 300;
/** How much of a frame's batch this step uses. */
export const BATCH_BYTES: u32 = 304;

export const STAGING: u32 = 512;
/** For a small leaf. It follows the eight planes of STAGING. */
export const SMALL_STAGING: u32 = 768;
/**
 * Between steps, the scratch area serves bulk.ts. Its first 256 bytes stay free for small.ts to unpack a leaf. Then come
 * the addresses of up to 192 leaves, and then their rows.
 */
export const BULK_ADDRESSES: u32 = SCRATCH + 256;
export const BULK: u32 = SCRATCH + 1024;
export const FIRST: u32 = SCRATCH_END;
export const SLOT: u32 = 32;
/** The size of an address, and so of a child, a result or a table entry. */
export const WORD: u32 = 4;
export const TABLE_BYTES_PER_SLOT: u32 = 2 * WORD;
/** With its entries of the table, and its byte that marks a leaf. */
export const BYTES_PER_SLOT: u32 = SLOT + TABLE_BYTES_PER_SLOT + 1;
export const BUCKET: u32 = 8 * WORD;
export const SLOTS_A_BUCKET: u32 = BUCKET / TABLE_BYTES_PER_SLOT;

// The fields of a node.
export const NW: u32 = 0;
export const NE: u32 = 4;
export const SW: u32 = 8;
export const SE: u32 = 12;
/** The middle of the node, a quarter of its side in generations later. */
export const RESULT: u32 = 16;
/** The middle after a shorter step, and that step's STEP_TAG. */
export const SHORT_RESULT: u32 = 20;
export const SHORT_TAG: u32 = 24;
/** 0 when unknown. */
export const POPULATION: u32 = 28;

/** No square has this address. */
export const NONE: u32 = 1;

export const NODE_FLAG: u32 = 8;
export const LEAF_FLAG: u32 = 16;

/** The queue of joins.ts has room for nine joins for each. */
export const MAX_BATCH: u32 = 28;
// The parts of a frame.
export const BATCH: u32 = 0;
export const NINES: u32 = BATCH + MAX_BATCH * WORD;
export const FOURS: u32 = NINES + 9 * MAX_BATCH * WORD;
export const FRAME: u32 = FOURS + 4 * MAX_BATCH * WORD;

/** A square of level n is 2^n cells wide. */
export const LEAF_LEVEL: u32 = 4;
