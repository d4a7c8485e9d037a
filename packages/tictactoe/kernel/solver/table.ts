// The transposition table: bounds on scores, in buckets of two entries. The first is for the position that took most
// work, and the second for the latest. The table starts small enough to stay in cache, and doubles as it fills.
//
// A key is scrambled one to one within its own number of bits. The top bits choose the bucket and the low 48 stand in the
// entry, so no two positions are ever confused. An entry of zeros has the widest bounds, and so says nothing.
//
//   63                16 15     12 11          6 5           0
//   | bits of the key   | effort  | lower + 32  | 32 - upper  |
import { MAX_SCORE } from "./board";
import { TABLE } from "./layout";

const LOWER_SHIFT: i32 = 6;
const EFFORT_SHIFT: u64 = 12;
const KEY_SHIFT: u64 = 16;
const STORED_KEY_BITS: i32 = 48;
const BOUND_MASK: i32 = 63;
/** The effort is the logarithm to base 4 of the nodes that the search took. */
const MAX_EFFORT: u64 = 15;
const EFFORT_MASK: u64 = MAX_EFFORT << EFFORT_SHIFT;

const ENTRY: i32 = 8;
const BUCKET: i32 = 2 * ENTRY;
const PAGE: usize = 65536;
/** Any odd number scrambles one to one. This one spreads the bits well. */
const SCRAMBLER: u64 = 0x9e3779b97f4a7c15;

// Sizes, as bits of a bucket's number.
const FIRST_BITS = 7;
/** Beyond this size a miss of the cache costs more than the nodes that a larger table saves, so it grows late. */
const CACHED_BITS = 14;
const STORES_A_BUCKET_WHEN_LARGE = 4;

let keyMask: u64 = 0;
let keyBits = 0;
let bits = 0;
let maxBits = 0;
let stores: i64 = 0;

export function clearTable(bitsOfKey: i32, bitsAtMost: i32): void {
  keyBits = max(bitsOfKey, 32);
  keyMask = u64.MAX_VALUE >> (64 - keyBits);
  // The bucket's number must hold the bits of the key that an entry has no room for.
  bits = max(FIRST_BITS, keyBits - STORED_KEY_BITS);
  maxBits = bitsAtMost;
  stores = 0;
  reserve(bits);
  memory.fill(TABLE, 0, BUCKET << bits);
}

function reserve(wantedBits: i32): bool {
  const missingPages = <i32>((TABLE + (BUCKET << wantedBits) + PAGE - 1) / PAGE) - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}

export function scramble(key: u64): u64 {
  return (key * SCRAMBLER) & keyMask;
}

/* @inline */ function bucketOf(hash: u64): usize {
  return TABLE + <usize>(hash >> (keyBits - bits)) * BUCKET;
}

/** For the XOR of two entries: whether they are of the same position. */
/* @inline */ function keysCancel(difference: u64): bool {
  return difference < (<u64>1) << KEY_SHIFT;
}

/** The position's entry without its key, or 0. It has no branches, since nothing could predict them. */
/* @inline */ export function probe(hash: u64): i32 {
  const bucket = bucketOf(hash);
  const first = load<u64>(bucket) ^ (hash << KEY_SHIFT);
  const second = load<u64>(bucket, ENTRY) ^ (hash << KEY_SHIFT);
  return <i32>(select<u64>(first, 0, keysCancel(first)) | select<u64>(second, 0, keysCancel(second)));
}

export function lowerOf(entry: i32): i32 {
  return ((entry >> LOWER_SHIFT) & BOUND_MASK) - MAX_SCORE;
}

export function upperOf(entry: i32): i32 {
  return MAX_SCORE - (entry & BOUND_MASK);
}

/** The low bits of an entry. */
export function boundsOf(lower: i32, upper: i32): i32 {
  return ((lower + MAX_SCORE) << LOWER_SHIFT) | (MAX_SCORE - upper);
}

export function remember(hash: u64, lower: i32, upper: i32, work: u32): void {
  const bucket = bucketOf(hash);
  const first = load<u64>(bucket);
  const effort = min<u64>(MAX_EFFORT, (33 - clz(work)) >> 1) << EFFORT_SHIFT;
  const entry = (hash << KEY_SHIFT) | (<u64>boundsOf(lower, upper));
  if (keysCancel(first ^ entry)) {
    store<u64>(bucket, entry | max(first & EFFORT_MASK, effort));
  } else if (effort >= (first & EFFORT_MASK)) {
    store<u64>(bucket, entry | effort);
    store<u64>(bucket, first, ENTRY);
  } else {
    store<u64>(bucket, entry | effort, ENTRY);
  }
  if (bits >= maxBits) return;
  stores++;
  const storesABucket: i64 = bits < CACHED_BITS ? 1 : STORES_A_BUCKET_WHEN_LARGE;
  if (stores > storesABucket << bits) grow();
}

/** Splits each bucket in two by the key's next bit, from the end down, so that it can be done in place. */
function grow(): void {
  if (!reserve(bits + 1)) {
    maxBits = bits;
    return;
  }
  const nextBit = <u64>(keyBits - bits - 1) + KEY_SHIFT;
  for (let index = (1 << bits) - 1; index >= 0; index--) {
    const first = load<u64>(TABLE + index * BUCKET);
    const second = load<u64>(TABLE + index * BUCKET, ENTRY);
    const firstSide = (<i32>(first >> nextBit)) & 1;
    const secondSide = (<i32>(second >> nextBit)) & 1;
    const pair = TABLE + 2 * index * BUCKET;
    v128.store(pair, i64x2.splat(0));
    v128.store(pair, i64x2.splat(0), BUCKET);
    store<u64>(pair + firstSide * BUCKET, first);
    const secondEntry: i32 = firstSide === secondSide ? ENTRY : 0;
    store<u64>(pair + secondSide * BUCKET + secondEntry, second);
  }
  bits++;
}
