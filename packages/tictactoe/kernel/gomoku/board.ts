// A position that knows, for each empty cell and player, what a stone there would make. A move updates only the empty
// cells on its four lines, and with them the sums of all cells' records, as an efficiently updatable neural network does.
//
// Each ply has a frame, so that undoing a move need not work the sums out again:
//
//   0          48         96            104    108       112
//   | X's sums | O's sums | Zobrist key | move | changes | for each cell that changed: cell, two threats, shapes ...
import { FRAME_BYTES, FRAMES, MAX_CELLS, SHAPES, THREATS } from "./layout";
import {
  behindMask,
  cellCount,
  clearLines,
  emptyCellsIn,
  readShapes,
  spread,
  stepAlong,
  toggle,
  toggleAlong,
} from "./lines";
import { NONE, RECORD_TALLIES, RECORD_THREAT, recordOf, THREE } from "./records";
import { reach, SHAPE_BITS, SHAPE_MASK, shapesIn } from "./shapes";

const VECTOR: usize = 16;
const SUMS_BYTES: usize = 3 * VECTOR;
const KEY: usize = 2 * SUMS_BYTES;
const MOVE: usize = KEY + 8;
/** The address after the last change. */
const CHANGES_END: usize = MOVE + 4;
const CHANGES: usize = CHANGES_END + 4;
const CHANGE_BYTES: usize = 8;
const X_SHAPES: u32 = 0xffff;

export let turn: i32 = 0;
/** The stones on the board, and the passes of a search. */
export let plies: i32 = 0;
/** A move is a node. Only differences are used, so it may wrap. */
export let nodes: i32 = 0;
let frame: usize = 0;

export function clearBoard(width: i32, height: i32): void {
  clearLines(width, height);
  memory.fill(THREATS, <u8>NONE, 2 * MAX_CELLS);
  for (let cell = 0; cell < cellCount; cell++) store<u32>(4 * cell, readShapes(cell), SHAPES);
  // Two frames stand before the first move, for those who ask what the last two moves were.
  memory.fill(FRAMES, 0, 2 * FRAME_BYTES);
  frame = FRAMES + FRAME_BYTES;
  plies = 0;
}

export function setTurn(player: i32): void {
  turn = player;
}

/* @inline */ export function threatAt(cell: i32, player: i32): i32 {
  return load<u8>(player * MAX_CELLS + cell, THREATS);
}

/* @inline */ export function recordAt(cell: i32, player: i32): usize {
  return recordOf(load<u16>(4 * cell + 2 * player, SHAPES), player);
}

/** The address of the sums of a player's features. */
/* @inline */ export function sumsOf(player: i32): usize {
  return frame + <usize>player * SUMS_BYTES;
}

/** How many cells offer the player this threat or a stronger one, from THREE up. */
/* @inline */ export function count(player: i32, threat: i32): i32 {
  return load<i16>(sumsOf(player) + 2 * (threat - THREE), RECORD_TALLIES);
}

/* @inline */ export function key(): u64 {
  return turn ? ~load<u64>(frame, KEY) : load<u64>(frame, KEY);
}

/** With 0 the last move, and with 1 the one before. */
/* @inline */ export function moveBefore(age: i32): i32 {
  return load<i32>(frame - age * FRAME_BYTES, MOVE);
}

/** A number that looks random, by multiplying with an odd constant and folding. */
/* @inline */ function zobristKey(cell: i32, player: i32): u64 {
  const GOLDEN_RATIO: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const product = <u64>(2 * cell + player + 1) * GOLDEN_RATIO;
  const folded = (product ^ (product >> 29)) * GOLDEN_RATIO;
  return folded ^ (folded >> 32);
}

/** Notes what a cell is now, and returns the address for the next note. */
/* @inline */ function noteChange(change: usize, cell: i32, shapes: u32): usize {
  store<u16>(change, cell);
  store<u8>(change, threatAt(cell, 0), 2);
  store<u8>(change, threatAt(cell, 1), 3);
  store<u32>(change, shapes, 4);
  return change + CHANGE_BYTES;
}

/* @inline */ function setCell(cell: i32, shapes: u32, threatForX: i32, threatForO: i32): void {
  store<u32>(4 * cell, shapes, SHAPES);
  store<u8>(cell, threatForX, THREATS);
  store<u8>(cell, threatForO, THREATS + MAX_CELLS);
}

