// A node's stack, as a word for each column.
import { BOARDS, POINT, POINT_Y, WORD } from "../layout";
import { GARBAGE_ROWS, MAX_ROWS, NODE, WIDTH } from "./layout";

const FULL_ROW: i32 = (1 << WIDTH) - 1;

/* @inline */ export function columnAt(node: usize, x: i32): u32 {
  return load<u32>(node + WORD * x);
}

/** One above the highest cell of a column, or of several that are joined by "or". */
/* @inline */ export function heightOf(column: u32): i32 {
  return 32 - <i32>clz(column);
}

/* @inline */ export function copyNode(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, NODE - 16), NODE - 16);
}

/** The cells of a row, with bit x for column x. The row's bit of each column is moved to the sign, and the signs are gathered. */
/* @inline */ export function rowAt(node: usize, y: i32): i32 {
  const left = i32x4.bitmask(i32x4.shl(v128.load(node), 31 - y));
  const middle = i32x4.bitmask(i32x4.shl(v128.load(node, 16), 31 - y));
  const right = i32x4.bitmask(i32x4.shl(v128.load(node, 32), 31 - y));
  return (left | (middle << 4) | (right << 8)) & FULL_ROW;
}

/** Walls and floor count as filled. */
/* @inline */ export function isFilled(node: usize, x: i32, y: i32): bool {
  return x < 0 || x >= WIDTH || y < 0 || ((columnAt(node, x) >> y) & 1) !== 0;
}

/** The rows that hold any cell. */
/* @inline */ export function usedRows(node: usize): u32 {
  let rows: u32 = 0;
  for (let x = 0; x < WIDTH; x++) rows |= columnAt(node, x);
  return rows;
}

/** Writes the stack as the rows that the search for resting places reads, on `buried` full ones. Returns their height. */
export function writeRows(node: usize, buried: i32): i32 {
  const height = buried + heightOf(usedRows(node));
  for (let y = 0; y < buried; y++) store<u16>(BOARDS + 2 * y, FULL_ROW);
  for (let y = buried; y < height; y++) store<u16>(BOARDS + 2 * y, <u16>rowAt(node, y - buried));
  for (let y = height; y < MAX_ROWS; y++) store<u16>(BOARDS + 2 * y, 0);
  return height;
}

/** Adds a shape's cells, and returns the rows that are then full. */
/* @inline */ export function addCells(node: usize, shape: usize, column: i32, row: i32): u32 {
  for (let cell = shape; cell < shape + 4 * POINT; cell += POINT) {
    const at = node + WORD * (column + load<i32>(cell));
    store<u32>(at, load<u32>(at) | ((<u32>1) << (row + load<i32>(cell, POINT_Y))));
  }
  let full = columnAt(node, 0);
  for (let x = 1; x < WIDTH && full; x++) full &= columnAt(node, x);
  return full;
}

/** The mask of garbage rows lies after the last column, and loses the rows as they do. */
export function removeRows(node: usize, rows: u32): void {
  while (rows) {
    const below = ((<u32>1) << (heightOf(rows) - 1)) - 1;
    for (let at = node; at <= node + GARBAGE_ROWS; at += WORD) {
      const column = load<u32>(at);
      store<u32>(at, (column & below) | ((column >> 1) & ~below));
    }
    rows &= below;
  }
}
