// Moves a band of a tile into one SIMD lane of the scratch area, with a margin of REACH strips all around, and back.
// A vector of a tile is two rows of that tile. A vector of the scratch area is one row of each of two tiles.
// A lane is named by the address of its first row.
import { planes } from "../rule";
import { MARGIN, SCRATCH_PLANE, VECTOR_BYTES } from "../scratch";
import {
  CHANGED,
  CHANGED_EAST,
  CHANGED_WEST,
  EAST,
  MARGIN_STRIPS,
  NORTH,
  NORTHEAST,
  NORTHWEST,
  PLANE,
  REACH,
  SIZE,
  SOUTH,
  SOUTHEAST,
  SOUTHWEST,
  STRIP_BYTES,
  STRIP_ROWS,
  STRIPS,
  WEST,
} from "./layout";
import {
  cellsOf,
  EAST_COLUMNS,
  NEAREST_COLUMNS,
  neighborOf,
  OWN_COLUMNS,
  spareBuffer,
  WEST_COLUMNS,
} from "./tile";

/** A strip's room in the scratch area. */
const SCRATCH_STRIP: u32 = STRIP_ROWS * VECTOR_BYTES;

/** Two rows with the nearest eight columns of the tiles at their sides. */
/* @inline */ function withMargins(west: u32, middle: u32, east: u32): v128 {
  const fromWest = i64x2.shr_u(v128.load(west), SIZE);
  const fromEast = i64x2.shl(v128.load(east), SIZE);
  return v128.or(v128.load(middle), v128.or(fromWest, fromEast));
}

/** Copies some strips of three tiles side by side, from byte `from` of their cells on. Returns the OR of the rows. */
/* @inline */ function gatherStrips(
  target: u32,
  westTile: u32,
  middleTile: u32,
  eastTile: u32,
  from: u32,
  strips: u32,
): v128 {
  const west = cellsOf(westTile);
  const middle = cellsOf(middleTile);
  const east = cellsOf(eastTile);
  const end = from + strips * STRIP_BYTES;
  let any = i64x2.splat(0);
  for (let at = from; at < end; at += STRIP_BYTES) {
    const upper = withMargins(west + at, middle + at, east + at);
    const lower = withMargins(west + at + VECTOR_BYTES, middle + at + VECTOR_BYTES, east + at + VECTOR_BYTES);
    v128.store64_lane(target, upper, 0);
    v128.store64_lane(target, upper, 1, VECTOR_BYTES);
    v128.store64_lane(target, lower, 0, 2 * VECTOR_BYTES);
    v128.store64_lane(target, lower, 1, 3 * VECTOR_BYTES);
    any = v128.or(any, v128.or(upper, lower));
    target += SCRATCH_STRIP;
  }
  return any;
}

/** Lays out `count` strips from `first` on, with their margins. Returns whether anything is alive there. */
export function gather(tile: u32, lane: u32, first: i32, count: i32): bool {
  // How many of the strips come from the tiles above, from those below, and from the tile's own row of tiles.
  const reach = load<i32>(REACH);
  const above = max(reach - first, 0);
  const below = max(first + count + reach - i32(STRIPS), 0);
  const own = count + 2 * reach - above - below;
  let any = i64x2.splat(0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    const top = plane * PLANE;
    let target = lane + plane * SCRATCH_PLANE + (MARGIN_STRIPS - reach) * SCRATCH_STRIP;
    if (above) {
      const west = neighborOf(tile, NORTHWEST);
      const east = neighborOf(tile, NORTHEAST);
      const from = top + PLANE - above * STRIP_BYTES;
      any = v128.or(any, gatherStrips(target, west, neighborOf(tile, NORTH), east, from, above));
      target += above * SCRATCH_STRIP;
    }
    const start = top + (first - reach + above) * STRIP_BYTES;
    any = v128.or(
      any,
      gatherStrips(target, neighborOf(tile, WEST), tile, neighborOf(tile, EAST), start, own),
    );
    target += own * SCRATCH_STRIP;
    if (below) {
      const west = neighborOf(tile, SOUTHWEST);
      const east = neighborOf(tile, SOUTHEAST);
      any = v128.or(any, gatherStrips(target, west, neighborOf(tile, SOUTH), east, top, below));
    }
  }
  return v128.any_true(any);
}

/** A rule of many states takes time for whatever is left in a lane. */
export function clearLane(lane: u32, count: u32): void {
  for (let plane: u32 = 0; plane < planes; plane++) {
    const top = lane + plane * SCRATCH_PLANE;
    for (let at = top; at < top + (count + 2 * MARGIN_STRIPS) * SCRATCH_STRIP; at += VECTOR_BYTES)
      store<u64>(at, 0);
  }
}

/** Two rows of one lane, without their margins. */
/* @inline */ function rowPairAt(source: u32): v128 {
  return v128.and(
    v128.load64_lane(source, v128.load64_zero(source), 1, VECTOR_BYTES),
    i64x2.splat(OWN_COLUMNS),
  );
}

/** Puts the stepped band in the spare buffer, and notes which strips differ from the tile's cells. */
export function scatter(tile: u32, lane: u32, first: u32, count: u32, generations: u32): void {
  // Each 16-bit lane collects the strips that changed in its columns. The first four lanes cover all columns, and the others
  // those within reach of an edge.
  const watched = i64x2(OWN_COLUMNS, load<u32>(REACH) === 1 ? NEAREST_COLUMNS : WEST_COLUMNS | EAST_COLUMNS);
  let changedStrips = i16x8.splat(0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    let source = lane + plane * SCRATCH_PLANE + (MARGIN - generations) * VECTOR_BYTES;
    let target = spareBuffer(tile) + plane * PLANE + first * STRIP_BYTES;
    let old = cellsOf(tile) + plane * PLANE + first * STRIP_BYTES;
    let stripBit = i16x8.splat(i16(u32(1) << first));
    for (let strip = first; strip < first + count; strip++) {
      const upper = rowPairAt(source);
      const lower = rowPairAt(source + 2 * VECTOR_BYTES);
      v128.store(target, upper);
      v128.store(target, lower, VECTOR_BYTES);
      const changes = v128.or(v128.xor(upper, v128.load(old)), v128.xor(lower, v128.load(old, VECTOR_BYTES)));
      const inEitherRow = v128.or(changes, v128.shuffle<u64>(changes, changes, 1, 0));
      const isUnchanged = i16x8.eq(v128.and(inEitherRow, watched), i16x8.splat(0));
      changedStrips = v128.or(changedStrips, v128.andnot(stripBit, isUnchanged));
      stripBit = i16x8.add(stripBit, stripBit);
      source += SCRATCH_STRIP;
      target += STRIP_BYTES;
      old += STRIP_BYTES;
    }
  }
  const byColumns = i64x2.extract_lane(changedStrips, 0);
  const byHalves = byColumns | (byColumns >> 32);
  store<u16>(tile, u16(byHalves | (byHalves >> 16)), CHANGED);
  store<u16>(tile, i16x8.extract_lane_u(changedStrips, 4), CHANGED_WEST);
  store<u16>(tile, i16x8.extract_lane_u(changedStrips, 7), CHANGED_EAST);
}

/** In place of `scatter`, for a band in which nothing is alive. */
export function clearSpareBand(tile: u32, first: u32, count: u32): void {
  for (let plane: u32 = 0; plane < planes; plane++) {
    const start = spareBuffer(tile) + plane * PLANE + first * STRIP_BYTES;
    for (let at = start; at < start + count * STRIP_BYTES; at += VECTOR_BYTES) v128.store(at, i64x2.splat(0));
  }
}
