// What the network sees of a node. Each feature is listed with the one that it would be in the mirror image of the stack.
//
//   surface   for three columns in a row, the two steps between them
//   depth     for a column, how far it stands above the lowest
//   hole      for a column with holes, what covers the top one, how tall that is, and on which sides it is open
//   well      the lowest column, and how many rows a piece in it would clear
//   slot      a place for a T-spin or the beginning of one, and how full its rows are
//   reserve   the piece on hold
//   count     heights, holes and streaks, and how soon a T and an I come
import { WORD } from "../layout";
import {
  BURIED,
  CHAIN,
  COMBO,
  COUNT_FEATURES,
  COUNTS,
  DEPTH_FEATURES,
  DEPTHS,
  FEATURES,
  HEIGHTS,
  HOLE_FEATURES,
  HOLE_KINDS,
  I_DISTANCE,
  NO_PIECE,
  PENDING,
  READY_COUNTS,
  RESERVE,
  RESERVE_FEATURES,
  RULES,
  SLOPES,
  SLOT_FEATURES,
  SLOT_STATES,
  SURFACE_FEATURES,
  T_DISTANCE,
  UNITS,
  VISIBLE_ROWS,
  WELL_FEATURES,
  WELL_ROWS,
  WIDTH,
} from "./layout";
import { columnAt, heightOf, rowAt } from "./stack";

enum Count {
  Highest,
  HighestInMiddle,
  Lowest,
  Buried,
  PairsOfCells,
  Holes,
  RowsWithHoles,
  Caves,
  CellsOverHoles,
  PairsOfRowTransitions,
  RowsWithOneGap,
  Chain,
  Combo,
  TDistance,
  IDistance,
}

enum Slot {
  /** For a T-spin double: a notch with a roof on one side. */
  Double,
  Notch,
  /** For a T-spin triple: a shaft with a niche in its side, and a roof. */
  Triple,
  Shaft,
}

const LAST: i32 = WIDTH - 1;
const MAX_SLOPE: i32 = SLOPES >> 1;
/** Streaks beyond this are rare, and would be learned badly. */
const MAX_STREAK: i32 = 6;
/** S, Z, J and L follow I, O and T. */
const FIRST_HANDED_PIECE: i32 = 3;
/** Pieces come in at the middle, so the sides may stand this much higher at the same risk. */
const SIDE_ALLOWANCE: i32 = 2;

/** How high the node that was listed last stands, with all garbage that is to come. */
export let riskHeight: i32 = 0;

/** The functions here that take the end of the list return its new end. */
/* @inline */ function add(end: usize, feature: i32, mirrored: i32): usize {
  store<i32>(end, 2 * UNITS * feature);
  store<i32>(end, 2 * UNITS * mirrored, WORD);
  return end + 2 * WORD;
}

/* @inline */ function addCount(end: usize, kind: Count, count: i32): usize {
  const feature = COUNT_FEATURES + COUNTS * kind + min(count, COUNTS - 1);
  return add(end, feature, feature);
}

/** One of a group that has `kinds` features for each column. */
/* @inline */ function addAt(
  end: usize,
  group: i32,
  kinds: i32,
  x: i32,
  kind: i32,
  mirroredKind: i32,
): usize {
  return add(end, group + kinds * x + kind, group + kinds * (LAST - x) + mirroredKind);
}

/* @inline */ function heightAt(x: i32): i32 {
  return load<i32>(WORD * x, HEIGHTS);
}

/* @inline */ function rowsBelow(height: i32): u32 {
  return ((<u32>1) << height) - 1;
}

