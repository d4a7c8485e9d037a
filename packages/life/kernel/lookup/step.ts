// Steps a board by looking up each 4x4 cells, which gives the 2x2 in their middle. So the blocks of odd generations lie a
// cell further down and right than the others. The table is that of QuickLife; source: gollybase/liferules.cpp of Golly.
//
// A look-up is needed only where the stacks differ from those of two generations ago: elsewhere its answer is still on the
// board. At first those boards are empty. So empty space is never looked up, and nor, after two generations, is anything of
// period 1 or 2. layout.ts draws the boards.
import { VECTOR_BYTES } from "../scratch";
import { CHANGES, EVEN, GIVEN, ODD, STACKS_FOR_EVEN, STACKS_FOR_ODD, TABLE, TABLES } from "./layout";
import { phases } from "./rule";

/** So many stacks are looked up together. The last look-up also reads the stack after them. */
const GROUP: u32 = 8;
const FIRST_GROUP_READS: u32 = 0x01ff;
const SECOND_GROUP_READS: u32 = 0x1ff00;
const CHANGE_BYTES: u32 = 2;

/**
 * Steps GIVEN, which has so many rows of `width` blocks, and has cells only from the row `top` to the row `bottom`. Returns the
 * board with the result. With each generation, one more cell on every side of it is wrong.
 */
export function stepBoard(generations: i32, phase: u32, width: i32, rows: i32, top: i32, bottom: i32): u32 {
  const zero = i8x16.splat(0);
  for (let at = 0; at <= rows * width; at += VECTOR_BYTES) {
    v128.store(at, zero, ODD);
    v128.store(at, zero, EVEN);
    v128.store(at, zero, STACKS_FOR_ODD);
    v128.store(at, zero, STACKS_FOR_EVEN);
  }
  for (let made = 0; made < generations; made++) {
    // What can be right shrinks, and what can be alive grows, by a row at each end for every two generations.
    const start = max(made / 2, top - 1 - (made + 1) / 2) * width;
    const end = (min(rows - 2 - (made + 1) / 2, bottom + made / 2) + 1) * width;
    const table = TABLES + ((phase + made) & (phases - 1)) * TABLE;
    const isOdd = made % 2 === 0;
    const previous = isOdd ? EVEN : ODD;
    const source = made ? previous : GIVEN;
    const stacks = isOdd ? STACKS_FOR_ODD : STACKS_FOR_EVEN;
    lookUp(listChanges(source, stacks, width, start, end), stacks, table, isOdd ? ODD : EVEN + width + 1);
  }
  return generations % 2 ? ODD : EVEN;
}

/** Stacks the blocks from `start` up to `end`. Returns the end of the list. It is made without branches, which would be mispredicted. */
/* @inline */ function listChanges(source: u32, stacks: u32, width: i32, start: i32, end: i32): u32 {
  let list = CHANGES;
  let changed: u32 = 0;
  for (let at = end - i32(VECTOR_BYTES); at >= start; at -= VECTOR_BYTES) {
    const stacked = v128.or(v128.load(source + at), i16x8.shl(v128.load(source + at + width), 2));
    // A bit for each of these stacks, and above them those of the stacks that follow.
    changed = (changed << VECTOR_BYTES) | i8x16.bitmask(i8x16.ne(stacked, v128.load(stacks + at)));
    v128.store(stacks + at, stacked);
    store<u16>(list, at + GROUP);
    list += u32((changed & SECOND_GROUP_READS) !== 0) * CHANGE_BYTES;
    store<u16>(list, at);
    list += u32((changed & FIRST_GROUP_READS) !== 0) * CHANGE_BYTES;
  }
  return list;
}

/* @inline */ function lookUp(endOfList: u32, stacks: u32, table: u32, board: u32): void {
  for (let change = CHANGES; change < endOfList; change += CHANGE_BYTES) {
    const source = stacks + load<u16>(change);
    const target = board + load<u16>(change);
    store<u8>(target, load<u8>(table + load<u16>(source)));
    store<u8>(target, load<u8>(table + load<u16>(source, 1)), 1);
    store<u8>(target, load<u8>(table + load<u16>(source, 2)), 2);
    store<u8>(target, load<u8>(table + load<u16>(source, 3)), 3);
    store<u8>(target, load<u8>(table + load<u16>(source, 4)), 4);
    store<u8>(target, load<u8>(table + load<u16>(source, 5)), 5);
    store<u8>(target, load<u8>(table + load<u16>(source, 6)), 6);
    store<u8>(target, load<u8>(table + load<u16>(source, 7)), 7);
  }
}
