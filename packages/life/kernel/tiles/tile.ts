// Reading a tile.
import { planes } from "../rule";
import {
  CELLS,
  CHANGED,
  CHANGED_EAST,
  CHANGED_WEST,
  EAST,
  HEADER,
  NORTH,
  NORTHEAST,
  NORTHWEST,
  PLANE,
  ROW_BYTES,
  SOUTH,
  SOUTHEAST,
  SOUTHWEST,
  SPARE,
  STRIP_ROWS,
  WEST,
  WORD,
} from "./layout";

/** The bits of a row that are the tile's own cells, and of those the eight at each side. */
export const OWN_COLUMNS: u64 = 0x00ffffffffffff00;
export const WEST_COLUMNS: u64 = 0x000000000000ff00;
export const EAST_COLUMNS: u64 = 0x00ff000000000000;
/** The four at each side. */
export const NEAREST_COLUMNS: u64 = 0x00f0000000000f00;

/** The strips that the tile above can see, and those that the tile below can. */
const TOP_STRIPS: u32 = 0x003;
const BOTTOM_STRIPS: u32 = 0xc00;

export function tileBytes(): u32 {
  return HEADER + 2 * PLANE * planes;
}

export function cellsOf(tile: u32): u32 {
  return load<u32>(tile, CELLS);
}

export function spareBuffer(tile: u32): u32 {
  return load<u32>(tile, SPARE);
}

/* @inline */ export function swapBuffers(tile: u32): void {
  store<u64>(tile, rotl<u64>(load<u64>(tile, CELLS), 32), CELLS);
}

/** The address of a row. */
/* @inline */ export function rowAt(tile: u32, plane: u32, row: u32): u32 {
  return cellsOf(tile) + plane * PLANE + row * ROW_BYTES;
}

/** The set of the one strip that holds a row. */
/* @inline */ export function stripOf(row: u32): u32 {
  return 1 << (row / STRIP_ROWS);
}

/* @inline */ export function neighborOf(tile: u32, direction: u32): u32 {
  return load<u32>(tile + direction * WORD);
}

/* @inline */ export function setNeighbor(tile: u32, direction: u32, neighbor: u32): void {
  store<u32>(tile + direction * WORD, neighbor);
}

/* @inline */ export function opposite(direction: u32): u32 {
  return SOUTHEAST - direction;
}

/** -1, 0 or 1. The directions are the cells of a 3x3 square in reading order, without its center. */
export function stepX(direction: u32): i32 {
  return i32((direction + u32(direction >= EAST)) % 3) - 1;
}

export function stepY(direction: u32): i32 {
  return i32((direction + u32(direction >= EAST)) / 3) - 1;
}

/** A bit for each direction in which a neighbor can see what the last pass changed. */
/* @inline */ export function neighborsSeeingChange(tile: u32): u32 {
  const all = u32(load<u16>(tile, CHANGED));
  const west = u32(load<u16>(tile, CHANGED_WEST));
  const east = u32(load<u16>(tile, CHANGED_EAST));
  return (
    bitIf(NORTHWEST, west & TOP_STRIPS) |
    bitIf(NORTH, all & TOP_STRIPS) |
    bitIf(NORTHEAST, east & TOP_STRIPS) |
    bitIf(WEST, west) |
    bitIf(EAST, east) |
    bitIf(SOUTHWEST, west & BOTTOM_STRIPS) |
    bitIf(SOUTH, all & BOTTOM_STRIPS) |
    bitIf(SOUTHEAST, east & BOTTOM_STRIPS)
  );
}

/* @inline */ function bitIf(direction: u32, strips: u32): u32 {
  return u32(strips !== 0) << direction;
}
