// The transposition table. An entry is 64 bits, and a bucket has two: one for the deeper search and one for the later.
//
//   63                 40 39      29 28   27 26     16 15      0
//   | top of Zobrist key | best cell | bound |  depth  |  score  |
import { key } from "./board";
import { ENTRY_BYTES, TABLE } from "./layout";

// What a score says of the true one. An exact score is both.
export const LOWER_BOUND: i32 = 1;
export const UPPER_BOUND: i32 = 2;

const DEPTH_SHIFT: u64 = 16;
const BOUND_SHIFT: u64 = 27;
const CELL_SHIFT: u64 = 29;
const KEY_SHIFT: u64 = 40;
const ELEVEN_BITS: i32 = 0x7ff;

let bucketMask: u32 = 0;

export function clearTable(entries: i32): void {
  bucketMask = entries / 2 - 1;
  memory.fill(TABLE, 0, entries * ENTRY_BYTES);
}

/* @inline */ function bucket(): usize {
  return TABLE + ((<u32>key()) & bucketMask) * 2 * ENTRY_BYTES;
}

/* @inline */ function isThisPosition(entry: u64): bool {
  return (entry ^ key()) >> KEY_SHIFT === 0;
}

/** The position's entry, or 0. */
/* @inline */ export function probe(): u64 {
  const deeper = load<u64>(bucket());
  if (isThisPosition(deeper)) return deeper;
  const later = load<u64>(bucket(), ENTRY_BYTES);
  return isThisPosition(later) ? later : 0;
}

export function remember(score: i32, bound: i32, depth: i32, cell: i32): void {
  const kept = max(0, min(depth, ELEVEN_BITS));
  let entry = (key() >> KEY_SHIFT) << KEY_SHIFT;
  entry |= ((<u64>cell) << CELL_SHIFT) | ((<u64>bound) << BOUND_SHIFT);
  entry |= ((<u64>kept) << DEPTH_SHIFT) | (<u16>score);
  const deeper = load<u64>(bucket());
  const takesFirst = isThisPosition(deeper) || kept >= depthOf(deeper);
  store<u64>(bucket() + (takesFirst ? 0 : ENTRY_BYTES), entry);
}

/* @inline */ export function scoreOf(entry: u64): i32 {
  return <i16>entry;
}

/* @inline */ export function depthOf(entry: u64): i32 {
  return (<i32>(entry >> DEPTH_SHIFT)) & ELEVEN_BITS;
}

/* @inline */ export function boundOf(entry: u64): i32 {
  return (<i32>(entry >> BOUND_SHIFT)) & (LOWER_BOUND | UPPER_BOUND);
}

/* @inline */ export function bestCellOf(entry: u64): i32 {
  return (<i32>(entry >> CELL_SHIFT)) & ELEVEN_BITS;
}
