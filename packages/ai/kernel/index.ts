// An n-tuple network with a small hidden layer. A tuple is a few cells of the board. Their values, read as the digits of a
// number, pick a row of weights from the tuple's table. The rows of all tuples are added up, each of the eight sums passes
// a leaky ReLU, and the head of the player whose turn it is weighs them into values. layout.ts draws the memory.
// For plain n-tuple networks with shared tables, see the framework TDL2048-Demo.
import {
  BIASES,
  CELL_VALUES,
  DIGITS,
  ERRORS,
  FIRST_LINKS,
  GRID,
  HEADS,
  LANES,
  LEAK,
  LINK_BYTES,
  MAX_PLAYERS,
  ROW_BYTES,
  ROWS,
  SEEN,
  SUM,
  UNITS,
  UPDATES,
  VALUES,
  WEIGHTS,
  WORD,
} from "./layout";

const VECTOR: usize = 16;
/** A row's rate falls with the square root of its updates once they pass `SETTLING`, down to `LEAST_RATE` of its first. */
const SETTLING: f32 = 3000;
const LEAST_RATE: f32 = 0.05;
// Relative to the rate of all rows together. Heads and biases are trained on every position, so they take small steps.
const HEAD_RATE: f32 = 0.002;
const BIAS_RATE: f32 = 0.002;
/** How much a new row's lanes differ at random, relative to its first step. Without that, all lanes would learn the same. */
const JITTER: f32 = 1;
const TINY: f32 = 1e-12;

let cellCount: usize = 0;
let rowsEnd: usize = 0;
let outputs: usize = 0;
/** With more changed cells than this, adding up all rows is quicker than replacing some. */
let fewChanges: i32 = 0;
/** SUM must be added up anew. */
let isStale = true;

export function setUp(cells: usize, tuples: usize, outputCount: usize, changes: i32): void {
  cellCount = cells;
  rowsEnd = ROWS + WORD * tuples;
  outputs = outputCount;
  fewChanges = changes;
}

/** Call it when weights have been written, and to clear the rounding errors that replacing rows has left. */
export function forgetSum(): void {
  isStale = true;
}

/** Writes the VALUES of GRID. */
export function evaluate(turn: usize): void {
  if (isStale || changedCells() > fewChanges) {
    followGrid(false);
    addAllRows();
    isStale = false;
  } else {
    followGrid(true);
  }
  const biases = BIASES + turn * ROW_BYTES;
  const low = f32x4.add(v128.load(SUM), v128.load(biases));
  const high = f32x4.add(v128.load(SUM, VECTOR), v128.load(biases, VECTOR));
  v128.store(UNITS, low);
  v128.store(UNITS, high, VECTOR);
  for (let output: usize = 0; output < outputs; output++)
    store<f32>(VALUES + WORD * output, dot(leakyRelu(low), leakyRelu(high), headOf(turn, output)));
}

/**
 * One step of gradient descent on the position that was evaluated last. ERRORS holds how much each value should rise. Steps
 * are normalized, so that a `rate` of 1 removes about the whole error, whatever the scale of the values.
 */
export function train(turn: usize, rate: f32): void {
  const low = v128.load(UNITS);
  const high = v128.load(UNITS, VECTOR);
  const unitsSquared = dot(low, high, UNITS);
  let stepLow = f32x4.splat(0);
  let stepHigh = f32x4.splat(0);
  for (let output: usize = 0; output < outputs; output++) {
    const head = headOf(turn, output);
    const headLow = v128.load(head);
    const headHigh = v128.load(head, VECTOR);
    const error = load<f32>(ERRORS + WORD * output);
    const pull = f32x4.splat((rate * error) / (dot(headLow, headHigh, head) + TINY));
    stepLow = f32x4.add(stepLow, f32x4.mul(pull, f32x4.mul(headLow, slopeAt(low))));
    stepHigh = f32x4.add(stepHigh, f32x4.mul(pull, f32x4.mul(headHigh, slopeAt(high))));
    addTo(
      head,
      leakyRelu(low),
      leakyRelu(high),
      (HEAD_RATE * rate * error) / (unitsSquared + error * error + TINY),
    );
  }
  addTo(BIASES + turn * ROW_BYTES, stepLow, stepHigh, BIAS_RATE);
  const share = <f32>WORD / <f32>(rowsEnd - ROWS);
  for (let tuple = ROWS; tuple < rowsEnd; tuple += WORD) {
    const row = load<usize>(tuple);
    const counter = UPDATES + (row - WEIGHTS) / LANES;
    const updates = load<f32>(counter);
    store<f32>(counter, updates + 1);
    if (updates === 0) addTo(row, jittered(stepLow, row), jittered(stepHigh, row + VECTOR), JITTER * share);
    addTo(row, stepLow, stepHigh, share * max(LEAST_RATE, sqrt(SETTLING / (SETTLING + updates))));
  }
  isStale = true;
}

