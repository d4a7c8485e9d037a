// The quadtree. Equal squares are stored once, found by content through an open-addressed table.
//
// Memory: zeros | state | scratch | slots | table | kinds | frames. A square is named by its address, and 0 is the empty
// square of any size. Slots are 32 bytes. A node fills one; a leaf (16 rows of 16 bits, leftmost lowest) fills one for
// each plane. A table entry is an address, with a leaf flag and four bits of hash in its low bits, so that a probe seldom
// touches the wrong slot. All state is in memory, and none in globals, so that a small tree can be copied out and back.
import { planes, SCRATCH } from "../rule";

// State.
export const END: u32 = 256;
export const CAPACITY: u32 = 260;
export const TABLE: u32 = 264;
export const TABLE_END: u32 = 268;
export const WORK: u32 = 272;
export const MAX_WORK: u32 = 276;
export const MAX_END: u32 = 280;
export const EXPONENT: u32 = 284;
export const STEP_TAG: u32 = 288;
export const FRAMES: u32 = 292;

/** Takes the values of `touch`, so that they are not optimized away. */
export const SINK: u32 = 296;

export const STAGING: u32 = 512;
export const FIRST: u32 = 9216;
export const SLOT: u32 = 32;

// A node begins with its four children in reading order.
/** The middle of the node, a quarter of its side in generations later. */
export const LEAP: u32 = 16;
/** The same for a shorter step, and that step's tag. */
export const CREEP: u32 = 20;
export const CREEP_TAG: u32 = 24;
/** 0 when unknown. */
export const POPULATION: u32 = 28;
/** No square has this address. */
export const NONE: u32 = 1;

const LEAF_FLAG: u32 = 16;

export function reset(): void {
  memory.fill(0, 0, FIRST);
  store<u32>(END, FIRST);
}

export function bytesFor(capacity: u32): f64 {
  return f64(FIRST) + f64(capacity) * (SLOT + 8 + 1);
}

/** The byte that tells whether a slot begins a leaf. */
export function kindOf(square: u32): u32 {
  return load<u32>(TABLE_END) + ((square - FIRST) >> 5);
}

/** Makes room for more slots, a multiple of 16. Memory must hold `bytesFor(capacity)`. */
export function resize(capacity: u32): void {
  const kinds = load<u32>(TABLE_END);
  store<u32>(CAPACITY, capacity);
  store<u32>(TABLE, FIRST + capacity * SLOT);
  store<u32>(TABLE_END, load<u32>(TABLE) + capacity * 8);
  store<u32>(FRAMES, load<u32>(TABLE_END) + capacity);
  memory.copy(load<u32>(TABLE_END), kinds, (load<u32>(END) - FIRST) >> 5);
  rebuildTable();
}

export function rebuildTable(): void {
  memory.fill(load<u32>(TABLE), 0, load<u32>(CAPACITY) * 8);
  const end = load<u32>(END);
  // In batches, whose places in the table are read together first.
  for (let square = FIRST; square < end;) {
    let batch = SCRATCH;
    for (; batch < SCRATCH + 512 && square < end; batch += 8) {
      const isLeaf = load<u8>(kindOf(square));
      const hash = isLeaf
        ? hashLeaf(square)
        : inline.always(hashNode(load<u64>(square), load<u64>(square, 8)));
      store<u32>(batch, inline.always(firstEntry(hash)));
      store<u32>(batch, square | (hash & 15) | (isLeaf ? LEAF_FLAG : 0), 4);
      square += isLeaf ? planes * SLOT : SLOT;
    }
    let sum: u32 = 0;
    for (let at = SCRATCH; at < batch; at += 8) sum += load<u32>(load<u32>(at));
    store<u32>(SINK, sum);
    for (let at = SCRATCH; at < batch; at += 8) {
      let entry = load<u32>(at);
      while (load<u32>(entry)) entry = inline.always(nextEntry(entry));
      store<u32>(entry, load<u32>(at, 4));
    }
  }
}

