// What the rule's own module provides. It is compiled at run time, by src/compiler, and works on the scratch area.

/** Bit planes a cell: enough for the rule's states in binary. */
export declare const planes: u32;

/** Steps two blocks 64 wide, one a lane, by up to 8 generations. The `height` rows from row 8 end up that many rows higher. */
export declare function stepBlocks(generations: u32, phase: u32, height: u32): void;

/** Steps a 32x32 square in place, by up to 8 generations. Vector i holds rows i, i + 8, i + 16 and i + 24. */
export declare function stepSquare(generations: u32, phase: u32, unused: u32): void;

export const SCRATCH: u32 = 1024;
export const SCRATCH_PLANE: u32 = 1024;
