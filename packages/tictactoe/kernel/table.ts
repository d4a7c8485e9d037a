// Bounds on scores, in buckets of two 8-byte entries: one for the position that took most work, and one for the latest.
//
// A key is scrambled one to one within its own number of bits. The top bits choose the bucket and the low 48 stand in the
// entry, so no two positions are ever confused. The table starts small enough to stay in cache, and doubles as it fills.
// Entry: 48 bits of the key, 4 of the work's logarithm, 6 of the lower bound plus 32, and 6 of 32 minus the upper bound.
import { TABLE } from "./board";

let keyMask: u64 = 0;
let keyBits = 0;
let bits = 0;
let maxBits = 0;
let stores: i64 = 0;
/** Beyond this size a miss of the cache costs more than the nodes that a larger table saves, so it grows late. */
const CACHED_BITS = 14;

export function clearTable(bitsOfKey: i32, bitsAtMost: i32): void {
  keyBits = max(bitsOfKey, 32);
  keyMask = (<u64>-1) >> (64 - keyBits);
  bits = max(7, keyBits - 48);
  maxBits = bitsAtMost;
  stores = 0;
  reserve(bits);
  memory.fill(TABLE, 0, 16 << bits);
}

function reserve(wantedBits: i32): bool {
  const pages = <i32>((TABLE + (16 << wantedBits) + 65535) >> 16) - memory.size();
  return pages <= 0 || memory.grow(pages) >= 0;
}

export function scramble(key: u64): u64 {
  return (key * 0x9e3779b97f4a7c15) & keyMask;
}

/* @inline */ function bucketOf(hash: u64): usize {
  return TABLE + ((<usize>(hash >> (keyBits - bits))) << 4);
}

/** The low 16 bits of the position's entry, or 0. */
/* @inline */ export function probe(hash: u64): i32 {
  const bucket = bucketOf(hash);
  const first = load<u64>(bucket) ^ (hash << 16);
  const second = load<u64>(bucket, 8) ^ (hash << 16);
  return <i32>(select<u64>(first, 0, first < 65536) | select<u64>(second, 0, second < 65536));
}

export function lowerOf(entry: i32): i32 {
  return ((entry >> 6) & 63) - 32;
}

export function upperOf(entry: i32): i32 {
  return 32 - (entry & 63);
}

export function remember(hash: u64, lower: i32, upper: i32, work: u32): void {
  const bucket = bucketOf(hash);
  const first = load<u64>(bucket);
  const effort = <u64>min<u32>(15, (33 - clz(work)) >> 1);
  const entry = (hash << 16) | (effort << 12) | (<u64>(((lower + 32) << 6) | (32 - upper)));
  if ((first ^ entry) < 65536) {
    store<u64>(bucket, (entry & ~0xf000) | max(first & 0xf000, effort << 12));
  } else if (effort >= ((first >> 12) & 15)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, first, 8);
  } else {
    store<u64>(bucket, entry, 8);
  }
  if (bits < maxBits && ++stores > (<i64>(bits < CACHED_BITS ? 1 : 64)) << bits) grow();
}

/** Splits each bucket in two by the key's next bit, from the end down, so that it can be done in place. */
function grow(): void {
  if (!reserve(bits + 1)) {
    maxBits = bits;
    return;
  }
  const nextBit = <u64>(keyBits - bits - 1 + 16);
  for (let index = (1 << bits) - 1; index >= 0; index--) {
    const first = load<u64>(TABLE + (index << 4));
    const second = load<u64>(TABLE + (index << 4), 8);
    const firstSide = (<usize>(first >> nextBit)) & 1;
    const secondSide = (<usize>(second >> nextBit)) & 1;
    const pair = TABLE + (index << 5);
    v128.store(pair, i64x2.splat(0));
    v128.store(pair, i64x2.splat(0), 16);
    store<u64>(pair + (firstSide << 4), first);
    store<u64>(pair + (secondSide << 4) + (firstSide === secondSide ? 8 : 0), second);
  }
  bits++;
}
