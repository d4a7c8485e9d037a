// A few cells as a list. Making, copying, comparing and editing one costs what its cells cost, where a quadtree would first
// need a memory of its own. So this is the form of a search's small patterns, and of small edits to large ones.
import type { Bounds, Position } from "./bounds";
import { boundsOfSpots, compareSpots, type Spot } from "./spots";

/** It never changes. Its position is the corner of its bounds. */
export interface CellList extends Position {
  readonly width: number;
  readonly height: number;
  /** Counted from the corner, in reading order. Only the list of an edit has any in state 0, which empty their cells. */
  readonly spots: readonly Spot[];
}

export const MAX_LISTED = 512;
/** Cells that lie farther apart than this are left to the quadtree. */
export const MAX_LIST_SIDE = 2 ** 20;

export const NO_CELLS: CellList = { x: 0n, y: 0n, width: 0, height: 0, spots: [] };

/** Of spots that are in reading order, and counted from `origin`. Null if they are too many, or too far apart. */
export function listOf(origin: Position, spots: readonly Spot[]): CellList | null {
  if (!spots.length) return NO_CELLS;
  const { x, y, width, height } = boundsOfSpots(spots);
  if (spots.length > MAX_LISTED || Math.max(width, height) > MAX_LIST_SIDE) return null;
  return {
    x: origin.x + BigInt(x),
    y: origin.y + BigInt(y),
    width,
    height,
    spots: movedSpots(spots, -x, -y),
  };
}

export function oneCell({ x, y }: Position, state: number): CellList {
  return { x, y, width: 1, height: 1, spots: [[0, 0, state]] };
}

export function listAt({ width, height, spots }: CellList, x: bigint, y: bigint): CellList {
  return { x, y, width, height, spots };
}

/** The same places, each with the state that `stateAt` gives it. */
export function withStates(
  list: CellList,
  stateAt: (x: number, y: number, state: number) => number,
): CellList {
  const spots = list.spots.map(([x, y, state]): Spot => [x, y, stateAt(x, y, state)]);
  return { x: list.x, y: list.y, width: list.width, height: list.height, spots };
}

export function boundsOfList({ x, y, width, height }: CellList): Bounds | null {
  return width ? { x, y, width: BigInt(width), height: BigInt(height) } : null;
}

/** The cells, counted from `origin`. */
export function spotsFrom(list: CellList, origin: Position): readonly Spot[] {
  return movedSpots(list.spots, Number(list.x - origin.x), Number(list.y - origin.y));
}

export function areSameLists(a: CellList, b: CellList): boolean {
  if (a.spots.length !== b.spots.length) return false;
  const isInB = (spot: Spot, index: number): boolean =>
    compareSpots(spot, b.spots[index]) === 0 && spot[2] === b.spots[index][2];
  return !a.spots.length || (a.x === b.x && a.y === b.y && a.spots.every(isInB));
}

/** The cells after an edit, and the edit that takes it back. Null if they would no longer be a list. */
export function withEdit(cells: CellList, edit: CellList): { cells: CellList; inverse: CellList } | null {
  const old = spotsFrom(cells, edit);
  const merged: Spot[] = [];
  let next = 0;
  // Both are in reading order, so one walk merges them.
  const inverse = withStates(edit, (x, y, state) => {
    const spot: Spot = [x, y, state];
    while (next < old.length && compareSpots(old[next], spot) < 0) merged.push(old[next++]);
    const isReplaced = next < old.length && compareSpots(old[next], spot) === 0;
    if (state) merged.push(spot);
    return isReplaced ? old[next++][2] : 0;
  });
  while (next < old.length) merged.push(old[next++]);
  // Counted from an edit that lies very far away, the old cells have lost their low digits.
  const isExact = !old.length || Math.max(Math.abs(old[0][0]), Math.abs(old[0][1])) <= 2 * MAX_LIST_SIDE;
  const edited = isExact ? listOf(edit, merged) : null;
  return edited && { cells: edited, inverse };
}

function movedSpots(spots: readonly Spot[], dx: number, dy: number): readonly Spot[] {
  return dx || dy ? spots.map((spot) => [spot[0] + dx, spot[1] + dy, spot[2]]) : spots;
}
