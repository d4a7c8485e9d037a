// The memory of the look-up kernel. There is one for the thread, which all its rules use in turn.
//
//   0        the number of the rule that the tables are of
//   SCRATCH  a copy of a pattern's scratch area; see ../scratch.ts
//   RULE     for each phase, a byte for each arrangement of 3x3 cells, as in src/rules/model/neighborhood.ts
//   GIVEN    five boards: the cells as they came, those of odd and of even generations, and the stacks that each was made from
//   CHANGES  the places of the groups of stacks that have changed, 16 bits each
//   COLUMNS  while a table is made: for each 3x4 cells, the next states of the two in their middle
//   TABLES   for each phase, and for each 4x4 cells, the block in their middle a generation later
//
// A board has a byte for each block of 2x2 cells, in reading order. A stack is a block with the one below it, so two stacks
// side by side are 4x4 cells in 16 bits. These are the bits of the cells:
//
//   block  0 4     stack  0 4
//          1 5            1 5
//                         2 6
//                         3 7
import { SCRATCH_END } from "../scratch";

type u32 = number;

export const OWNER: u32 = 0;
export const RULE: u32 = SCRATCH_END;
export const ARRANGEMENTS: u32 = 512;
export const PHASES: u32 = 2;

/** Up to 32 rows of 32 blocks, and two rows more, into which the last ones reach. */
export const BOARD: u32 = 34 * 32;
export const GIVEN: u32 = RULE + PHASES * ARRANGEMENTS;
export const ODD: u32 = GIVEN + BOARD;
export const EVEN: u32 = ODD + BOARD;
export const STACKS_FOR_ODD: u32 = EVEN + BOARD;
export const STACKS_FOR_EVEN: u32 = STACKS_FOR_ODD + BOARD;
export const CHANGES: u32 = STACKS_FOR_EVEN + BOARD;
export const COLUMNS: u32 = CHANGES + BOARD;
export const COLUMNS_BYTES: u32 = 4096;
export const TABLE: u32 = 65_536;
export const TABLES: u32 = TABLE;
export const END: u32 = TABLES + PHASES * TABLE;
