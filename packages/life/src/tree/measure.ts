// How many cells a tree has, and where.
import { bitsIn, countBits, lowestBit } from "@games/grid/internal/bits";
import type { Bounds } from "../space/bounds";
import { LEAF_SIZE, type Leaf } from "./leaf";
import { bySquare, memoized } from "./memoized";
import type { Store } from "./store";
import {
  halfSide,
  LEAF_LEVEL,
  NORTHEAST,
  NORTHWEST,
  oppositeOf,
  QUARTERS,
  SOUTHEAST,
  SOUTHWEST,
  type Tree,
} from "./tree";

export function population(store: Store, tree: Tree): bigint {
  return sumOver(store, tree, (square, level) => store.smallPopulation(square, level));
}

/** The cells in odd states, which are the first plane. */
export function oddPopulation(store: Store, tree: Tree): bigint {
  return sumOver(store, tree, (square, level) => {
    if (!square) return 0;
    if (level > LEAF_LEVEL) return null;
    return store
      .leafAt(square)
      .rows.subarray(0, LEAF_SIZE)
      .reduce((cells, row) => cells + countBits(row), 0);
  });
}

/** `countOf` gives null for a square that must be counted by its quarters. */
function sumOver(
  store: Store,
  tree: Tree,
  countOf: (square: number, level: number) => number | null,
): bigint {
  const count = memoized(bySquare, (square: number, level: number): bigint => {
    const small = countOf(square, level);
    if (small !== null) return BigInt(small);
    return store.children(square).reduce((total, child) => total + count(child, level - 1), 0n);
  });
  return count(tree.root, tree.level);
}

/** How many squares of `level` are not empty, roughly if they are very many. */
export function occupiedSquares(store: Store, tree: Tree, level: number): number {
  const count = (square: number, height: number): number => {
    if (!square) return 0;
    return height <= level ? 1 : countWithin(square, height);
  };
  const countWithin = memoized(bySquare, (node: number, height: number): number => {
    let total = 0;
    for (const quarter of QUARTERS) total += count(store.child(node, quarter), height - 1);
    return total;
  });
  return count(tree.root, tree.level);
}

/** A side of a square: the quarters that touch it, and how many empty lines a leaf that is not empty has there. */
interface Side {
  readonly quarters: readonly number[];
  readonly marginOf: (leaf: Leaf) => number;
}

const LEFT: Side = {
  quarters: [NORTHWEST, SOUTHWEST],
  marginOf: (leaf) => lowestBit(leaf.occupiedColumns()),
};
const RIGHT: Side = {
  quarters: [NORTHEAST, SOUTHEAST],
  marginOf: (leaf) => LEAF_SIZE - bitsIn(leaf.occupiedColumns()),
};
const TOP: Side = { quarters: [NORTHWEST, NORTHEAST], marginOf: (leaf) => lowestBit(leaf.occupiedRows()) };
const BOTTOM: Side = {
  quarters: [SOUTHWEST, SOUTHEAST],
  marginOf: (leaf) => LEAF_SIZE - bitsIn(leaf.occupiedRows()),
};

export function bounds(store: Store, tree: Tree): Bounds | null {
  if (!tree.root) return null;
  const half = halfSide(tree.level);
  const left = margin(store, tree, LEFT);
  const right = margin(store, tree, RIGHT);
  const top = margin(store, tree, TOP);
  const bottom = margin(store, tree, BOTTOM);
  return {
    x: tree.x - half + left,
    y: tree.y - half + top,
    width: 2n * half - left - right,
    height: 2n * half - top - bottom,
  };
}

/** The empty columns or rows on one side. It follows only the distinct squares nearest to that side. */
function margin(store: Store, tree: Tree, { quarters, marginOf }: Side): bigint {
  let squares = new Set([tree.root]);
  let distance = 0n;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const nearest = childrenIn(store, squares, quarters);
    if (!nearest.size) distance += halfSide(level);
    squares = nearest.size ? nearest : childrenIn(store, squares, quarters.map(oppositeOf));
  }
  let withinLeaves = LEAF_SIZE;
  for (const square of squares) withinLeaves = Math.min(withinLeaves, marginOf(store.leafAt(square)));
  return distance + BigInt(withinLeaves);
}

/** Those that are not empty. */
function childrenIn(store: Store, nodes: ReadonlySet<number>, quarters: readonly number[]): Set<number> {
  const found = new Set<number>();
  for (const node of nodes) for (const quarter of quarters) found.add(store.child(node, quarter));
  found.delete(0);
  return found;
}
