// The quadtree's squares. Equal ones are stored once (hash consing), and found by their content through a hash table.
// So two squares are equal just when their addresses are. layout.ts draws the memory.
import { SCRATCH, VECTOR_BYTES } from "../scratch";
import { hashLeaf, hashNode, pairOf } from "./hash";
import {
  CAPACITY,
  END,
  FIRST,
  FRAMES,
  LEAF_FLAG,
  NODE_FLAG,
  NONE,
  NW,
  RESULT,
  SHORT_TAG,
  SINK,
  SLOT,
  SW,
  TABLE,
  TABLE_BYTES_PER_SLOT,
  TABLE_END,
  TAG_MASK,
  WORD,
} from "./layout";
import { leafBytes } from "./leaf";
import { addEntry, bucketOf, entriesWith, firstSquare, isFull, nextBucket, tagOf } from "./table";

/** The bytes of scratch that `rebuildTable` fills at a time: for each square, its bucket, and its entry. */
const BATCH_BYTES: u32 = 512;
const BATCH_ITEM: u32 = 2 * WORD;

export function reset(): void {
  memory.fill(0, 0, FIRST);
  store<u32>(END, FIRST);
}

/* @inline */ export function slotNumber(square: u32): u32 {
  return (square - FIRST) / SLOT;
}

/* @inline */ export function isLeaf(square: u32): bool {
  return load<bool>(load<u32>(TABLE_END) + slotNumber(square));
}

/* @inline */ export function setIsLeaf(square: u32, value: bool): void {
  store<bool>(load<u32>(TABLE_END) + slotNumber(square), value);
}

/* @inline */ export function sizeOf(square: u32): u32 {
  return isLeaf(square) ? leafBytes() : SLOT;
}

/** Makes room for more slots, a multiple of 16. Memory must hold BYTES_PER_SLOT for each. */
export function resize(capacity: u32): void {
  const oldLeafBytes = load<u32>(TABLE_END);
  store<u32>(CAPACITY, capacity);
  store<u32>(TABLE, FIRST + capacity * SLOT);
  store<u32>(TABLE_END, load<u32>(TABLE) + capacity * TABLE_BYTES_PER_SLOT);
  store<u32>(FRAMES, load<u32>(TABLE_END) + capacity);
  store<u32>(TAG_MASK, ~(u32.MAX_VALUE >> clz(load<u32>(TABLE))) | (SLOT - 1));
  memory.copy(load<u32>(TABLE_END), oldLeafBytes, slotNumber(load<u32>(END)));
  rebuildTable();
}

/** Works in batches whose buckets are all read first, so that their cache misses overlap. */
export function rebuildTable(): void {
  memory.fill(load<u32>(TABLE), 0, load<u32>(CAPACITY) * TABLE_BYTES_PER_SLOT);
  const end = load<u32>(END);
  let square = FIRST;
  while (square < end) {
    let batchEnd = SCRATCH;
    for (; batchEnd < SCRATCH + BATCH_BYTES && square < end; batchEnd += BATCH_ITEM) {
      const isALeaf = isLeaf(square);
      const hash = isALeaf ? hashLeaf(square) : hashNode(load<u64>(square, NW), load<u64>(square, SW));
      store<u32>(batchEnd, bucketOf(hash));
      store<u32>(batchEnd, square | tagOf(hash, isALeaf ? LEAF_FLAG : NODE_FLAG), WORD);
      square += isALeaf ? leafBytes() : SLOT;
    }
    let sum: u32 = 0;
    for (let item = SCRATCH; item < batchEnd; item += BATCH_ITEM) sum += load<u32>(load<u32>(item));
    store<u32>(SINK, sum);
    for (let item = SCRATCH; item < batchEnd; item += BATCH_ITEM) {
      let bucket = load<u32>(item);
      while (isFull(bucket)) bucket = nextBucket(bucket);
      addEntry(bucket, load<u32>(item, WORD));
    }
  }
}

/** The node with these children. The caller sees to it that a slot is free. */
export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const north = pairOf(nw, ne);
  const south = pairOf(sw, se);
  if (!(north | south)) return 0;
  const hash = hashNode(north, south);
  return joinAt(bucketOf(hash), tagOf(hash, NODE_FLAG), north, south);
}

/** As `join`, for a node that is not empty, and whose bucket and tag are known. */
export function joinAt(bucket: u32, tag: u32, north: u64, south: u64): u32 {
  for (; ; bucket = nextBucket(bucket)) {
    for (let entries = entriesWith(bucket, tag); entries; entries &= entries - 1) {
      const known = firstSquare(bucket, entries);
      if (load<u64>(known, NW) === north && load<u64>(known, SW) === south) return known;
    }
    if (!isFull(bucket)) break;
  }
  const node = load<u32>(END);
  store<u32>(END, node + SLOT);
  addEntry(bucket, node | tag);
  setIsLeaf(node, false);
  store<u64>(node, north, NW);
  store<u64>(node, south, SW);
  // Each of these also clears the field after it.
  store<u64>(node, NONE, RESULT);
  store<u64>(node, 0, SHORT_TAG);
  return node;
}

/** The leaf with the cells that lie at this address. The caller sees to it that its slots are free. */
export function leafWith(cells: u32): u32 {
  if (areAlike(0, cells)) return 0;
  const hash = inline.always(hashLeaf(cells));
  const tag = tagOf(hash, LEAF_FLAG);
  let bucket = bucketOf(hash);
  for (; ; bucket = nextBucket(bucket)) {
    for (let entries = entriesWith(bucket, tag); entries; entries &= entries - 1) {
      const known = firstSquare(bucket, entries);
      if (inline.always(areAlike(known, cells))) return known;
    }
    if (!isFull(bucket)) break;
  }
  const leaf = load<u32>(END);
  store<u32>(END, leaf + leafBytes());
  addEntry(bucket, leaf | tag);
  setIsLeaf(leaf, true);
  for (let at: u32 = 0; at < leafBytes(); at += VECTOR_BYTES) v128.store(leaf + at, v128.load(cells + at));
  return leaf;
}

function areAlike(leaf: u32, other: u32): bool {
  let difference = i64x2.splat(0);
  for (let at: u32 = 0; at < leafBytes(); at += SLOT) {
    const upper = v128.xor(v128.load(leaf + at), v128.load(other + at));
    const lower = v128.xor(v128.load(leaf + at, VECTOR_BYTES), v128.load(other + at, VECTOR_BYTES));
    difference = v128.or(difference, v128.or(upper, lower));
  }
  return !v128.any_true(difference);
}
