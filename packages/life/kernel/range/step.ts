// One generation of one job's area.
import { VECTOR_BYTES } from "../scratch";
import { countOfSquare, isInInterval, meetsRule, PLACED_TAP, placeTaps } from "./counts";
import {
  AREA,
  COLUMNS,
  COUNTS,
  GRID,
  IS_SIMPLE,
  IS_TRIANGULAR,
  LIST,
  PHASE,
  PLACED_TAPS,
  STATES,
  WORD,
} from "./layout";
import { Box, firstBytes, inWholeVectors, Job, Patch } from "./records";
import { fillTables } from "./tables";
import { gather, indexOf, stride } from "./window";

/**
 * Writes the area's next states from the address `cells` on, and returns how many are not empty. The patch gets their edges, and
 * their place counted from that address. The window must have been shaped for the job.
 */
export function stepArea<Count>(job: Job, desk: usize, window: usize, patch: Patch, cells: usize): u32 {
  gather(job, desk, window);
  fillTables<Count>(window);
  placeTaps<Count>(desk, window);
  const counts = COUNTS + load<u32>(PHASE) * 2 * LIST;
  const population = load<u32>(IS_SIMPLE)
    ? applyRule<Count>(desk, counts, window, patch, cells, true)
    : applyRule<Count>(desk, counts, window, patch, cells, false);
  if (population) findColumns(desk, patch);
  return population;
}

/** It is compiled twice. A simple rule has four taps and one interval each for birth and survival, which then stay in registers. */
/* @inline */ function applyRule<Count>(
  desk: usize,
  counts: u32,
  window: usize,
  patch: Patch,
  cells: usize,
  isSimple: bool,
): u32 {
  const area = changetype<Box>(desk + AREA);
  const zero = i8x16.splat(0);
  const one = i8x16.splat(1);
  const lastState = i8x16.splat(i8(load<u32>(STATES) - 1));
  const hasDying = load<u32>(STATES) > 2;
  const isTriangular = load<u32>(IS_TRIANGULAR);
  const tapLists = u32(desk) + PLACED_TAPS;
  const taps = load<u32>(tapLists);
  const firstAdded = load<u32>(taps);
  const firstTaken = load<u32>(taps, PLACED_TAP);
  const secondAdded = load<u32>(taps, 2 * PLACED_TAP);
  const secondTaken = load<u32>(taps, 3 * PLACED_TAP);
  const leastForBirth = v128.load_splat<Count>(load<u32>(counts));
  const spreadOfBirth = v128.load_splat<Count>(load<u32>(counts), WORD);
  const leastToSurvive = v128.load_splat<Count>(load<u32>(counts, LIST));
  const spreadOfSurvival = v128.load_splat<Count>(load<u32>(counts, LIST), WORD);
  const height = area.height;
  const rowBytes = inWholeVectors(area.width);
  const isInsideAtEnd = firstBytes(area.width + VECTOR_BYTES - rowBytes);
  const corner = indexOf(area.left, area.top);
  const parity = isSimple ? 0 : parityOf(area);
  for (let x: u32 = 0; x < rowBytes; x += VECTOR_BYTES) v128.store(desk + x, zero, COLUMNS);
  let populations = zero;
  let top = height;
  let bottom: u32 = 0;
  for (let y: u32 = 0; y < height; y++) {
    const first = corner + y * stride;
    const target = cells + y * rowBytes;
    // A byte for each lane, which is enough for the widest row.
    let occupied = zero;
    for (let x: u32 = 0; x < rowBytes; x += VECTOR_BYTES) {
      const states = v128.load(window + first + x);
      const isAlive = i8x16.eq(states, one);
      const isEmpty = i8x16.eq(states, zero);
      let isMet: v128;
      if (isSimple) {
        const at = (first + x) * sizeof<Count>();
        const a = countOfSquare<Count>(firstAdded, firstTaken, secondAdded, secondTaken, at);
        const b =
          sizeof<Count>() > 1
            ? countOfSquare<Count>(firstAdded, firstTaken, secondAdded, secondTaken, at + 16)
            : a;
        const c =
          sizeof<Count>() > 2
            ? countOfSquare<Count>(firstAdded, firstTaken, secondAdded, secondTaken, at + 32)
            : a;
        const d =
          sizeof<Count>() > 2
            ? countOfSquare<Count>(firstAdded, firstTaken, secondAdded, secondTaken, at + 48)
            : a;
        const isBorn = v128.and(isEmpty, isInInterval<Count>(a, b, c, d, leastForBirth, spreadOfBirth));
        isMet = v128.or(
          isBorn,
          v128.and(isAlive, isInInterval<Count>(a, b, c, d, leastToSurvive, spreadOfSurvival)),
        );
      } else {
        isMet = meetsRule<Count>(first + x, tapLists, counts, isAlive);
        if (isTriangular) {
          const isEven = i16x8.splat((parity + y) % 2 ? -0x100 : 0xff);
          isMet = v128.bitselect(
            isMet,
            meetsRule<Count>(first + x, tapLists + 2 * LIST, counts, isAlive),
            isEven,
          );
        }
        isMet = v128.and(isMet, v128.or(isEmpty, isAlive));
      }
      let next = v128.and(isMet, one);
      if (hasDying) {
        const goesToZero = v128.or(isEmpty, i8x16.eq(states, lastState));
        next = v128.or(next, v128.andnot(i8x16.add(states, one), v128.or(isMet, goesToZero)));
      }
      if (x + VECTOR_BYTES === rowBytes) next = v128.and(next, isInsideAtEnd);
      v128.store(target + x, next);
      v128.store(desk + x, v128.or(v128.load(desk + x, COLUMNS), next), COLUMNS);
      occupied = i8x16.add(occupied, i8x16.min_u(next, one));
    }
    if (!v128.any_true(occupied)) continue;
    populations = i32x4.add(
      populations,
      i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(occupied)),
    );
    top = min(top, y);
    bottom = y + 1;
  }
  patch.top = area.top + f64(top);
  patch.bottom = area.top + f64(bottom);
  patch.cells = top * rowBytes;
  patch.stride = rowBytes;
  const halves = i32x4.add(populations, v128.shuffle<u64>(populations, populations, 1, 0));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Gives the patch its left and right edges. It must have a cell. */
function findColumns(desk: usize, patch: Patch): void {
  const area = changetype<Box>(desk + AREA);
  let first: u32 = 0;
  let last = patch.stride - VECTOR_BYTES;
  while (!occupiedAt(desk, first)) first += VECTOR_BYTES;
  while (!occupiedAt(desk, last)) last -= VECTOR_BYTES;
  const left = first + ctz(occupiedAt(desk, first));
  patch.left = area.left + f64(left);
  patch.right = area.left + f64(last + 32 - clz(occupiedAt(desk, last)));
  patch.cells += left;
}

/** A bit for each of 16 columns that has a cell. */
/* @inline */ function occupiedAt(desk: usize, column: u32): u32 {
  return i8x16.bitmask(i8x16.ne(v128.load(desk + column, COLUMNS), i8x16.splat(0)));
}

/** Of x + y at the area's corner. As in Golly, a bounded grid's triangles are counted from its own corner. */
function parityOf(area: Box): u32 {
  const grid = changetype<Box>(GRID);
  return u32(i64(area.left + area.top - (isFinite(grid.left) ? grid.left + grid.top : 0))) % 2;
}
