// What the rule's own module provides. It is compiled at run time, by src/compiler, and works on the scratch area.

/** Bit planes a cell: enough for the rule's states in binary. */
export declare const planes: u32;

/**
 * Steps two blocks 64 cells wide, one in each lane, by up to 8 generations. A block is `height` rows and its margins.
 * Those rows end up one row higher for each generation. The blocks lie `offset` bytes after the start of the scratch area.
 */
export declare function stepBlocks(generations: u32, phase: u32, offset: u32, height: u32): void;

/**
 * Steps a 32x32 square in place, by up to 8 generations, after which only its middle 16x16 cells are right. Vector i holds
 * rows i, i + 8, i + 16 and i + 24. The square lies `offset` bytes after the start of the scratch area.
 */
export declare function stepSquare(generations: u32, phase: u32, offset: u32): void;

/** True for a rule that is stepped a cell at a time. HashLife then calls `stepSmallSquare` in place of `stepSquare`. */
export declare const hasSmallLeaves: bool;

/** The middle of 8x8 cells, one or two generations on. A vector is 4x4 cells, a byte each, in reading order. */
export declare function stepSmallSquare(nw: v128, ne: v128, sw: v128, se: v128, generations: u32): v128;
