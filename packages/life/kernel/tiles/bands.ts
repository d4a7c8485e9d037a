// Steps the dirty band of each awake tile into its spare buffer, two bands of one height at a time, one in each SIMD lane.
// It writes only to those tiles and to its desk, which is its thread's own scratch memory. So several threads can each take a part of the list.
import { stepBlocks } from "../rule";
import { SCRATCH, VECTOR_BYTES } from "../scratch";
import { clearLane, clearSpareBand, gather, scatter } from "./lanes";
import {
  AWAKE,
  CHANGED,
  DESERTED,
  DIRTY,
  GENERATIONS,
  PHASE,
  ROW_BYTES,
  STRIP_ROWS,
  STRIPS,
  WAITING,
  WORD,
} from "./layout";
import { missingNeighbors } from "./map";
import { neighborsSeeingChange } from "./tile";

/** Where a band of `count` strips begins, so that it covers the dirty ones. */
function firstStrip(tile: u32, count: u32): u32 {
  return min(ctz(u32(load<u16>(tile, DIRTY))), STRIPS - count);
}

/** Lays a tile's band out in a lane. Returns whether there is anything to step. */
function prepare(tile: u32, lane: u32, count: u32): bool {
  // This clears the four fields from CHANGED to DESERTED.
  store<u64>(tile, 0, CHANGED);
  if (gather(tile, lane, firstStrip(tile, count), count)) return true;
  clearSpareBand(tile, firstStrip(tile, count), count);
  store<u8>(tile, count === STRIPS || !gather(tile, lane, 0, STRIPS), DESERTED);
  return false;
}

/** Takes a stepped band out of its lane. Returns how many tiles the change would add. */
function conclude(tile: u32, lane: u32, count: u32): u32 {
  scatter(tile, lane, firstStrip(tile, count), count, load<u32>(GENERATIONS));
  return missingNeighbors(tile, neighborsSeeingChange(tile));
}

/** The second tile may be 0. Returns how many tiles the changes would add. */
function stepPair(desk: u32, first: u32, second: u32, count: u32): u32 {
  const firstLane = desk + SCRATCH;
  const secondLane = firstLane + ROW_BYTES;
  const hasFirst = prepare(first, firstLane, count);
  const hasSecond = second !== 0 && prepare(second, secondLane, count);
  if (!second) clearLane(secondLane, count);
  if (hasFirst || hasSecond) stepBlocks(load<u32>(GENERATIONS), load<u32>(PHASE), desk, STRIP_ROWS * count);
  return (
    (hasFirst ? conclude(first, firstLane, count) : 0) + (hasSecond ? conclude(second, secondLane, count) : 0)
  );
}

/** Steps the awake tiles from `start` up to `end` in their list. Returns how many tiles their changes would add. */
export function stepBands(desk: u32, start: u32, end: u32): u32 {
  const waiting = desk + WAITING;
  for (let at = waiting; at <= waiting + STRIPS * WORD; at += VECTOR_BYTES) v128.store(at, i64x2.splat(0));
  let missing: u32 = 0;
  for (let index = start; index < end; index++) {
    const tile = load<u32>(load<u32>(AWAKE) + index * WORD);
    const dirty = u32(load<u16>(tile, DIRTY));
    // The band reaches from the first dirty strip to the last.
    const count = 32 - clz(dirty) - ctz(dirty);
    const partner = load<u32>(waiting + count * WORD);
    store<u32>(waiting + count * WORD, partner ? 0 : tile);
    if (partner) missing += stepPair(desk, partner, tile, count);
  }
  // Those left over pair up with the next in height.
  let taller: u32 = 0;
  let tallerCount: u32 = 0;
  for (let count = STRIPS; count; count--) {
    const tile = load<u32>(waiting + count * WORD);
    if (!tile) continue;
    if (taller) missing += stepPair(desk, taller, tile, tallerCount);
    taller = taller ? 0 : tile;
    tallerCount = count;
  }
  if (taller) missing += stepPair(desk, taller, 0, tallerCount);
  return missing;
}
