// Which tiles exist and which are awake. A tile exists wherever a cell is alive in it or within eight cells of it.
import { planes } from "../rule";
import {
  AWAKE,
  BUCKETS,
  CAPACITY,
  COUNT,
  END,
  FIRST,
  FREE_LIST,
  FULL,
  HEADER,
  IN_USE,
  NEXT_AWAKE,
  NEXT_IN_BUCKET,
  NOWHERE,
  OUT_OF_RANGE,
  PLANE,
  POPULATION,
  DIRTY,
  ALL_STRIPS,
  QUIET,
  STATUS,
  tileBytes,
  X,
  Y,
} from "./layout";

/** Keeps cell coordinates within 2^30 and a little. */
const MAX_COORDINATE: i32 = 22_400_000;

export function reset(): void {
  memory.fill(0, 0, FIRST);
  store<u32>(END, FIRST);
}

export function bytesFor(capacity: u32): f64 {
  return f64(FIRST) + f64(capacity) * f64(tileBytes() + 4);
}

/** Makes room for more tiles. Memory must hold `bytesFor(capacity)`. */
export function resize(capacity: u32): void {
  store<u32>(CAPACITY, capacity);
  store<u32>(BUCKETS, FIRST + capacity * tileBytes());
  memory.fill(load<u32>(BUCKETS), 0, capacity * 4);
  for (let tile = FIRST; tile < load<u32>(END); tile += tileBytes())
    if (load<u8>(tile, IN_USE)) addToBucket(tile);
}

function bucketOf(x: i32, y: i32): u32 {
  const hash = (u32(x) * 0x9e3779b1 + u32(y)) * 0x85ebca6b;
  return load<u32>(BUCKETS) + 4 * u32((u64(hash) * u64(load<u32>(CAPACITY))) >> 32);
}

function addToBucket(tile: u32): void {
  const bucket = bucketOf(load<i32>(tile, X), load<i32>(tile, Y));
  store<u32>(tile, load<u32>(bucket), NEXT_IN_BUCKET);
  store<u32>(bucket, tile);
}

export function find(x: i32, y: i32): u32 {
  for (let tile = load<u32>(bucketOf(x, y)); tile; tile = load<u32>(tile, NEXT_IN_BUCKET)) {
    if (load<i32>(tile, X) === x && load<i32>(tile, Y) === y) return tile;
  }
  return NOWHERE;
}

function stepX(direction: u32): i32 {
  return i32((0x9224 >> (direction * 2)) & 3) - 1;
}

function stepY(direction: u32): i32 {
  return i32((0xa940 >> (direction * 2)) & 3) - 1;
}

export function create(x: i32, y: i32): u32 {
  let tile = load<u32>(FREE_LIST);
  if (tile) {
    store<u32>(FREE_LIST, load<u32>(tile, NEXT_IN_BUCKET));
  } else {
    tile = load<u32>(END);
    store<u32>(END, tile + tileBytes());
  }
  for (let at = tile; at < tile + HEADER + PLANE * planes; at += 16) v128.store(at, i64x2.splat(0));
  store<u32>(COUNT, load<u32>(COUNT) + 1);
  store<i32>(tile, x, X);
  store<i32>(tile, y, Y);
  store<u8>(tile, 1, IN_USE);
  addToBucket(tile);
  for (let direction: u32 = 0; direction < 8; direction++) {
    const neighbor = find(x + stepX(direction), y + stepY(direction));
    store<u32>(tile + direction * 4, neighbor);
    store<u32>(neighbor + (7 - direction) * 4, tile);
  }
  return tile;
}

export function remove(tile: u32): void {
  let link = bucketOf(load<i32>(tile, X), load<i32>(tile, Y));
  while (load<u32>(link) !== tile) link = load<u32>(link) + NEXT_IN_BUCKET;
  store<u32>(link, load<u32>(tile, NEXT_IN_BUCKET));
  for (let direction: u32 = 0; direction < 8; direction++)
    store<u32>(load<u32>(tile + direction * 4) + (7 - direction) * 4, NOWHERE);
  store<u8>(tile, 0, IN_USE);
  store<u32>(tile, load<u32>(FREE_LIST), NEXT_IN_BUCKET);
  store<u32>(FREE_LIST, tile);
  store<u32>(COUNT, load<u32>(COUNT) - 1);
}

/** How many tiles a change would add. One at the end of the plane sets STATUS. */
export function missingNeighbors(tile: u32, seeing: u32): u32 {
  let missing: u32 = 0;
  for (let left = seeing; left; left &= left - 1) missing += u32(load<u32>(tile + ctz(left) * 4) === NOWHERE);
  if (missing && max(abs(load<i32>(tile, X)), abs(load<i32>(tile, Y))) >= MAX_COORDINATE)
    store<u32>(STATUS, OUT_OF_RANGE);
  return missing;
}

/** If not, STATUS says why. */
export function hasRoom(tiles: u32): bool {
  if (!load<u32>(STATUS) && load<u32>(COUNT) + tiles > load<u32>(CAPACITY)) store<u32>(STATUS, FULL);
  return !load<u32>(STATUS);
}

export function enqueue(tile: u32, strips: u32): void {
  const dirty = load<u16>(tile, DIRTY);
  store<u16>(tile, dirty | strips, DIRTY);
  if (dirty) return;
  store<u32>(tile, load<u32>(AWAKE), NEXT_AWAKE);
  store<u32>(AWAKE, tile);
}

/** The strips within eight rows of these, counted from two above the tile. */
function reach(strips: u32): u32 {
  const pairs = strips | (strips << 1);
  return pairs | (pairs << 2) | (strips << 4);
}

function wakeNeighbor(tile: u32, direction: u32, strips: u32): void {
  if (!strips) return;
  let neighbor = load<u32>(tile + direction * 4);
  if (neighbor === NOWHERE)
    neighbor = create(load<i32>(tile, X) + stepX(direction), load<i32>(tile, Y) + stepY(direction));
  store<u32>(neighbor, 0, QUIET);
  inline.always(enqueue(neighbor, strips));
}

/** Wakes what can see a change in these strips of a tile, making the neighbors that are missing. */
export function wake(tile: u32, all: u32, west: u32, east: u32): void {
  store<i16>(tile, -1, POPULATION);
  store<u32>(tile, 0, QUIET);
  const middle = reach(all);
  const left = reach(west);
  const right = reach(east);
  inline.always(enqueue(tile, (middle >> 2) & ALL_STRIPS));
  inline.always(wakeNeighbor(tile, 0, (left & 3) << 10));
  inline.always(wakeNeighbor(tile, 1, (middle & 3) << 10));
  inline.always(wakeNeighbor(tile, 2, (right & 3) << 10));
  inline.always(wakeNeighbor(tile, 3, (left >> 2) & ALL_STRIPS));
  inline.always(wakeNeighbor(tile, 4, (right >> 2) & ALL_STRIPS));
  inline.always(wakeNeighbor(tile, 5, left >> 14));
  inline.always(wakeNeighbor(tile, 6, middle >> 14));
  inline.always(wakeNeighbor(tile, 7, right >> 14));
}
