// Builds a tree from cells in any order and at any distance: first its leaves, and then a level of nodes at a time.
import { ORIGIN, type Cell } from "../space/bounds";
import { listOf, MAX_LIST_SIDE, MAX_LISTED } from "../space/cell-list";
import { compareSpots, type Spot } from "../space/spots";
import type { Cells } from "./cells";
import { requireLevel } from "./frame";
import { withinLeaf } from "./leaf";
import { SnapshotBuilder } from "./snapshot";
import { LEAF_LEVEL, levelToHold, MIN_LEVEL, quarterAt, type Snapshot } from "./tree";

const LEAF_SHIFT = BigInt(LEAF_LEVEL);

/** Something for each square of one level, by its row and then its column. */
type BySquare<Value> = Map<bigint, Map<bigint, Value>>;

/** Of cells that lie at the same place, the last counts. */
export function gatherCells(cells: IterableIterator<Cell>): Cells {
  const first: Cell[] = [];
  for (let next = cells.next(); !next.done; next = cells.next()) {
    first.push(next.value);
    if (first.length > MAX_LISTED) return snapshotOfCells(chained(first, cells));
  }
  const [[left, top] = [0n, 0n]] = first;
  const spots = first.map(([x, y, state]): Spot => [Number(x - left), Number(y - top), state]);
  if (spots.some(([x, y]) => Math.max(Math.abs(x), Math.abs(y)) > MAX_LIST_SIDE))
    return snapshotOfCells(first);
  // The sort is stable, so the last at each place stays last.
  const isLastHere = (spot: Spot, index: number): boolean =>
    index === spots.length - 1 || compareSpots(spot, spots[index + 1]) !== 0;
  const live = spots.sort(compareSpots).filter((spot, index) => spot[2] && isLastHere(spot, index));
  return listOf({ x: left, y: top }, live) ?? snapshotOfCells(first);
}

function* chained(first: Iterable<Cell>, rest: Iterable<Cell>): Generator<Cell> {
  yield* first;
  yield* rest;
}

function snapshotOfCells(cells: Iterable<Cell>): Snapshot {
  const builder = new SnapshotBuilder();
  const leaves: BySquare<number> = new Map();
  let level = MIN_LEVEL;
  for (const [x, y, state] of cells) {
    const leaf = valueAt(leaves, x >> LEAF_SHIFT, y >> LEAF_SHIFT, () => {
      level = Math.max(level, levelToHold(ORIGIN, { x, y, width: 1n, height: 1n }));
      requireLevel(level);
      return builder.addLeaf();
    });
    builder.setCell(leaf, withinLeaf(x), withinLeaf(y), state);
  }

  let squares = leaves;
  for (let height = LEAF_LEVEL + 1; height < level; height++) squares = parentsOf(builder, squares);
  // The four that are left meet at the origin.
  const at = (column: bigint, row: bigint): number => squares.get(row)?.get(column) ?? 0;
  const root = builder.addNode(at(-1n, -1n), at(0n, -1n), at(-1n, 0n), at(0n, 0n));
  return builder.finish({ ...ORIGIN, root, level });
}

function parentsOf(builder: SnapshotBuilder, squares: BySquare<number>): BySquare<number> {
  const families: BySquare<number[]> = new Map();
  for (const [column, row, square] of entriesOf(squares)) {
    const children = valueAt(families, column >> 1n, row >> 1n, () => [0, 0, 0, 0]);
    children[quarterAt(Number(column & 1n), Number(row & 1n))] = square;
  }
  const parents: BySquare<number> = new Map();
  for (const [column, row, [nw, ne, sw, se]] of entriesOf(families))
    valueAt(parents, column, row, () => builder.addNode(nw, ne, sw, se));
  return parents;
}

/** It is made if it is not there. */
function valueAt<Value>(values: BySquare<Value>, column: bigint, row: bigint, make: () => Value): Value {
  const ofRow = values.get(row) ?? new Map<bigint, Value>();
  const known = ofRow.get(column);
  if (known !== undefined) return known;
  const value = make();
  values.set(row, ofRow.set(column, value));
  return value;
}

function* entriesOf<Value>(values: BySquare<Value>): Generator<[column: bigint, row: bigint, Value]> {
  for (const [row, ofRow] of values) for (const [column, value] of ofRow) yield [column, row, value];
}