/** A bit for each of the 16 cells from `first` on that differs from what was seen last. */
/* @inline */ function changesFrom(first: usize): i32 {
  return i8x16.bitmask(i8x16.ne(v128.load(first, GRID), v128.load(first, SEEN)));
}

function changedCells(): i32 {
  let count = 0;
  for (let first: usize = 0; first < cellCount; first += VECTOR) count += popcnt(changesFrom(first));
  return count;
}

/** Moves the rows of the tuples whose cells have changed. */
/* @inline */ function followGrid(keepsSum: bool): void {
  let low = v128.load(SUM);
  let high = v128.load(SUM, VECTOR);
  for (let first: usize = 0; first < cellCount; first += VECTOR) {
    for (let changes = changesFrom(first); changes; changes &= changes - 1) {
      const cell = first + ctz(changes);
      const value = load<u8>(cell, GRID);
      const digits = DIGITS + cell * CELL_VALUES;
      const rise = <i32>load<u8>(digits + value) - <i32>load<u8>(digits + load<u8>(cell, SEEN));
      store<u8>(cell, value, SEEN);
      const end = load<usize>(WORD * cell, FIRST_LINKS + WORD);
      for (let link = load<usize>(WORD * cell, FIRST_LINKS); link < end; link += LINK_BYTES) {
        const tuple = load<usize>(link);
        const before = load<usize>(tuple);
        const after = before + rise * load<i32>(link, WORD);
        store<usize>(tuple, after);
        if (!keepsSum) continue;
        low = f32x4.add(low, f32x4.sub(v128.load(after), v128.load(before)));
        high = f32x4.add(high, f32x4.sub(v128.load(after, VECTOR), v128.load(before, VECTOR)));
      }
    }
  }
  v128.store(SUM, low);
  v128.store(SUM, high, VECTOR);
}

function addAllRows(): void {
  const end = rowsEnd;
  let low = f32x4.splat(0);
  let high = f32x4.splat(0);
  for (let tuple = ROWS; tuple < end; tuple += WORD) {
    const row = load<usize>(tuple);
    low = f32x4.add(low, v128.load(row));
    high = f32x4.add(high, v128.load(row, VECTOR));
  }
  v128.store(SUM, low);
  v128.store(SUM, high, VECTOR);
}

/* @inline */ function headOf(turn: usize, output: usize): usize {
  return HEADS + (turn * MAX_PLAYERS + output) * ROW_BYTES;
}

/* @inline */ function leakyRelu(units: v128): v128 {
  return f32x4.pmax(units, f32x4.mul(units, f32x4.splat(<f32>LEAK)));
}

/* @inline */ function slopeAt(units: v128): v128 {
  return v128.bitselect(f32x4.splat(1), f32x4.splat(<f32>LEAK), f32x4.gt(units, f32x4.splat(0)));
}

/** Of two vectors and the row at an address. */
/* @inline */ function dot(low: v128, high: v128, row: usize): f32 {
  const sums = f32x4.add(f32x4.mul(low, v128.load(row)), f32x4.mul(high, v128.load(row, VECTOR)));
  const firstPair = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return firstPair + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
}

/* @inline */ function addTo(row: usize, low: v128, high: v128, factor: f32): void {
  const factors = f32x4.splat(factor);
  v128.store(row, f32x4.add(v128.load(row), f32x4.mul(factors, low)));
  v128.store(row, f32x4.add(v128.load(row, VECTOR), f32x4.mul(factors, high)), VECTOR);
}

/** Each lane times a number from -1 to 1, which is a multiplicative hash of its address. */
/* @inline */ function jittered(step: v128, address: usize): v128 {
  const lanes = i32x4.add(i32x4.splat(<i32>address), i32x4(0, 1, 2, 3));
  const mixed = i32x4.mul(lanes, i32x4.splat(0x2545f491));
  const hashes = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), i32x4.splat(0x2c1b3c6d));
  return f32x4.mul(step, f32x4.div(f32x4.convert_i32x4_s(hashes), f32x4.splat(<f32>i32.MAX_VALUE)));
}
