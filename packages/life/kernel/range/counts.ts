// Counts the neighbors of 16 cells at a time from a few entries of the tables, the taps, and says whose counts the rule names.
import { VECTOR_BYTES } from "../scratch";
import { LIST, PLACED_TAPS, TAP_BYTES, TAP_LISTS, TAPS, WORD } from "./layout";
import { tableAt } from "./tables";
import { stride } from "./window";

/* @unmanaged */ class Tap {
  weight: i32;
  table: u32;
  dx: i32;
  dy: i32;
}

/** A tap in one job's window. */
/* @unmanaged */ class PlacedTap {
  /** Of its entry for the window's first cell. */
  address: u32;
  weight: i32;
}

export const PLACED_TAP: u32 = 2 * WORD;

/** Where the placed taps end on a desk. */
export function endOfPlacedTaps(): u32 {
  let end = PLACED_TAPS + TAP_LISTS * LIST;
  for (let list = TAPS; list < TAPS + TAP_LISTS * LIST; list += LIST)
    end += ((load<u32>(list, WORD) - load<u32>(list)) / TAP_BYTES) * PLACED_TAP;
  return end;
}

export function placeTaps<Count>(desk: usize, window: usize): void {
  let end = desk + PLACED_TAPS + TAP_LISTS * LIST;
  for (let list: u32 = 0; list < TAP_LISTS * LIST; list += LIST) {
    store<u32>(desk + list, end, PLACED_TAPS);
    for (let address = load<u32>(list, TAPS); address < load<u32>(list, TAPS + WORD); address += TAP_BYTES) {
      const tap = changetype<Tap>(address);
      const placed = changetype<PlacedTap>(end);
      placed.address = u32(tableAt<Count>(window, tap.table) + (tap.dy * stride + tap.dx) * sizeof<Count>());
      placed.weight = tap.weight;
      end += PLACED_TAP;
    }
    store<u32>(desk + list, end, PLACED_TAPS + WORD);
  }
}

/**
 * For each of 16 cells from this index of the window on, all ones if its count makes it alive: by the counts for survival where
 * `isAlive`, and else by those for birth. Wider counts take two vectors or four, and the unused ones are compiled away.
 */
/* @inline */ export function meetsRule<Count>(index: u32, taps: u32, counts: u32, isAlive: v128): v128 {
  const offset = index * sizeof<Count>();
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let pair = load<u32>(taps); pair < load<u32>(taps, WORD); pair += 2 * PLACED_TAP) {
    const added = load<u32>(pair) + offset;
    const taken = load<u32>(pair, PLACED_TAP) + offset;
    a = v128.add<Count>(a, v128.sub<Count>(v128.load(added), v128.load(taken)));
    if (sizeof<Count>() === 1) continue;
    b = v128.add<Count>(b, v128.sub<Count>(v128.load(added, 16), v128.load(taken, 16)));
    if (sizeof<Count>() === 2) continue;
    c = v128.add<Count>(c, v128.sub<Count>(v128.load(added, 32), v128.load(taken, 32)));
    d = v128.add<Count>(d, v128.sub<Count>(v128.load(added, 48), v128.load(taken, 48)));
  }
  for (let tap = load<u32>(taps, LIST); tap < load<u32>(taps, LIST + WORD); tap += PLACED_TAP) {
    const entry = changetype<PlacedTap>(tap).address + offset;
    const weight = changetype<PlacedTap>(tap).weight;
    a = v128.add<Count>(a, times<Count>(v128.load(entry), weight));
    if (sizeof<Count>() === 1) continue;
    b = v128.add<Count>(b, times<Count>(v128.load(entry, 16), weight));
    if (sizeof<Count>() === 2) continue;
    c = v128.add<Count>(c, times<Count>(v128.load(entry, 32), weight));
    d = v128.add<Count>(d, times<Count>(v128.load(entry, 48), weight));
  }
  if (sizeof<Count>() === 1) return isInBitmaps(a, load<u32>(counts), load<u32>(counts, LIST), isAlive);
  return v128.bitselect(
    isInIntervals<Count>(a, b, c, d, counts + LIST),
    isInIntervals<Count>(a, b, c, d, counts),
    isAlive,
  );
}

/* @inline */ function times<Count>(entries: v128, weight: i32): v128 {
  if (sizeof<Count>() === 4) return i32x4.mul(entries, i32x4.splat(weight));
  const factor = i16x8.splat(i16(weight));
  if (sizeof<Count>() === 2) return i16x8.mul(entries, factor);
  // There is no product of bytes, so the lower and the upper ones of 16 bits are multiplied apart.
  const lower = i16x8.splat(0xff);
  return v128.bitselect(i16x8.mul(entries, factor), i16x8.mul(v128.andnot(entries, lower), factor), lower);
}

/** Counts of one byte are looked up in 256 bits, however many of them the rule names. */
/* @inline */ function isInBitmaps(counts: v128, birth: u32, survival: u32, isAlive: v128): v128 {
  const byte = i8x16.shr_u(counts, 3);
  const upperByte = i8x16.sub(byte, i8x16.splat(i8(VECTOR_BYTES)));
  const forBirth = v128.or(
    i8x16.swizzle(v128.load(birth), byte),
    i8x16.swizzle(v128.load(birth, 16), upperByte),
  );
  const forSurvival = v128.or(
    i8x16.swizzle(v128.load(survival), byte),
    i8x16.swizzle(v128.load(survival, 16), upperByte),
  );
  const bit = i8x16.swizzle(
    i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0),
    v128.and(counts, i8x16.splat(7)),
  );
  return i8x16.eq(v128.and(v128.bitselect(forSurvival, forBirth, isAlive), bit), bit);
}

/** An interval is two words: its least count, and how many more it has. */
/* @inline */ function isInIntervals<Count>(a: v128, b: v128, c: v128, d: v128, list: u32): v128 {
  let isIn = i8x16.splat(0);
  for (let interval = load<u32>(list); interval < load<u32>(list, WORD); interval += 2 * WORD) {
    isIn = v128.or(
      isIn,
      isInInterval<Count>(
        a,
        b,
        c,
        d,
        v128.load_splat<Count>(interval),
        v128.load_splat<Count>(interval, WORD),
      ),
    );
  }
  return isIn;
}

/** A byte for each of 16 counts. One that is below the least wraps around, and is too high. */
/* @inline */ export function isInInterval<Count>(
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  least: v128,
  spread: v128,
): v128 {
  const first = v128.le<Count>(v128.sub<Count>(a, least), spread);
  if (sizeof<Count>() === 1) return first;
  const second = v128.le<Count>(v128.sub<Count>(b, least), spread);
  if (sizeof<Count>() === 2) return i8x16.narrow_i16x8_s(first, second);
  const third = i32x4.le_u(i32x4.sub(c, least), spread);
  const fourth = i32x4.le_u(i32x4.sub(d, least), spread);
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth));
}

/** One vector of counts from the addresses of four taps, such as the corners of a square. */
/* @inline */ export function countOfSquare<Count>(
  firstAdded: u32,
  firstTaken: u32,
  secondAdded: u32,
  secondTaken: u32,
  offset: u32,
): v128 {
  const first = v128.sub<Count>(v128.load(firstAdded + offset), v128.load(firstTaken + offset));
  return v128.add<Count>(
    first,
    v128.sub<Count>(v128.load(secondAdded + offset), v128.load(secondTaken + offset)),
  );
}