/** Writes FEATURES for a node whose next piece is that of `ply`, and returns where they end. */
export function listFeatures(node: usize, ply: usize): usize {
  let end = addHeights(FEATURES, node);
  end = addSurface(end, node);
  end = addHoles(end, node);
  end = addCount(end, Count.Chain, min(<i32>load<u8>(node, CHAIN), MAX_STREAK));
  end = addCount(end, Count.Combo, min(<i32>load<u8>(node, COMBO), MAX_STREAK));
  end = addCount(end, Count.TDistance, load<i32>(ply, T_DISTANCE));
  end = addCount(end, Count.IDistance, load<i32>(ply, I_DISTANCE));
  const reserve = <i32>load<u8>(node, RESERVE);
  const isHanded = reserve >= FIRST_HANDED_PIECE && reserve !== NO_PIECE;
  const mirrored = isHanded ? FIRST_HANDED_PIECE + ((reserve - FIRST_HANDED_PIECE) ^ 1) : reserve;
  return add(end, RESERVE_FEATURES + reserve, RESERVE_FEATURES + mirrored);
}

/** This also fills HEIGHTS, for the others. */
/* @inline */ function addHeights(end: usize, node: usize): usize {
  let lowest = 32;
  let highest = 0;
  let well = 0;
  let withGap: u32 = 0;
  let withTwoGaps: u32 = 0;
  for (let x = 0; x < WIDTH; x++) {
    const column = columnAt(node, x);
    const height = heightOf(column);
    store<i32>(WORD * x, height, HEIGHTS);
    well = select(x, well, height < lowest);
    lowest = min(lowest, height);
    highest = max(highest, height);
    withTwoGaps |= withGap & ~column;
    withGap |= ~column;
  }
  for (let x = 0; x < WIDTH; x++) {
    const depth = min(heightAt(x) - lowest, DEPTHS - 1);
    end = addAt(end, DEPTH_FEATURES, DEPTHS, x, depth, depth);
  }
  const ready = min(<i32>ctz(withTwoGaps >> lowest), READY_COUNTS);
  if (ready) end = addAt(end, WELL_FEATURES, READY_COUNTS, well, ready - 1, ready - 1);

  const buried = <i32>load<u8>(node, BURIED) + <i32>load<u8>(node, PENDING);
  const floor = buried + max(0, WELL_ROWS - load<i32>(RULES, VISIBLE_ROWS));
  const middle = max(max(heightAt(3), heightAt(4)), max(heightAt(5), heightAt(6)));
  riskHeight = floor + max(middle, highest - SIDE_ALLOWANCE);
  end = addCount(end, Count.Highest, floor + highest);
  end = addCount(end, Count.HighestInMiddle, floor + middle);
  end = addCount(end, Count.Lowest, floor + lowest);
  end = addCount(end, Count.Buried, min(buried, DEPTHS));
  return addCount(end, Count.RowsWithOneGap, popcnt(~withTwoGaps));
}

/* @inline */ function slopeAfter(x: i32): i32 {
  return max(-MAX_SLOPE, min(heightAt(x + 1) - heightAt(x), MAX_SLOPE)) + MAX_SLOPE;
}

/* @inline */ function addSurface(end: usize, node: usize): usize {
  const last = SLOPES - 1;
  let before = slopeAfter(0);
  for (let x = 1; x < LAST; x++) {
    const after = slopeAfter(x);
    const feature = SLOPES * (SLOPES * (x - 1) + before) + after;
    const mirrored = SLOPES * (SLOPES * (LAST - 1 - x) + last - after) + last - before;
    end = add(end, SURFACE_FEATURES + feature, SURFACE_FEATURES + mirrored);
    if (before < MAX_SLOPE && after > MAX_SLOPE) end = addNotch(end, node, x);
    before = after;
  }
  return end;
}

