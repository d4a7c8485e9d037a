// A job's window: the cells that it can see, gathered into one array, row after row. Its tables have the same shape.
//
//   rows above the first cell     empty, as far up as the taps read
//   rows of cells                 each is followed by enough empty columns that a tap which runs off its end meets no cell
//   rows below the last cell      as far down as the taps read
import { VECTOR_BYTES } from "../scratch";
import { AREA, COUNT_BYTES, GENERATION, RANGE, SEEN, TABLE_COUNT, TAP_MARGIN } from "./layout";
import { Box, firstBytes, greater, inWholeVectors, Job, lesser, Source } from "./records";

/** A running sum along a diagonal reads the row above from one column on, and that vector must be whole already. */
const MIN_STRIDE: u32 = 2 * VECTOR_BYTES;

export let stride: u32 = 0;
/** In cells: the window's size, and the part of it from the first row of cells to the last. */
export let size: u32 = 0;
export let startOfCells: u32 = 0;
export let endOfCells: u32 = 0;
let left: f64 = 0;
let top: f64 = 0;

/** Shapes the window for the area of a job, which lies on the desk. Returns its bytes, with those of its tables. */
export function shapeWindow(job: Job, desk: usize): f64 {
  const area = changetype<Box>(desk + AREA);
  const range = f64(load<u32>(RANGE));
  const seen = changetype<Box>(desk + SEEN);
  seen.set(job.left, job.top, job.right, job.bottom);
  seen.cut(area.left - range, area.top - range, area.right + range, area.bottom + range);
  if (seen.isEmpty) seen.set(area.left, area.top, area.left, area.top);
  left = area.left - range;
  // One more row is for the taps that lie left of the first column, and one for a vector that runs past the last.
  top = area.top - range - f64(TAP_MARGIN + 1);
  stride = max(MIN_STRIDE, inWholeVectors(u32(greater(area.right + range - seen.left, seen.right - left))));
  size = (u32(area.bottom + range - top) + 2) * stride;
  startOfCells = u32(seen.top - top) * stride;
  endOfCells = (u32(seen.bottom - top) + 1) * stride;
  return f64(size + VECTOR_BYTES) * f64(1 + load<u32>(TABLE_COUNT) * load<u32>(COUNT_BYTES));
}

/* @inline */ export function indexOf(x: f64, y: f64): u32 {
  return u32(y - top) * stride + u32(x - left);
}

/** Copies the states of the job's sources into a window at this address. */
export function gather(job: Job, desk: usize, window: usize): void {
  const seen = changetype<Box>(desk + SEEN);
  memory.fill(window, 0, size);
  for (let next = job.sources; next; next = changetype<Source>(next).next) {
    const source = changetype<Source>(next);
    const patch = source.patch;
    const x = greater(patch.left + source.dx, seen.left);
    const y = greater(patch.top + source.dy, seen.top);
    const width = i32(lesser(patch.right + source.dx, seen.right) - x);
    const height = i32(lesser(patch.bottom + source.dy, seen.bottom) - y);
    if (width <= 0 || height <= 0) continue;
    const skipped = u32(y - source.dy - patch.top) * patch.stride + u32(x - source.dx - patch.left);
    copyRows(
      load<u32>(GENERATION) + patch.cells + skipped,
      patch.stride,
      window + indexOf(x, y),
      width,
      height,
    );
  }
}

function copyRows(from: usize, fromStride: u32, to: usize, width: u32, height: u32): void {
  const last = inWholeVectors(width) - VECTOR_BYTES;
  const isInside = firstBytes(width - last);
  for (let row: u32 = 0; row < height; row++) {
    const source = from + row * fromStride;
    const target = to + row * stride;
    for (let x: u32 = 0; x < last; x += VECTOR_BYTES) v128.store(target + x, v128.load(source + x));
    v128.store(target + last, v128.bitselect(v128.load(source + last), v128.load(target + last), isInside));
  }
}
