// The loops of rule.ts, for a rule that is stepped by the states kernel or the look-up kernel. Those keep large tables, so
// each has a memory of its own. A module can reach only one memory, so the scratch area goes across in the arguments of calls.
import { putVectors, stepOwnLane, stepOwnSquare, vectorAt } from "./area";
import { planes } from "./rule";
import { MARGIN, SCRATCH, SCRATCH_PLANE, VECTOR_BYTES } from "./scratch";

const SQUARE_VECTORS: u32 = 8;

/** The first vectors of each plane, a multiple of four. Returns their OR. */
function send(count: u32, offset: u32): v128 {
  let any = i64x2.splat(0);
  for (let plane = SCRATCH; plane < SCRATCH + planes * SCRATCH_PLANE; plane += SCRATCH_PLANE) {
    for (let at = plane; at < plane + count * VECTOR_BYTES; at += 4 * VECTOR_BYTES) {
      const first = v128.load(at + offset);
      const second = v128.load(at + offset, VECTOR_BYTES);
      const third = v128.load(at + offset, 2 * VECTOR_BYTES);
      const fourth = v128.load(at + offset, 3 * VECTOR_BYTES);
      any = v128.or(any, v128.or(v128.or(first, second), v128.or(third, fourth)));
      putVectors(at, first, second, third, fourth);
    }
  }
  return any;
}

function fetch(first: u32, count: u32, offset: u32): void {
  for (let plane: u32 = 0; plane < planes; plane++) {
    const start = SCRATCH + plane * SCRATCH_PLANE + first * VECTOR_BYTES;
    for (let at = start; at < start + count * VECTOR_BYTES; at += VECTOR_BYTES)
      v128.store(at + offset, vectorAt(at));
  }
}

export function stepBlocks(generations: u32, phase: u32, offset: u32, height: u32): void {
  const any = send(height + 2 * MARGIN, offset);
  if (i64x2.extract_lane(any, 0)) stepOwnLane(generations, phase, height, 0);
  if (i64x2.extract_lane(any, 1)) stepOwnLane(generations, phase, height, 1);
  fetch(MARGIN - generations, height, offset);
}

export function stepSquare(generations: u32, phase: u32, offset: u32): void {
  if (!v128.any_true(send(SQUARE_VECTORS, offset))) return;
  stepOwnSquare(generations, phase);
  fetch(0, SQUARE_VECTORS, offset);
}
