// Summed-area tables along any direction. Table 0 begins as each cell's weight. A running sum then adds to each entry the one
// that lies a step before it, so that the cells on a line are the difference of two entries. The sums overflow, but a count that
// fits its lanes still comes out right. Golly's gollybase/ltlalgo.cpp counts squares and diamonds in this way.
//
// `Count` is the type of an entry: u8, u16 or u32.
import { VECTOR_BYTES } from "../scratch";
import { IS_SQUARE, STATE_WEIGHTS, SUM_BYTES, SUMS, WORD } from "./layout";
import { endOfCells, size, startOfCells, stride } from "./window";

/** A running sum of table 0, into that table or another. */
/* @unmanaged */ class Sum {
  target: u32;
  dx: i32;
  dy: i32;
}

/* @inline */ export function tableAt<Count>(window: usize, table: u32): usize {
  return window + (size + VECTOR_BYTES) * (1 + table * sizeof<Count>());
}

export function fillTables<Count>(window: usize): void {
  if (load<u32>(IS_SQUARE)) {
    sumSquares<Count>(window, tableAt<Count>(window, 0));
    return;
  }
  const skipped = startOfCells * sizeof<Count>();
  const bytes = size * sizeof<Count>();
  const source = tableAt<Count>(window, 0);
  weigh<Count>(window, source);
  for (let address = load<u32>(SUMS); address < load<u32>(SUMS, WORD); address += SUM_BYTES) {
    const sum = changetype<Sum>(address);
    const target = tableAt<Count>(window, sum.target);
    const step = (sum.dy * stride + sum.dx) * sizeof<Count>();
    if (source !== target) memory.fill(target, 0, skipped);
    if (sum.dy) sumDownward<Count>(source + skipped, target + skipped, bytes - skipped, step);
    else if (sum.dx === 1)
      sumAlongRows<Count>(source + skipped, target + skipped, bytes - skipped, sizeof<Count>());
    else sumAlongRows<Count>(source + skipped, target + skipped, bytes - skipped, 2 * sizeof<Count>());
  }
}

/** The commonest table, that of the live cells along both axes, in one pass. Within a vector, the sum along the row fits a byte. */
function sumSquares<Count>(window: usize, table: usize): void {
  const zero = i8x16.splat(0);
  const one = i8x16.splat(1);
  const above = table - stride * sizeof<Count>();
  const end = size;
  let carry = zero;
  memory.fill(table, 0, startOfCells * sizeof<Count>());
  for (let index = startOfCells; index < end; index += VECTOR_BYTES) {
    let sums = v128.and(i8x16.eq(v128.load(window + index), one), one);
    sums = i64x2.add(sums, i64x2.shl(sums, 8));
    sums = i64x2.add(sums, i64x2.shl(sums, 16));
    sums = i64x2.add(sums, i64x2.shl(sums, 32));
    sums = i8x16.add(sums, v128.shuffle<u64>(zero, endsOfHalves(sums, 1), 0, 2));
    const at = index * sizeof<Count>();
    addVector<Count>(table + at, above + at, widened<Count>(sums, 0), carry);
    if (sizeof<Count>() > 1)
      addVector<Count>(table + at + 16, above + at + 16, widened<Count>(sums, 1), carry);
    if (sizeof<Count>() > 2)
      addVector<Count>(table + at + 32, above + at + 32, widened<Count>(sums, 2), carry);
    if (sizeof<Count>() > 2)
      addVector<Count>(table + at + 48, above + at + 48, widened<Count>(sums, 3), carry);
    carry = v128.add<Count>(carry, v128.splat<Count>(i8x16.extract_lane_u(sums, 15) as Count));
  }
}

/* @inline */ function addVector<Count>(target: usize, above: usize, sums: v128, carry: v128): void {
  v128.store(target, v128.add<Count>(v128.add<Count>(sums, carry), v128.load(above)));
}

function weigh<Count>(window: usize, table: usize): void {
  const first = load<u32>(STATE_WEIGHTS);
  const pages = load<u32>(STATE_WEIGHTS, WORD) - first;
  const firstPage = v128.load(first);
  const end = endOfCells;
  memory.fill(table, 0, startOfCells * sizeof<Count>());
  memory.fill(table + end * sizeof<Count>(), 0, (size - end) * sizeof<Count>());
  for (let index = startOfCells; index < end; index += VECTOR_BYTES) {
    const states = v128.load(window + index);
    // A swizzle looks up 16 states at a time, and gives 0 for all others.
    let weights = i8x16.swizzle(firstPage, states);
    for (let page = VECTOR_BYTES; page < pages; page += VECTOR_BYTES)
      weights = v128.or(
        weights,
        i8x16.swizzle(v128.load(first + page), i8x16.sub(states, i8x16.splat(i8(page)))),
      );
    const target = table + index * sizeof<Count>();
    v128.store(target, widened<Count>(weights, 0));
    if (sizeof<Count>() > 1) v128.store(target, widened<Count>(weights, 1), 16);
    if (sizeof<Count>() > 2) v128.store(target, widened<Count>(weights, 2), 32);
    if (sizeof<Count>() > 2) v128.store(target, widened<Count>(weights, 3), 48);
  }
}

/** Sixteen signed bytes fill one, two or four vectors of counts. This is the one with that number. */
/* @inline */ function widened<Count>(bytes: v128, part: u32): v128 {
  if (sizeof<Count>() === 1) return bytes;
  const half =
    part < sizeof<Count>() / 2 ? i16x8.extend_low_i8x16_s(bytes) : i16x8.extend_high_i8x16_s(bytes);
  if (sizeof<Count>() === 2) return half;
  return part % 2 ? i32x4.extend_high_i16x8_s(half) : i32x4.extend_low_i16x8_s(half);
}

function sumDownward<Count>(source: usize, target: usize, bytes: u32, step: u32): void {
  const before = target - step;
  for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES)
    v128.store(target + at, v128.add<Count>(v128.load(source + at), v128.load(before + at)));
}

/** A prefix sum in each half of a vector, by doubling. The upper half then adds the end of the lower, and both the carry. */
/* @inline */ function sumAlongRows<Count>(source: usize, target: usize, bytes: u32, step: u32): void {
  const zero = i8x16.splat(0);
  let carry = zero;
  for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES) {
    let sums = v128.load(source + at);
    if (step <= 1) sums = v128.add<Count>(sums, i64x2.shl(sums, 8));
    if (step <= 2) sums = v128.add<Count>(sums, i64x2.shl(sums, 16));
    if (step <= 4) sums = v128.add<Count>(sums, i64x2.shl(sums, 32));
    const ends = endsOfHalves(sums, step);
    const lowerEnd = v128.shuffle<u64>(zero, ends, 0, 2);
    v128.store(target + at, v128.add<Count>(v128.add<Count>(sums, lowerEnd), carry));
    carry = v128.add<Count>(carry, v128.add<Count>(ends, v128.shuffle<u64>(ends, ends, 1, 0)));
  }
}

/** Each half of the vector, filled with its own last `step` bytes. */
/* @inline */ function endsOfHalves(sums: v128, step: u32): v128 {
  if (step === 1) return i8x16.swizzle(sums, i8x16(7, 7, 7, 7, 7, 7, 7, 7, 15, 15, 15, 15, 15, 15, 15, 15));
  if (step === 2) return v128.shuffle<u16>(sums, sums, 3, 3, 3, 3, 7, 7, 7, 7);
  if (step === 4) return v128.shuffle<u32>(sums, sums, 1, 1, 3, 3);
  return sums;
}
