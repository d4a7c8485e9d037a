// The stones, kept four times: by rows, columns and both kinds of diagonal. A line has two bits a cell and walls at both
// ends, so that one load of 64 bits gives all the cells whose shapes a stone can change, and all that those depend on.
import { LINE_BYTES, LINES, LINES_A_DIRECTION, PLACES } from "./layout";
import { MAX_REACH, reach, SHAPE_BITS, SHAPE_MASK, shapesIn, WALL } from "./shapes";

const CELLS_A_BYTE: i32 = 4;
/** The walls before a line's first cell. */
const MARGIN: i32 = 2 * MAX_REACH;

export let width: i32 = 0;
export let cellCount: i32 = 0;

export function clearLines(columns: i32, rows: i32): void {
  width = columns;
  cellCount = columns * rows;
  memory.fill(LINES, 0xff, 4 * LINES_A_DIRECTION * LINE_BYTES);
  for (let cell = 0; cell < cellCount; cell++) {
    const x = cell % width;
    const y = cell / width;
    setPlace(cell, 0, y, x);
    setPlace(cell, 1, x + y, y);
    setPlace(cell, 2, x, y);
    setPlace(cell, 3, x - y + rows, y);
    toggle(cell, WALL);
  }
}

/** A place says where in LINES, counted in cells, a load around the cell begins: MARGIN cells before the cell itself. */
function setPlace(cell: i32, direction: i32, line: i32, index: i32): void {
  const first = (direction * LINES_A_DIRECTION + line) * LINE_BYTES * CELLS_A_BYTE;
  store<u16>(2 * (4 * cell + direction), first + index, PLACES);
}

/** From a cell to the next: right, down and left, down, or down and right. */
/* @inline */ export function stepAlong(direction: i32): i32 {
  return direction === 0 ? 1 : width + direction - 2;
}

/** The cells from twice `reach` behind a cell to as far ahead, after flipping these of its bits. */
/* @inline */ export function toggleAlong(cell: i32, direction: i32, bits: i32): u64 {
  const place = <u32>load<u16>(2 * (4 * cell + direction), PLACES);
  const byte = place / CELLS_A_BYTE;
  const shift = <u64>(2 * (place % CELLS_A_BYTE));
  const cells = load<u64>(byte, LINES) ^ ((<u64>bits) << (shift + 2 * MARGIN));
  store<u64>(byte, cells, LINES);
  return cells >> (shift + 2 * (MARGIN - 2 * reach));
}

/** Puts a stone down, or lifts it. */
/* @inline */ export function toggle(cell: i32, bits: i32): void {
  toggleAlong(cell, 0, bits);
  toggleAlong(cell, 1, bits);
  toggleAlong(cell, 2, bits);
  toggleAlong(cell, 3, bits);
}

/** Of what `toggleAlong` gives, the empty cells within reach: bit 2 * n for the cell that is n - reach steps ahead. */
/* @inline */ export function emptyCellsIn(line: u64): u32 {
  const LOW_BITS: u32 = 0x55555555;
  const withinReach = LOW_BITS & ((1 << (4 * reach + 2)) - 1);
  return (<u32>(~(line | (line >> 1)) >> (2 * reach))) & withinReach;
}

/* @inline */ export function behindMask(): u32 {
  return (1 << (2 * reach)) - 1;
}

/** Moves a byte of LINE_SHAPES to where a cell's SHAPES have the first direction: X at bit 0, and O at bit 16. */
/* @inline */ export function spread(both: u32): u32 {
  return (both & SHAPE_MASK) | ((both >> SHAPE_BITS) << 16);
}

/** A cell's SHAPES, worked out from the lines. */
export function readShapes(cell: i32): u32 {
  let shapes: u32 = 0;
  for (let direction = 0; direction < 4; direction++) {
    const stretch = <u32>(toggleAlong(cell, direction, 0) >> (2 * reach));
    shapes |=
      spread(shapesIn(stretch, behindMask(), behindMask() << (2 * reach))) << (SHAPE_BITS * direction);
  }
  return shapes;
}
