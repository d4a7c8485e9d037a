// Which tiles exist and which are awake. A tile exists wherever a cell is alive in it or within eight cells of it.
import { planes } from "../rule";
import { VECTOR_BYTES } from "../scratch";
import {
  ALL_STRIPS,
  AWAKE,
  AWAKE_COUNT,
  BUCKETS,
  CAPACITY,
  CELLS,
  COUNT,
  DIRTY,
  EAST,
  END,
  FIRST,
  FREE_LIST,
  FULL,
  HEADER,
  IN_USE,
  MARGIN_STRIPS,
  NEXT_IN_BUCKET,
  NORTH,
  NORTHEAST,
  NORTHWEST,
  NOWHERE,
  OUT_OF_RANGE,
  PLANE,
  POPULATION,
  QUIET,
  REACH,
  SOUTH,
  SOUTHEAST,
  SOUTHWEST,
  SPARE,
  STATUS,
  STRIPS,
  WEST,
  WORD,
  X,
  Y,
} from "./layout";
import { neighborOf, opposite, setNeighbor, stepX, stepY, tileBytes } from "./tile";

/** Keeps cell coordinates within 2^30 and a little. */
const MAX_COORDINATE: i32 = 22_400_000;

/** Large odd numbers, for the hash of a place. */
const FIRST_FACTOR: u32 = 0x9e3779b1;
const SECOND_FACTOR: u32 = 0x85ebca6b;

/** No pass may have more generations than `reach` strips have rows. */
export function reset(reach: u32): void {
  memory.fill(0, 0, FIRST);
  store<u32>(END, FIRST);
  store<u32>(REACH, reach);
  store<u32>(NOWHERE, NOWHERE + HEADER, CELLS);
}

export function bytesFor(capacity: u32): f64 {
  return f64(FIRST) + f64(capacity) * f64(tileBytes() + 2 * WORD);
}

/** Makes room for more tiles. Memory must hold `bytesFor(capacity)`. */
export function resize(capacity: u32): void {
  store<u32>(CAPACITY, capacity);
  store<u32>(BUCKETS, FIRST + capacity * tileBytes());
  const awake = load<u32>(BUCKETS) + capacity * WORD;
  memory.copy(awake, load<u32>(AWAKE), load<u32>(AWAKE_COUNT) * WORD);
  store<u32>(AWAKE, awake);
  memory.fill(load<u32>(BUCKETS), 0, capacity * WORD);
  for (let tile = FIRST; tile < load<u32>(END); tile += tileBytes())
    if (load<u8>(tile, IN_USE)) addToBucket(tile);
}

