// The plane is cut into tiles of 48x48 cells. A row is 64 bits with the cells in bits 8 to 55, leftmost lowest, so that
// eight columns of each neighbor fit beside them and a tile can run eight generations on its own.
//
// Memory: state | scratch | staging | the empty tile | tiles | hash buckets. All state is in memory, and none in
// globals, so that a small pattern can be copied out and back. A tile is a header and two buffers, each of `planes`
// times 48 rows.
import { planes } from "../rule";

export const SIZE: i32 = 48;
export const PLANE: u32 = 384;
export const CELLS: u64 = 0x00ffffffffffff00;

// State.
export const CAPACITY: u32 = 256;
export const END: u32 = 260;
export const FREE_LIST: u32 = 264;
export const COUNT: u32 = 268;
export const AWAKE: u32 = 272;
export const BUCKETS: u32 = 276;
export const LAST_KIND: u32 = 280;
export const WORK: u32 = 284;
export const STATUS: u32 = 288;

export const FULL: u32 = 1;
export const OUT_OF_RANGE: u32 = 2;

/** For each height in strips, a tile that waits for another to fill the second lane. */
export const WAITING: u32 = 320;
export const STAGING: u32 = 9216;
/** Stands for every tile that does not exist. */
export const NOWHERE: u32 = 11520;
export const FIRST: u32 = 14720;

// Header. It begins with the eight neighbors, in reading order, so that direction 7 - d is opposite to d.
export const X: u32 = 32;
export const Y: u32 = 36;
export const NEXT_IN_BUCKET: u32 = 44;
export const NEXT_AWAKE: u32 = 48;
/** A bit for each kind of pass that is known to leave the tile as it is. */
export const QUIET: u32 = 52;
/** -1 when unknown. */
export const POPULATION: u32 = 56;
/** The strips, of four rows each, that may change in the next pass. A tile with any is awake. */
export const DIRTY: u32 = 58;
export const IN_USE: u32 = 60;
/** The strips that the last pass changed: in any column, in the eight westmost, and in the eight eastmost. */
export const CHANGED: u32 = 64;
export const CHANGED_WEST: u32 = 66;
export const CHANGED_EAST: u32 = 68;
export const DESERTED: u32 = 70;
export const HEADER: u32 = 80;

export const STRIPS: u32 = 12;
export const ALL_STRIPS: u32 = 0xfff;

export function tileBytes(): u32 {
  return HEADER + 2 * PLANE * planes;
}

export function cellsOf(tile: u32): u32 {
  return tile + HEADER;
}

export function spareBuffer(tile: u32): u32 {
  return tile + HEADER + PLANE * planes;
}

/** A bit for each neighbor that can see a change in these strips. */
export function neighborsSeeing(all: u32, west: u32, east: u32): u32 {
  return (
    u32((west & 3) !== 0) |
    (u32((all & 3) !== 0) << 1) |
    (u32((east & 3) !== 0) << 2) |
    (u32(west !== 0) << 3) |
    (u32(east !== 0) << 4) |
    (u32(west >> 10 !== 0) << 5) |
    (u32(all >> 10 !== 0) << 6) |
    (u32(east >> 10 !== 0) << 7)
  );
}

export function floorDivide(value: i32, by: i32): i32 {
  return (value < 0 ? value - by + 1 : value) / by;
}
