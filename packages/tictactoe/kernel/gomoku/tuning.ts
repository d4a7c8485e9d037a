// How selective the search is. Depths are in sixteenths of a ply, and margins in points of score.
// They were tuned on games of the engine against itself at 8,000 nodes a move, from random openings, and confirmed in a
// match at 20,000 nodes. tools/gomoku/match.ts plays such a match.

/** One search of threats gives up after so many nodes. */
export const THREAT_NODES: i32 = 200;
/** A leaf whose side to move is so far ahead is searched for a VCT with so many threes. Any other only for a VCF. */
export const VCT_LEAD: i32 = 250;
export const VCT_THREES: i32 = 2;

// Futility pruning: a position that is so far above beta is taken to stay there.
export const FUTILITY_BASE: i32 = 60;
export const FUTILITY_A_PLY: i32 = 45;
// Razoring: the same below alpha. That takes more, since the side to move may have an attack.
export const RAZOR_BASE: i32 = 100;
export const RAZOR_A_PLY: i32 = 300;
// Null move pruning: from this depth on a pass is tried, with this much less depth and a quarter less again.
export const NULL_DEPTH: i32 = 32;
export const NULL_REDUCTION: i32 = 104;
/** A node deeper than this loses some depth if the table has no move for it (internal iterative reduction). */
export const UNKNOWN_DEPTH: i32 = 48;
export const UNKNOWN_REDUCTION: i32 = 20;

// Late move pruning: a node tries so many moves, and so many sixteenths of a move more for each ply of depth.
export const BREADTH: i32 = 4;
export const BREADTH_A_PLY: i32 = 36;

/** The depth that an answer to a three costs. Any other move costs a ply, and the block of a four nothing. */
export const DEFENSE_COST: i32 = 9;
// Late move reductions: for each unit by which a move's prior is below the best, and each doubling of the moves before it.
export const DOUBT_REDUCTION: i32 = 7;
export const DEFENSE_DOUBT_REDUCTION: i32 = 20;
export const LATENESS_REDUCTION: i32 = 14;
/** On the principal variation, a reduction is this much less. */
export const PRINCIPAL_RELIEF: i32 = 8;
/** At so many plies of depth, reductions are doubled. */
export const DOUBLING_PLIES: i32 = 32;