function hashNode(north: u64, south: u64): u32 {
  const mixed = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
  return u32(((mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9) >> 32);
}

function hashLeaf(leaf: u32): u32 {
  let mixed: u64 = 0;
  for (let at = leaf; at < leaf + planes * SLOT; at += SLOT) {
    mixed =
      rotl<u64>(mixed, 23) +
      fold(load<u64>(at), 0x9e3779b97f4a7c15) +
      fold(load<u64>(at, 8), 0xc2b2ae3d27d4eb4f) +
      fold(load<u64>(at, 16), 0x94d049bb133111eb) +
      fold(load<u64>(at, 24), 0xd6e8feb86659fd93);
  }
  return u32(((mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9) >> 32);
}

function fold(rows: u64, factor: u64): u64 {
  return (rows ^ (rows >> 31)) * factor;
}

function firstEntry(hash: u32): u32 {
  return load<u32>(TABLE) + 4 * u32((u64(hash) * u64(load<u32>(CAPACITY))) >> 31);
}

function nextEntry(entry: u32): u32 {
  return entry + 4 === load<u32>(TABLE_END) ? load<u32>(TABLE) : entry + 4;
}

/**
 * Reads what `join` will read first, and returns a meaningless value. WebAssembly has no prefetch, but the processor
 * overlaps several of these, as they have no branches. Joins would wait for each other's cache misses.
 */
export function touch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const hash = inline.always(hashNode(u64(nw) | (u64(ne) << 32), u64(sw) | (u64(se) << 32)));
  const entry = inline.always(firstEntry(hash));
  const first = load<u32>(entry);
  const next = load<u32>(inline.always(nextEntry(entry)));
  return load<u32>(
    select<u32>(first, next & u32(-i32((next & 31) === (hash & 15))), (first & 31) === (hash & 15)) & ~31,
  );
}

/** The node with these children. The caller sees to it that a slot is free. */
export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const north = u64(nw) | (u64(ne) << 32);
  const south = u64(sw) | (u64(se) << 32);
  if (!(north | south)) return 0;
  const hash = inline.always(hashNode(north, south));
  const tag = hash & 15;
  let entry = inline.always(firstEntry(hash));
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    const node = found ^ tag;
    if (!(node & 31) && load<u64>(node) === north && load<u64>(node, 8) === south) return node;
    entry = inline.always(nextEntry(entry));
  }
  const node = load<u32>(END);
  store<u32>(END, node + SLOT);
  store<u32>(entry, node | tag);
  store<u8>(inline.always(kindOf(node)), 0);
  store<u64>(node, north);
  store<u64>(node, south, 8);
  store<u64>(node, NONE, LEAP);
  store<u64>(node, 0, CREEP_TAG);
  return node;
}

/** The leaf with the staged rows. The caller sees to it that a slot is free for each plane. */
export function stagedLeaf(): u32 {
  if (sameRows(0)) return 0;
  const hash = inline.always(hashLeaf(STAGING));
  const tag = (hash & 15) | LEAF_FLAG;
  let entry = inline.always(firstEntry(hash));
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    if (!((found ^ tag) & 31) && inline.always(sameRows(found ^ tag))) return found ^ tag;
    entry = inline.always(nextEntry(entry));
  }
  const leaf = load<u32>(END);
  store<u32>(END, leaf + planes * SLOT);
  store<u32>(entry, leaf | tag);
  store<u8>(inline.always(kindOf(leaf)), 1);
  for (let at: u32 = 0; at < planes * SLOT; at += 16) v128.store(leaf + at, v128.load(STAGING + at));
  return leaf;
}

function sameRows(leaf: u32): bool {
  let difference = i64x2.splat(0);
  for (let at: u32 = 0; at < planes * SLOT; at += SLOT) {
    const upper = v128.xor(v128.load(leaf + at), v128.load(at, STAGING));
    difference = v128.or(
      difference,
      v128.or(upper, v128.xor(v128.load(leaf + at, 16), v128.load(at, STAGING + 16))),
    );
  }
  return !v128.any_true(difference);
}

/** Cells that are not in state 0. The greatest u32 stands for itself and anything larger. */
export function population(square: u32, level: u32): u32 {
  if (!square) return 0;
  let count: u64 = 0;
  if (level === 4) {
    for (let at = square; at < square + SLOT; at += 8) {
      let rows: u64 = 0;
      for (let plane: u32 = 0; plane < planes; plane++) rows |= load<u64>(at + plane * SLOT);
      count += popcnt(rows);
    }
    return u32(count);
  }
  if (!load<u32>(square, POPULATION)) {
    for (let at = square; at < square + 16; at += 4) count += population(load<u32>(at), level - 1);
    store<u32>(square, u32(min<u64>(count, u32.MAX_VALUE)), POPULATION);
  }
  return load<u32>(square, POPULATION);
}
