// Moves a band of a tile's strips into one SIMD lane of the scratch area, with eight cells of margin all around, and back.
import { planes, SCRATCH, SCRATCH_PLANE } from "../rule";
import { CELLS, CHANGED, CHANGED_EAST, CHANGED_WEST, cellsOf, PLANE, spareBuffer, STRIPS } from "./layout";

const STRIP: u32 = 32;

function beside(tile: u32, direction: u32): u32 {
  return cellsOf(load<u32>(tile + direction * 4));
}

function widen(west: u32, middle: u32, east: u32): v128 {
  return v128.or(
    v128.load(middle),
    v128.or(i64x2.shr_u(v128.load(west), 48), i64x2.shl(v128.load(east), 48)),
  );
}

/** Copies bytes `from` up to `to` of a row of three tiles. Returns the OR of the rows. */
function gatherRows(target: u32, west: u32, middle: u32, east: u32, from: u32, to: u32): v128 {
  let any = i64x2.splat(0);
  for (let at = from; at < to; at += STRIP, target += 64) {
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

/** Returns whether anything is alive in or around the band. */
export function gather(tile: u32, lane: u32, first: i32, count: i32): bool {
  const above = max(2 - first, 0);
  const below = max(first + count + 2 - i32(STRIPS), 0);
  const own = count + 4 - above - below;
  let any = i64x2.splat(0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    const target = SCRATCH + plane * SCRATCH_PLANE + lane * 8;
    const top = plane * PLANE;
    const start = top + (first - 2 + above) * STRIP;
    if (above) {
      const from = top + PLANE - above * STRIP;
      any = v128.or(
        any,
        inline.always(
          gatherRows(target, beside(tile, 0), beside(tile, 1), beside(tile, 2), from, top + PLANE),
        ),
      );
    }
    any = v128.or(
      any,
      inline.always(
        gatherRows(
          target + above * 64,
          beside(tile, 3),
          cellsOf(tile),
          beside(tile, 4),
          start,
          start + own * STRIP,
        ),
      ),
    );
    if (below) {
      any = v128.or(
        any,
        inline.always(
          gatherRows(
            target + (above + own) * 64,
            beside(tile, 5),
            beside(tile, 6),
            beside(tile, 7),
            top,
            top + below * STRIP,
          ),
        ),
      );
    }
  }
  return v128.any_true(any);
}

/** Puts the stepped band in the spare buffer, and notes which strips differ. */
export function scatter(tile: u32, lane: u32, first: u32, count: u32, generations: u32): void {
  const cells = i64x2.splat(CELLS);
  // Each 16-bit lane collects the strips that changed in its columns. The outer two hold just the eight at the edge.
  let edges = i16x8.splat(0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    let source = SCRATCH + plane * SCRATCH_PLANE + (8 - generations) * 16 + lane * 8;
    let target = spareBuffer(tile) + plane * PLANE + first * STRIP;
    let old = cellsOf(tile) + plane * PLANE + first * STRIP;
    let bits = i16x8.splat(i16(u32(1) << first));
    for (let strip = first; strip < first + count; strip++, source += 64, target += STRIP, old += STRIP) {
      const upper = v128.and(v128.load64_lane(source, v128.load64_zero(source), 1, 16), cells);
      const lower = v128.and(v128.load64_lane(source, v128.load64_zero(source, 32), 1, 48), cells);
      v128.store(target, upper);
      v128.store(target, lower, 16);
      const changes = v128.or(v128.xor(upper, v128.load(old)), v128.xor(lower, v128.load(old, 16)));
      edges = v128.or(edges, v128.andnot(bits, i16x8.eq(changes, i16x8.splat(0))));
      bits = i16x8.add(bits, bits);
    }
  }
  const both = i64x2.extract_lane(edges, 0) | i64x2.extract_lane(edges, 1);
  store<u16>(tile, u16(both | (both >> 16) | (both >> 32) | (both >> 48)), CHANGED);
  store<u16>(tile, u16(both), CHANGED_WEST);
  store<u16>(tile, u16(both >> 48), CHANGED_EAST);
}

/** Makes the changed strips of the spare buffer the tile's own. */
export function adopt(tile: u32, changed: u32): void {
  const from: u32 = ctz(changed) * STRIP;
  const to: u32 = (32 - clz(changed)) * STRIP;
  for (let plane: u32 = 0; plane < planes; plane++) {
    const source = spareBuffer(tile) + plane * PLANE;
    const target = cellsOf(tile) + plane * PLANE;
    for (let at = from; at < to; at += STRIP) {
      v128.store(target + at, v128.load(source + at));
      v128.store(target + at, v128.load(source + at, 16), 16);
    }
  }
}
