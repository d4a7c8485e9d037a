// A pass steps every awake tile by up to eight generations, two tiles at a time, one in each SIMD lane. Results go to
// the spare buffers, and count only once the whole pass is known to fit. A tile that a pass leaves as it was sleeps
// until a neighbor changes beside it: under passes of eight, that covers periods 1, 2, 4 and 8.
import { planes, SCRATCH, SCRATCH_PLANE, stepBlocks } from "../rule";
import {
  AWAKE,
  CELLS,
  CHANGED,
  changeMask,
  CHANGES,
  CURRENT,
  DESERTED,
  END,
  FIRST,
  IN_USE,
  LAST_KIND,
  NEXT_AWAKE,
  NOWHERE,
  PLANE,
  QUEUED,
  QUIET,
  spareBuffer,
  tileBytes,
  WORK,
} from "./layout";
import { enqueue, hasRoom, missingNeighbors, remove, wake } from "./map";

function cellsOf(tile: u32, direction: u32): u32 {
  return load<u32>(load<u32>(tile + direction * 4), CURRENT);
}

function widen(west: u32, middle: u32, east: u32): v128 {
  return v128.or(
    v128.load(middle),
    v128.or(i64x2.shr_u(v128.load(west), 48), i64x2.shl(v128.load(east), 48)),
  );
}

/** Fills one lane of the scratch area with a band of rows, widened by their neighbors. Returns the OR of the rows. */
function gatherBand(target: u32, west: u32, middle: u32, east: u32, bytes: u32): v128 {
  let any = i64x2.splat(0);
  for (let at: u32 = 0; at < bytes; at += 32, target += 64) {
    const upper = inline.always(widen(west + at, middle + at, east + at));
    const lower = inline.always(widen(west + at + 16, middle + at + 16, east + at + 16));
    v128.store64_lane(target, upper, 0);
    v128.store64_lane(target, upper, 1, 16);
    v128.store64_lane(target, lower, 0, 32);
    v128.store64_lane(target, lower, 1, 48);
    any = v128.or(any, v128.or(upper, lower));
  }
  return any;
}

/** Returns whether anything is alive in or around the tile. */
function gather(tile: u32, lane: u32): bool {
  let any = i64x2.splat(0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    const target = SCRATCH + plane * SCRATCH_PLANE + lane * 8;
    const top = plane * PLANE;
    const bottom = top + PLANE - 64;
    const above = inline.always(
      gatherBand(target, cellsOf(tile, 0) + bottom, cellsOf(tile, 1) + bottom, cellsOf(tile, 2) + bottom, 64),
    );
    const own = inline.always(
      gatherBand(
        target + 128,
        cellsOf(tile, 3) + top,
        load<u32>(tile, CURRENT) + top,
        cellsOf(tile, 4) + top,
        PLANE,
      ),
    );
    const below = inline.always(
      gatherBand(target + 896, cellsOf(tile, 5) + top, cellsOf(tile, 6) + top, cellsOf(tile, 7) + top, 64),
    );
    any = v128.or(v128.or(any, own), v128.or(above, below));
  }
  return v128.any_true(any);
}

/** Copies a band of rows out of one lane. Returns the columns that differ from the old rows. */
function scatterBand(source: u32, target: u32, old: u32, bytes: u32, cells: v128): u64 {
  let changes = i64x2.splat(0);
  for (let at: u32 = 0; at < bytes; at += 32, source += 64) {
    const upper = v128.and(v128.load64_lane(source, v128.load64_zero(source), 1, 16), cells);
    const lower = v128.and(v128.load64_lane(source, v128.load64_zero(source, 32), 1, 48), cells);
    v128.store(target + at, upper);
    v128.store(target + at, lower, 16);
    changes = v128.or(
      changes,
      v128.or(v128.xor(upper, v128.load(old + at)), v128.xor(lower, v128.load(old + at, 16))),
    );
  }
  return i64x2.extract_lane(changes, 0) | i64x2.extract_lane(changes, 1);
}