/* @inline */ function addHoles(end: usize, node: usize): usize {
  let cells = 0;
  let holeCount = 0;
  let caves = 0;
  let cellsOverHoles = 0;
  let transitions = 0;
  let rowsWithHoles: u32 = 0;
  let left = u32.MAX_VALUE;
  for (let x = 0; x < WIDTH; x++) {
    const column = columnAt(node, x);
    const holes = ~column & rowsBelow(heightAt(x));
    cells += popcnt(column);
    if (x) transitions += popcnt(column ^ left);
    left = column;
    if (!holes) continue;
    holeCount += popcnt(holes);
    caves += popcnt(holes & ~(holes >> 1));
    cellsOverHoles += min(heightAt(x) - heightOf(holes), MAX_STREAK);
    rowsWithHoles |= holes;
    end = addTopHole(end, node, x, heightOf(holes) - 1);
  }
  end = addCount(end, Count.PairsOfCells, cells >> 1);
  end = addCount(end, Count.Holes, holeCount);
  end = addCount(end, Count.RowsWithHoles, popcnt(rowsWithHoles));
  end = addCount(end, Count.Caves, caves);
  end = addCount(end, Count.CellsOverHoles, cellsOverHoles);
  return addCount(end, Count.PairsOfRowTransitions, transitions >> 1);
}

/* @inline */ function addTopHole(end: usize, node: usize, x: i32, y: i32): usize {
  const cover = heightAt(x) - 1 - y;
  // A cover of 1, 2, 3, 4 or 5, and more.
  const coverKind = min(cover, 4) - 1 + <i32>(cover > 5);
  const tallness = min(y + 1 - heightOf(columnAt(node, x) & rowsBelow(y)), 3);
  const opensLeft = <i32>(x > 0 && heightAt(x - 1) <= y);
  const opensRight = <i32>(x < LAST && heightAt(x + 1) <= y);
  const kind = 4 * (3 * coverKind + tallness - 1);
  if (cover === 1 && y > 0 && x > 0 && x < LAST) {
    end = addShaft(end, node, x, y, -1);
    end = addShaft(end, node, x, y, 1);
  }
  const sides = 2 * opensLeft + opensRight;
  const mirroredSides = 2 * opensRight + opensLeft;
  return addAt(end, HOLE_FEATURES, HOLE_KINDS, x, kind + sides, kind + mirroredSides);
}

/** How many cells a row lacks besides the `own` ones that a T would bring, up to 3. */
/* @inline */ function missingIn(node: usize, y: i32, own: i32): i32 {
  return min(WIDTH - own - popcnt(rowAt(node, y)), 3);
}

/* @inline */ function addSlot(end: usize, slot: Slot, first: i32, second: i32): usize {
  const feature = SLOT_FEATURES + SLOT_STATES * slot + 4 * first + second;
  return add(end, feature, feature);
}

/** Column x is lower than both its neighbors. A T that points down into it would lie in the row above the lower one. */
function addNotch(end: usize, node: usize, x: i32): usize {
  const y = min(heightAt(x - 1), heightAt(x + 1));
  const higher = heightAt(x - 1) > y ? x - 1 : x + 1;
  const threeRows = (columnAt(node, higher) >> (y - 1)) & 0b111;
  if (threeRows !== 0b101 && heightAt(higher) !== y) return end;
  const slot = threeRows === 0b101 ? Slot.Double : Slot.Notch;
  return addSlot(end, slot, missingIn(node, y - 1, 1), missingIn(node, y, 3));
}

/** The hole at x, y lies under one cell. A T may stand in the next column on that `side`, and point into it. */
function addShaft(end: usize, node: usize, x: i32, y: i32, side: i32): usize {
  const shaft = columnAt(node, x + side) >> (y - 1);
  const hasRoof = (shaft & 0b11111) === 0b10000;
  const hasWayIn = heightAt(x - side) <= y + 2;
  if (!hasWayIn || (shaft && !hasRoof)) return end;
  const low = missingIn(node, y - 1, 1);
  const middle = missingIn(node, y, 2);
  const high = missingIn(node, y + 1, 1);
  const lines = <i32>!low + <i32>!middle + <i32>!high;
  return addSlot(end, hasRoof ? Slot.Triple : Slot.Shaft, lines, min((low + middle + high) >> 1, 3));
}