/* @inline */ function difference(after: usize, before: usize): v128 {
  return i16x8.sub(v128.load(after), v128.load(before));
}

export function play(cell: i32): void {
  const next = frame + FRAME_BYTES;
  const taken = load<u32>(4 * cell, SHAPES);
  const takenFromX = recordOf(taken & X_SHAPES, 0);
  const takenFromO = recordOf(taken >> 16, 1);
  // The sums stay in registers until the end.
  let xLow = difference(sumsOf(0), takenFromX);
  let xHigh = difference(sumsOf(0) + VECTOR, takenFromX + VECTOR);
  let xTallies = difference(sumsOf(0) + RECORD_TALLIES, takenFromX + RECORD_TALLIES);
  let oLow = difference(sumsOf(1), takenFromO);
  let oHigh = difference(sumsOf(1) + VECTOR, takenFromO + VECTOR);
  let oTallies = difference(sumsOf(1) + RECORD_TALLIES, takenFromO + RECORD_TALLIES);
  let change = noteChange(next + CHANGES, cell, taken);
  setCell(cell, taken, NONE, NONE);

  const behind = behindMask();
  const ahead = behind << (2 * reach);
  for (let direction = 0; direction < 4; direction++) {
    const line = toggleAlong(cell, direction, 1 + turn);
    const step = stepAlong(direction);
    const first = cell - reach * step;
    const shift = SHAPE_BITS * direction;
    const otherDirections = ~((<u32>(SHAPE_MASK | (SHAPE_MASK << 16))) << shift);
    for (let empties = emptyCellsIn(line); empties; empties &= empties - 1) {
      const bit = ctz(empties);
      const other = first + (bit >> 1) * step;
      const before = load<u32>(4 * other, SHAPES);
      const after =
        (before & otherDirections) | (spread(shapesIn(<u32>(line >> bit), behind, ahead)) << shift);
      change = noteChange(change, other, before);
      const xBefore = recordOf(before & X_SHAPES, 0);
      const xAfter = recordOf(after & X_SHAPES, 0);
      xLow = i16x8.add(xLow, difference(xAfter, xBefore));
      xHigh = i16x8.add(xHigh, difference(xAfter + VECTOR, xBefore + VECTOR));
      xTallies = i16x8.add(xTallies, difference(xAfter + RECORD_TALLIES, xBefore + RECORD_TALLIES));
      const oBefore = recordOf(before >> 16, 1);
      const oAfter = recordOf(after >> 16, 1);
      oLow = i16x8.add(oLow, difference(oAfter, oBefore));
      oHigh = i16x8.add(oHigh, difference(oAfter + VECTOR, oBefore + VECTOR));
      oTallies = i16x8.add(oTallies, difference(oAfter + RECORD_TALLIES, oBefore + RECORD_TALLIES));
      setCell(other, after, load<u8>(xAfter, RECORD_THREAT), load<u8>(oAfter, RECORD_THREAT));
    }
  }

  v128.store(next, xLow);
  v128.store(next, xHigh, VECTOR);
  v128.store(next, xTallies, RECORD_TALLIES);
  v128.store(next, oLow, SUMS_BYTES);
  v128.store(next, oHigh, SUMS_BYTES + VECTOR);
  v128.store(next, oTallies, SUMS_BYTES + RECORD_TALLIES);
  store<u64>(next, load<u64>(frame, KEY) ^ zobristKey(cell, turn), KEY);
  store<i32>(next, cell, MOVE);
  store<usize>(next, change, CHANGES_END);
  nodes++;
  advance(1);
}

export function undo(): void {
  const end = load<usize>(frame, CHANGES_END);
  for (let change = frame + CHANGES; change < end; change += CHANGE_BYTES)
    setCell(load<u16>(change), load<u32>(change, 4), load<u8>(change, 2), load<u8>(change, 3));
  const lastMover = turn ^ 1;
  toggle(moveBefore(0), 1 + lastMover);
  advance(-1);
}

/** Lets the other side move again. The passer's last stone stands in for the move. */
export function pass(): void {
  memory.copy(frame + FRAME_BYTES, frame, MOVE);
  store<i32>(frame + FRAME_BYTES, moveBefore(1), MOVE);
  advance(1);
}

export function undoPass(): void {
  advance(-1);
}

/* @inline */ function advance(steps: i32): void {
  frame += steps * FRAME_BYTES;
  plies += steps;
  turn ^= 1;
}
