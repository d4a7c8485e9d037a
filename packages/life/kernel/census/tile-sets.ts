// Sets of tiles. A set is 64 rows of 64 bits, one for each tile, and then 64 bits that tell which rows may have any.
import { FIELD_SIDE, TILE_SETS } from "./layout";

const ROW_BYTES: u32 = 8;
const USED_ROWS: u32 = FIELD_SIDE * ROW_BYTES;
const SET_BYTES: u32 = USED_ROWS + ROW_BYTES;

/** Those that the next pass must step, because something has changed in them or in their margins. */
export const AWAKE: u32 = TILE_SETS;
/** Those that have cells. */
export const OCCUPIED: u32 = AWAKE + SET_BYTES;
/** Those that have been stepped in this soup. */
export const VISITED: u32 = OCCUPIED + SET_BYTES;

/* @inline */ export function rowsOf(set: u32): u64 {
  return load<u64>(set + USED_ROWS);
}

/* @inline */ export function columnsOf(set: u32, row: i32): u64 {
  return load<u64>(set + row * ROW_BYTES);
}

/* @inline */ export function addColumns(set: u32, row: i32, columns: u64): void {
  store<u64>(set + row * ROW_BYTES, columnsOf(set, row) | columns);
  store<u64>(set + USED_ROWS, rowsOf(set) | (u64(columns !== 0) << row));
}

/* @inline */ export function setMember(set: u32, column: i32, row: i32, isMember: bool): void {
  store<u64>(set + row * ROW_BYTES, columnsOf(set, row) & ~(u64(1) << column));
  addColumns(set, row, u64(isMember) << column);
}

/** Empties a row, and returns what it had. */
/* @inline */ export function takeColumns(set: u32, row: i32): u64 {
  const columns = columnsOf(set, row);
  store<u64>(set + row * ROW_BYTES, 0);
  store<u64>(set + USED_ROWS, rowsOf(set) & ~(u64(1) << row));
  return columns;
}

export function sizeOf(set: u32): u32 {
  let size: u32 = 0;
  for (let rows = rowsOf(set); rows; rows = withoutLowest(rows))
    size += u32(popcnt(columnsOf(set, lowestOf(rows))));
  return size;
}

export function emptySet(set: u32): void {
  memory.fill(set, 0, SET_BYTES);
}

export function copySet(source: u32, target: u32): void {
  memory.copy(target, source, SET_BYTES);
}

/** The bits from `first` to `last`, both included. */
/* @inline */ export function bitsFrom(first: i32, last: i32): u64 {
  return (u64(2) << last) - (u64(1) << first);
}

/* @inline */ export function lowestOf(bits: u64): i32 {
  return i32(ctz(bits));
}

/* @inline */ export function highestOf(bits: u64): i32 {
  return 63 - i32(clz(bits));
}

/* @inline */ export function withoutLowest(bits: u64): u64 {
  return bits & (bits - 1);
}
