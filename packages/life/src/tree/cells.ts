// A pattern's cells as data that never changes: a list while they are few, and otherwise a snapshot of their tree.
import { bitsIn, hasBit, lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { listOf, MAX_LIST_SIDE, MAX_LISTED, type CellList } from "../space/cell-list";
import { ORIGIN, type Position } from "../space/bounds";
import { compareSpots, type Spot } from "../space/spots";
import { FULL_ROW, LEAF_SIZE } from "./leaf";
import { PlacedLeaves } from "./placed-leaves";
import { CHILDREN, loadSnapshot } from "./snapshot";
import type { Store } from "./store";
import { columnOf, LEAF_LEVEL, QUARTERS, rowOf, type Snapshot, type Tree } from "./tree";

export type Cells = CellList | Snapshot;

/** What the objects around the arrays take, and a spot. */
const OVERHEAD_BYTES = 600;
const SPOT_BYTES = 64;

export function isList(cells: Cells): cells is CellList {
  return "spots" in cells;
}

export function loadCells(store: Store, cells: Cells): Tree {
  return loadSnapshot(store, snapshotOf(cells));
}

export function snapshotOf(cells: Cells): Snapshot {
  return isList(cells) ? snapshotOfSpots(cells, cells.spots) : cells;
}

/** Of spots at different places, in any order. */
export function cellsOfSpots(spots: readonly Spot[], origin: Position = ORIGIN): Cells {
  const list = spots.length <= MAX_LISTED && listOf(origin, spots.toSorted(compareSpots));
  return list || snapshotOfSpots(origin, spots);
}

/** As a list, if they are few. */
export function compact(cells: Cells): Cells {
  if (isList(cells)) return cells;
  const spots = fewSpotsOf(cells);
  return (spots && listOf(cells, spots.sort(compareSpots))) ?? cells;
}

/** The cells in odd states, each in state 1. */
export function oddCellsOf(cells: Cells): Cells {
  const snapshot = snapshotOf(cells);
  return { ...snapshot, planes: snapshot.planes.slice(0, 1) };
}

/** What a copy of a soup costs for each of its bytes, in nanoseconds. */
export const COST_A_BYTE = 4;

/** About what they take. */
export function bytesOf(cells: Cells): number {
  if (isList(cells)) return OVERHEAD_BYTES + cells.spots.length * SPOT_BYTES;
  const { planes, nodes } = cells;
  return (
    OVERHEAD_BYTES + planes.length * planes[0].byteLength + nodes.length * Float64Array.BYTES_PER_ELEMENT
  );
}

/** Whether any cell is in this state, which is not 0. */
export function hasState(cells: Cells, state: number): boolean {
  if (isList(cells)) return cells.spots.some((spot) => spot[2] === state);
  const { planes } = cells;
  if (bitsIn(state) > planes.length) return false;
  const cellsIn = (row: number): number =>
    planes.reduce((found, rows, plane) => found & (hasBit(state, plane) ? rows[row] : ~rows[row]), FULL_ROW);
  return planes[0].some((_, row) => cellsIn(row) !== 0);
}

export function areAllBelow(cells: Cells, states: number): boolean {
  return (!isList(cells) && 2 ** cells.planes.length <= states) || highestState(cells) < states;
}

/** The highest state in any cell. */
export function highestState(cells: Cells): number {
  if (isList(cells)) return cells.spots.reduce((highest, spot) => Math.max(highest, spot[2]), 0);
  const { planes } = cells;
  let highest = 0;
  for (let row = 0; row < planes[0].length; row++) {
    // From the highest plane down, keep the cells that have its bit, if any do.
    let candidates = FULL_ROW;
    let state = 0;
    for (let plane = planes.length - 1; plane >= 0; plane--) {
      if (!(candidates & planes[plane][row])) continue;
      candidates &= planes[plane][row];
      state |= 1 << plane;
    }
    highest = Math.max(highest, state);
  }
  return highest;
}

function snapshotOfSpots(origin: Position, spots: readonly Spot[]): Snapshot {
  const leaves = new PlacedLeaves();
  for (const [x, y, state] of spots) {
    const leaf = leaves.at(x >> LEAF_LEVEL, y >> LEAF_LEVEL);
    leaves.builder.addCells(leaf, y & (LEAF_SIZE - 1), 1 << (x & (LEAF_SIZE - 1)), state);
  }
  return leaves.finish(origin);
}

/** Counted from the snapshot's center. Null if there are too many for a list, or the tree is too wide. */
function fewSpotsOf({ planes, nodes, root, level }: Snapshot): Spot[] | null {
  if (2 ** level > MAX_LIST_SIDE || planes[0].length > 2 * MAX_LISTED * LEAF_SIZE) return null;
  const spots: Spot[] = [];
  // A file may repeat squares that have no cells, so the visits are limited too.
  let visitsLeft = MAX_LISTED * level;
  const visit = (square: number, side: number, left: number, top: number): boolean => {
    if (!square) return true;
    if (!visitsLeft--) return false;
    if (side > LEAF_SIZE) {
      const half = side / 2;
      return QUARTERS.every((quarter) =>
        visit(
          nodes[square * CHILDREN + quarter],
          half,
          left + columnOf(quarter) * half,
          top + rowOf(quarter) * half,
        ),
      );
    }
    for (let y = 0; y < LEAF_SIZE; y++) {
      const row = square * LEAF_SIZE + y;
      const occupied = planes.reduce((bits, rows) => bits | rows[row], 0);
      for (let bits = occupied; bits; bits = withoutLowestBit(bits)) {
        const x = lowestBit(bits);
        const state = planes.reduceRight((higher, rows) => 2 * higher + ((rows[row] >> x) & 1), 0);
        spots.push([left + x, top + y, state]);
      }
    }
    return spots.length <= MAX_LISTED;
  };
  const corner = -(2 ** (level - 1));
  return visit(root, 2 ** level, corner, corner) ? spots : null;
}