/** Returns how many tiles the change would add. */
function scatter(tile: u32, lane: u32, generations: u32): u32 {
  const cells = i64x2.splat(CELLS);
  let top: u64 = 0;
  let middle: u64 = 0;
  let bottom: u64 = 0;
  for (let plane: u32 = 0; plane < planes; plane++) {
    const source = SCRATCH + plane * SCRATCH_PLANE + (8 - generations) * 16 + lane * 8;
    const target = spareBuffer(tile) + plane * PLANE;
    const old = load<u32>(tile, CURRENT) + plane * PLANE;
    top |= inline.always(scatterBand(source, target, old, 64, cells));
    middle |= inline.always(scatterBand(source + 128, target + 64, old + 64, 256, cells));
    bottom |= inline.always(scatterBand(source + 640, target + 320, old + 320, 64, cells));
  }
  const changes = inline.always(changeMask(top, top | middle | bottom, bottom));
  store<u16>(tile, changes, CHANGES);
  return missingNeighbors(tile, changes);
}

/** Returns how many tiles the pass would add. */
function compute(generations: u32, phase: u32): u32 {
  let missing: u32 = 0;
  let waiting = NOWHERE;
  let work: u32 = 0;
  for (let tile = load<u32>(AWAKE); tile; tile = load<u32>(tile, NEXT_AWAKE), work++) {
    if (!gather(tile, u32(waiting !== NOWHERE))) {
      store<u16>(tile, DESERTED, CHANGES);
    } else if (waiting === NOWHERE) {
      waiting = tile;
    } else {
      stepBlocks(generations, phase);
      missing += scatter(waiting, 0, generations) + scatter(tile, 1, generations);
      waiting = NOWHERE;
    }
  }
  if (waiting !== NOWHERE) {
    stepBlocks(generations, phase);
    missing += scatter(waiting, 0, generations);
  }
  store<u32>(WORK, load<u32>(WORK) + work);
  return missing;
}

function commit(kind: u32): void {
  // Changed tiles stay awake, and keep their order. The neighbors that they wake go in front of them.
  let link = AWAKE;
  for (let tile = load<u32>(AWAKE); tile; tile = load<u32>(tile, NEXT_AWAKE)) {
    const changes = u32(load<u16>(tile, CHANGES));
    if (changes & CHANGED) {
      store<u32>(tile, spareBuffer(tile), CURRENT);
      store<u32>(link, tile);
      link = tile + NEXT_AWAKE;
    } else {
      store<u8>(tile, 0, QUEUED);
      store<u32>(tile, load<u32>(tile, QUIET) | kind, QUIET);
      if (changes & DESERTED) remove(tile);
    }
  }
  store<u32>(link, 0);
  for (let tile = load<u32>(AWAKE); tile; tile = load<u32>(tile, NEXT_AWAKE))
    wake(tile, load<u16>(tile, CHANGES));
}

/** Runs passes until `passes` are done, `maxWork` tiles are stepped, all sleep, or STATUS is set. Returns how many. */
export function run(generations: u32, phase: u32, passes: u32, maxWork: u32): u32 {
  const kind: u32 = 1 << (generations * 2 + phase);
  if (kind !== load<u32>(LAST_KIND)) {
    store<u32>(LAST_KIND, kind);
    for (let tile = FIRST; tile < load<u32>(END); tile += tileBytes()) {
      if (load<u8>(tile, IN_USE) && !(load<u32>(tile, QUIET) & kind)) enqueue(tile);
    }
  }
  let done: u32 = 0;
  for (; done < passes && load<u32>(AWAKE) && load<u32>(WORK) < maxWork; done++) {
    // Tiles that the pass removes may be needed again at once, so they do not count as room.
    if (!hasRoom(compute(generations, phase))) break;
    commit(kind);
  }
  return done;
}
