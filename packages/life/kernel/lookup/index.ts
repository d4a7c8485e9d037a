// The look-up kernel steps rules of two states whose circuit would be large. step.ts has the method. Here the rows of bits
// that ../bridge.ts brings are turned into blocks, and back.
import { MARGIN, SCRATCH, VECTOR_BYTES } from "../scratch";
import { GIVEN, OWNER } from "./layout";
import { ruleNumber } from "./rule";
import { stepBoard } from "./step";
import { takeOver } from "./tables";

export { putVectors, vectorAt } from "../copy";

/** The cells of a row that make one vector of blocks, and their bytes. */
const SPAN: i32 = 32;
const SPAN_BYTES: u32 = 4;
const SQUARE_VECTORS: i32 = 8;

/** See ../area.ts. */
export function stepOwnLane(generations: u32, phase: u32, height: u32, lane: u32): void {
  if (load<u32>(OWNER) !== ruleNumber) takeOver();
  const width = 2 * VECTOR_BYTES;
  // Fewer generations need less of the margin.
  const margin = (generations + 1) & ~1;
  const rows = i32(height / 2 + margin);
  const first = SCRATCH + (MARGIN - margin) * VECTOR_BYTES + lane * sizeof<u64>();
  let occupied: u32 = 0;
  for (let row = 0; row < rows; row++) {
    const upper = first + 2 * row * VECTOR_BYTES;
    const lower = upper + VECTOR_BYTES;
    v128.store(row * width, blocksOf(upper, lower), GIVEN);
    v128.store(row * width, blocksOf(upper + SPAN_BYTES, lower + SPAN_BYTES), GIVEN + VECTOR_BYTES);
    occupied |= u32((load<u64>(upper) | load<u64>(lower)) !== 0) << row;
  }
  const board = stepBoard(generations, phase, width, rows, ctz(occupied), 31 - clz(occupied));
  const shift = generations % 2;
  for (let row = i32(margin / 2 - shift); row < rows - i32(margin / 2); row++) {
    const west = cellsOf(board + row * width);
    const east = cellsOf(board + row * width + VECTOR_BYTES);
    const upper = first + (2 * row + shift - generations) * VECTOR_BYTES;
    store<u64>(upper, (u64(u32(west)) | (east << SPAN)) << shift);
    store<u64>(upper, ((west >> SPAN) | ((east >> SPAN) << SPAN)) << shift, VECTOR_BYTES);
  }
}

/** See ../area.ts. */
export function stepOwnSquare(generations: u32, phase: u32): void {
  if (load<u32>(OWNER) !== ruleNumber) takeOver();
  const rows = SPAN / 2;
  let occupied: u32 = 0;
  for (let row = 0; row < rows; row++) {
    const upper = rowOfSquare(2 * row);
    const lower = upper + VECTOR_BYTES;
    v128.store(row * VECTOR_BYTES, blocksOf(upper, lower), GIVEN);
    occupied |= u32((load<u32>(upper) | load<u32>(lower)) !== 0) << row;
  }
  const board = stepBoard(generations, phase, VECTOR_BYTES, rows, ctz(occupied), 31 - clz(occupied));
  const shift = generations % 2;
  for (let row = i32(generations / 2); row < rows - i32(generations + 1) / 2; row++) {
    const cells = cellsOf(board + row * VECTOR_BYTES);
    store<u32>(rowOfSquare(2 * row + shift), u32(cells) << shift);
    store<u32>(rowOfSquare(2 * row + shift + 1), u32(cells >> SPAN) << shift);
  }
}

/* @inline */ function rowOfSquare(y: u32): u32 {
  return SCRATCH + (y % SQUARE_VECTORS) * VECTOR_BYTES + (y / SQUARE_VECTORS) * SPAN_BYTES;
}

/** Of the 32 cells at each of these addresses. */
/* @inline */ function blocksOf(upper: u32, lower: u32): v128 {
  const lowerHalves = upperHalvesOf(lower);
  return v128.or(upperHalvesOf(upper), i8x16.add(lowerHalves, lowerHalves));
}

/** Each byte is copied to four lanes, of which each keeps two cells. A swizzle finds their place in the block, from either nibble. */
/* @inline */ function upperHalvesOf(row: u32): v128 {
  const bits = v128.load32_zero(row);
  const copies = v128.shuffle<u8>(bits, bits, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
  const pairs = v128.and(copies, i32x4.splat(0xc0300c03));
  const nibbles = v128.and(v128.or(pairs, i16x8.shr_u(pairs, 4)), i8x16.splat(0x0f));
  return i8x16.swizzle(i8x16(0, 0x01, 0x10, 0x11, 0x01, 0, 0, 0, 0x10, 0, 0, 0, 0x11, 0, 0, 0), nibbles);
}

/** The upper row of 16 blocks, and in the high half their lower row. `bitmask` gathers the highest bit of each byte. */
/* @inline */ function cellsOf(address: u32): u64 {
  const west = i16x8.shl(v128.load(address), 6);
  const east = i16x8.shl(v128.load(address), 2);
  const first = v128.shuffle<u8>(west, east, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const second = v128.shuffle<u8>(west, east, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  const upper = u32(
    i8x16.bitmask(i8x16.add(first, first)) | (i8x16.bitmask(i8x16.add(second, second)) << 16),
  );
  const lower = u32(i8x16.bitmask(first) | (i8x16.bitmask(second) << 16));
  return u64(upper) | (u64(lower) << SPAN);
}
