// The memory of the versus kernel. It begins as that of the placement kernel, whose search for resting places it uses.
// Its host, src/bots/versus/search.ts, reads these numbers too.
//
//   RULES        what the search needs of the ruleset, a word each
//   CORNERS      for each orientation of the T, its two front and two back corners as points
//   ATTACKS      a byte of rows for each kind of clear; see `clearIndex`
//   SURGES       a byte of rows for each length of the back-to-back chain
//   DANGERS      a float for each height: the cost of being there for one piece
//   PLIES        a record for each piece of the queue
//   ROOT_MOVES   a record for each first move
//   ROOT, CHILD  the node that the search starts from, and the one that is being made
//   HEIGHTS      a word for each column of the node that is being valued
//   FEATURES     its features: for each, where its weights are, and where those of its mirror image are
//   WEIGHTS      the network: UNITS numbers of 16 bits for each feature
//   HEAPS, BEAMS two of each, which take turns as this ply's and the next
//   SEEN         the transposition table of one ply
//
// A node is one cache line. Its stack is a word for each column, in which bit y is row y from the floor:
//
//   0            40             44       48      52          54 ...
//   | 10 columns | garbage rows | reward | value | root move | reserve, chain, combo, pending, buried |
import { SPOTS, WORD } from "../layout";

type usize = number;
type i32 = number;

export const WIDTH: i32 = 10;
/** The network knows a well of this height. A lower well counts as one that is partly filled. */
export const WELL_ROWS: i32 = 20;
/** A stack that grows higher is lost. */
export const MAX_ROWS: i32 = 24;
export const MAX_PLIES: i32 = 14;
export const MAX_BEAM: i32 = 32_768;
export const MAX_SEEN: i32 = 1_048_576;
export const MAX_COMBO: i32 = 15;
export const MAX_CHAIN: i32 = 127;
export const MAX_PENDING: i32 = 100;
/** In place of a piece, where the rules have no hold. */
export const NO_PIECE: i32 = 7;
/** In place of a start, for a piece that may not be played. */
export const FORBIDDEN: i32 = -2;

export const NO_SPIN: i32 = 0;
export const MINI_SPIN: i32 = 1;
export const FULL_SPIN: i32 = 2;

// Within a node.
export const GARBAGE_ROWS: usize = 40;
/** The discounted attack on the way here, less the danger. */
export const REWARD: usize = 44;
/** The reward, and what the node promises. */
export const VALUE: usize = 48;
export const ROOT_MOVE: usize = 52;
/** The piece that may be played in place of the queue's next. */
export const RESERVE: usize = 54;
export const CHAIN: usize = 55;
/** Consecutive locks that have cleared lines. */
export const COMBO: usize = 56;
export const PENDING: usize = 57;
/** Rows that have entered during the search. Their gaps are not known, so they are only counted. */
export const BURIED: usize = 58;
export const NODE: usize = 64;

// Within RULES.
export const VISIBLE_ROWS: usize = 0;
export const CEILING: usize = 4;
export const HAS_LOCK_OUT: usize = 8;
export const HAS_BLOCKING: usize = 12;
export const HAS_IMMOBILE_SPINS: usize = 16;
/** The piece that goes by the corner rule, or NO_PIECE. */
export const CORNER_PIECE: usize = 20;
/** Without surge, all chains are alike and count as 1. */
export const LONGEST_CHAIN: usize = 24;

// Within a ply.
export const QUEUED_PIECE: usize = 0;
/** Where the queued piece and the reserve start: a spot, NO_SPOT for the spawn, or FORBIDDEN. */
export const QUEUED_START: usize = 4;
export const RESERVE_START: usize = 8;
/** The most rows that enter after its lock. */
export const MAX_ENTERING: usize = 12;
/** How many pieces come before the next T, and before the next I, when its piece is the first of the queue. */
export const T_DISTANCE: usize = 16;
export const I_DISTANCE: usize = 20;
export const PLY: usize = 24;

// Within a root move.
export const MOVE_SPOT: usize = 0;
export const MOVE_USES_RESERVE: usize = 4;
export const MOVE_SPIN: usize = 8;
export const MOVE: usize = 12;
export const MAX_ROOT_MOVES: i32 = 2048;

/** Set in a byte of ATTACKS if the clear keeps back-to-back. */
export const DIFFICULT: i32 = 128;
/** 0 to 4. */
export const LINE_COUNTS: i32 = 5;
const CLEAR_KINDS: i32 = (MAX_COMBO + 1) * 3 * LINE_COUNTS * 8;

/** The last three are 0 or 1. */
/* @inline */ export function clearIndex(
  combo: i32,
  spin: i32,
  lines: i32,
  hasChain: i32,
  isPerfect: i32,
  digs: i32,
): i32 {
  return 8 * (LINE_COUNTS * (3 * combo + spin) + lines) + 4 * hasChain + 2 * isPerfect + digs;
}

// The network. features.ts says what each group of features is.
export const UNITS: i32 = 24;
/** These add to the value, and the other units take from it. */
export const RISING_UNITS: i32 = 8;
/** A weight of this size is one row of attack. */
export const WEIGHT_SCALE: i32 = 256;
export const MAX_FEATURES: i32 = 96;

export const SLOPES: i32 = 7;
export const DEPTHS: i32 = 12;
export const HOLE_KINDS: i32 = 60;
export const READY_COUNTS: i32 = 8;
export const SLOT_STATES: i32 = 16;
/** The values of each feature that is a count. */
export const COUNTS: i32 = 25;

export const SURFACE_FEATURES: i32 = 0;
export const DEPTH_FEATURES: i32 = SURFACE_FEATURES + (WIDTH - 2) * SLOPES * SLOPES;
export const HOLE_FEATURES: i32 = DEPTH_FEATURES + WIDTH * DEPTHS;
export const WELL_FEATURES: i32 = HOLE_FEATURES + WIDTH * HOLE_KINDS;
export const SLOT_FEATURES: i32 = WELL_FEATURES + WIDTH * READY_COUNTS;
export const RESERVE_FEATURES: i32 = SLOT_FEATURES + 4 * SLOT_STATES;
export const COUNT_FEATURES: i32 = RESERVE_FEATURES + NO_PIECE + 1;
export const FEATURE_COUNT: i32 = COUNT_FEATURES + 15 * COUNTS;

export const RULES: usize = SPOTS;
export const CORNERS: usize = RULES + 8 * WORD;
export const ATTACKS: usize = CORNERS + 32 * WORD;
export const SURGES: usize = ATTACKS + CLEAR_KINDS;
export const DANGERS: usize = SURGES + MAX_CHAIN + 1;
export const PLIES: usize = DANGERS + 32 * WORD;
export const ROOT_MOVES: usize = PLIES + PLY * (MAX_PLIES + 2);
export const ROOT: usize = (ROOT_MOVES + MOVE * MAX_ROOT_MOVES + NODE) & -NODE;
export const CHILD: usize = ROOT + NODE;
export const HEIGHTS: usize = CHILD + NODE;
export const FEATURES: usize = HEIGHTS + 16 * WORD;
export const WEIGHTS: usize = FEATURES + 2 * MAX_FEATURES * WORD;
export const HEAPS: usize = (WEIGHTS + 2 * UNITS * FEATURE_COUNT + NODE) & -NODE;
export const HEAP: usize = 8 * MAX_BEAM;
export const BEAMS: usize = HEAPS + 2 * HEAP;
export const BEAM: usize = NODE * MAX_BEAM;
export const SEEN: usize = BEAMS + 2 * BEAM;
export const END: usize = SEEN + 8 * MAX_SEEN;
