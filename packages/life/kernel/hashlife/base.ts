// The base case: four leaves, a 32x32 square, are stepped in SIMD by the rule's module, and give their middle leaf.
import { planes, SCRATCH, SCRATCH_PLANE, stepSquare } from "../rule";
import { SLOT, stagedLeaf, STAGING } from "./store";

function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}

function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}

/** From four rows of each quarter of the square, the four vectors that hold one row of each quarter. */
function interleave(target: u32, first: v128, second: v128, third: v128, fourth: v128): void {
  const northLow = v128.shuffle<u32>(first, second, 0, 4, 1, 5);
  const northHigh = v128.shuffle<u32>(first, second, 2, 6, 3, 7);
  const southLow = v128.shuffle<u32>(third, fourth, 0, 4, 1, 5);
  const southHigh = v128.shuffle<u32>(third, fourth, 2, 6, 3, 7);
  v128.store(target, lowHalves(northLow, southLow));
  v128.store(target, highHalves(northLow, southLow), 16);
  v128.store(target, lowHalves(northHigh, southHigh), 32);
  v128.store(target, highHalves(northHigh, southHigh), 48);
}

/** Four rows of two leaves, side by side. */
function wideRows(west: u32, east: u32): v128 {
  return v128.shuffle<u16>(v128.load64_zero(west), v128.load64_zero(east), 0, 8, 1, 9, 2, 10, 3, 11);
}

/** The middle columns of four vectors' second and third lanes: four rows of the upper half, then four of the lower. */
function middleRows(source: u32): v128 {
  const first = v128.shuffle<u32>(v128.load64_zero(source, 4), v128.load64_zero(source, 20), 0, 4, 1, 5);
  const second = v128.shuffle<u32>(v128.load64_zero(source, 36), v128.load64_zero(source, 52), 0, 4, 1, 5);
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.shl(lowHalves(first, second), 8), 16),
    i32x4.shr_s(i32x4.shl(highHalves(first, second), 8), 16),
  );
}

export function stepLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, phase: u32): u32 {
  for (let plane: u32 = 0; plane < planes; plane++) {
    for (let half: u32 = 0; half < 2; half++) {
      const at = plane * SLOT + half * 8;
      inline.always(
        interleave(
          SCRATCH + plane * SCRATCH_PLANE + half * 64,
          inline.always(wideRows(nw + at, ne + at)),
          inline.always(wideRows(nw + at + 16, ne + at + 16)),
          inline.always(wideRows(sw + at, se + at)),
          inline.always(wideRows(sw + at + 16, se + at + 16)),
        ),
      );
    }
  }
  stepSquare(generations, phase, 0);
  for (let plane: u32 = 0; plane < planes; plane++) {
    const first = inline.always(middleRows(SCRATCH + plane * SCRATCH_PLANE));
    const second = inline.always(middleRows(SCRATCH + plane * SCRATCH_PLANE + 64));
    v128.store(plane * SLOT, lowHalves(first, second), STAGING);
    v128.store(plane * SLOT, highHalves(first, second), STAGING + 16);
  }
  return stagedLeaf();
}

/** The middle leaf of four, with no time passing. */
export function middleLeaf(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  for (let at: u32 = 0; at < planes * SLOT; at += SLOT) {
    v128.store(
      at,
      v128.or(i16x8.shr_u(v128.load(nw + at, 16), 8), i16x8.shl(v128.load(ne + at, 16), 8)),
      STAGING,
    );
    v128.store(
      at,
      v128.or(i16x8.shr_u(v128.load(sw + at), 8), i16x8.shl(v128.load(se + at), 8)),
      STAGING + 16,
    );
  }
  return stagedLeaf();
}