function bucketOf(x: i32, y: i32): u32 {
  const hash = (u32(x) * FIRST_FACTOR + u32(y)) * SECOND_FACTOR;
  // This scales the hash to the number of buckets, which need not be a power of two.
  const bucket = u32((u64(hash) * u64(load<u32>(CAPACITY))) >> 32);
  return load<u32>(BUCKETS) + WORD * bucket;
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

export function create(x: i32, y: i32): u32 {
  let tile = load<u32>(FREE_LIST);
  if (tile) {
    store<u32>(FREE_LIST, load<u32>(tile, NEXT_IN_BUCKET));
  } else {
    tile = load<u32>(END);
    store<u32>(END, tile + tileBytes());
  }
  for (let at = tile; at < tile + tileBytes(); at += VECTOR_BYTES) v128.store(at, i64x2.splat(0));
  store<u32>(tile, tile + HEADER, CELLS);
  store<u32>(tile, tile + HEADER + PLANE * planes, SPARE);
  store<u32>(COUNT, load<u32>(COUNT) + 1);
  store<i32>(tile, x, X);
  store<i32>(tile, y, Y);
  store<u8>(tile, 1, IN_USE);
  addToBucket(tile);
  for (let direction = NORTHWEST; direction <= SOUTHEAST; direction++) {
    const neighbor = find(x + stepX(direction), y + stepY(direction));
    setNeighbor(tile, direction, neighbor);
    setNeighbor(neighbor, opposite(direction), tile);
  }
  return tile;
}

export function remove(tile: u32): void {
  let link = bucketOf(load<i32>(tile, X), load<i32>(tile, Y));
  while (load<u32>(link) !== tile) link = load<u32>(link) + NEXT_IN_BUCKET;
  store<u32>(link, load<u32>(tile, NEXT_IN_BUCKET));
  for (let direction = NORTHWEST; direction <= SOUTHEAST; direction++)
    setNeighbor(neighborOf(tile, direction), opposite(direction), NOWHERE);
  store<u8>(tile, 0, IN_USE);
  store<u32>(tile, load<u32>(FREE_LIST), NEXT_IN_BUCKET);
  store<u32>(FREE_LIST, tile);
  store<u32>(COUNT, load<u32>(COUNT) - 1);
}

/** How many of the neighbors in the directions `seeing` do not exist yet. One at the end of the plane sets STATUS. */
export function missingNeighbors(tile: u32, seeing: u32): u32 {
  let missing: u32 = 0;
  for (let left = seeing; left; left &= left - 1) missing += u32(neighborOf(tile, ctz(left)) === NOWHERE);
  if (missing && max(abs(load<i32>(tile, X)), abs(load<i32>(tile, Y))) >= MAX_COORDINATE)
    store<u32>(STATUS, OUT_OF_RANGE);
  return missing;
}

/** Whether so many more tiles can be made. If not, STATUS says why. */
export function hasRoom(tiles: u32): bool {
  if (!load<u32>(STATUS) && load<u32>(COUNT) + tiles > load<u32>(CAPACITY)) store<u32>(STATUS, FULL);
  return !load<u32>(STATUS);
}

/** Marks strips as dirty, and puts the tile on the list of those awake unless it is there. */
export function enqueue(tile: u32, strips: u32): void {
  const dirty = load<u16>(tile, DIRTY);
  store<u16>(tile, dirty | strips, DIRTY);
  if (dirty) return;
  const count = load<u32>(AWAKE_COUNT);
  store<u32>(load<u32>(AWAKE) + count * WORD, tile);
  store<u32>(AWAKE_COUNT, count + 1);
}

/**
 * The strips within REACH of these, as 16 bits: two for the tile above, twelve for this one, and two for the tile below.
 * Each bit is spread over three or five.
 */
/* @inline */ function reach(strips: u32): u32 {
  const near = (strips << 1) | (strips << 2) | (strips << 3);
  return load<u32>(REACH) === 1 ? near : near | strips | (strips << 4);
}

/* @inline */ function partAbove(reached: u32): u32 {
  return (reached << (STRIPS - MARGIN_STRIPS)) & ALL_STRIPS;
}

/* @inline */ function partBeside(reached: u32): u32 {
  return (reached >> MARGIN_STRIPS) & ALL_STRIPS;
}

/* @inline */ function partBelow(reached: u32): u32 {
  return reached >> (STRIPS + MARGIN_STRIPS);
}

/* @inline */ function wakeNeighbor(tile: u32, direction: u32, strips: u32): void {
  if (!strips) return;
  let neighbor = neighborOf(tile, direction);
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
  inline.always(enqueue(tile, partBeside(middle)));
  wakeNeighbor(tile, NORTHWEST, partAbove(left));
  wakeNeighbor(tile, NORTH, partAbove(middle));
  wakeNeighbor(tile, NORTHEAST, partAbove(right));
  wakeNeighbor(tile, WEST, partBeside(left));
  wakeNeighbor(tile, EAST, partBeside(right));
  wakeNeighbor(tile, SOUTHWEST, partBelow(left));
  wakeNeighbor(tile, SOUTH, partBelow(middle));
  wakeNeighbor(tile, SOUTHEAST, partBelow(right));
}
