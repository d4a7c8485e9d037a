// Snapshots: trees as plain arrays, outside any kernel's memory.
import { bitsIn, lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import type { Position } from "../space/bounds";
import { expand, shrink } from "./frame";
import { LEAF_SIZE, type Leaf } from "./leaf";
import { bySquare, memoized } from "./memoized";
import type { Store } from "./store";
import {
  LEAF_LEVEL,
  MIN_LEVEL,
  NORTHEAST,
  NORTHWEST,
  quarterAt,
  SOUTHEAST,
  SOUTHWEST,
  type Snapshot,
  type Tree,
} from "./tree";

export const CHILDREN = 4;
const LOW_LEVELS = 32;

/** Gathers leaves and nodes into a snapshot's arrays. */
export class SnapshotBuilder {
  /** Replaced as they grow. A plane is added when it is first asked for. */
  readonly #planes: Uint16Array[] = [new Uint16Array(4 * LEAF_SIZE)];
  readonly #nodes: number[] = [0, 0, 0, 0];
  #leafCount = 0;

  /** Returns the number of a new, empty leaf. */
  addLeaf(): number {
    this.#leafCount++;
    if (this.#leafCount * LEAF_SIZE >= this.#planes[0].length) {
      this.#planes.forEach((rows, plane) => {
        this.#planes[plane] = new Uint16Array(rows.length * 2);
        this.#planes[plane].set(rows);
      });
    }
    return this.#leafCount;
  }

  copyLeaf(source: Leaf): number {
    const leaf = this.addLeaf();
    for (let plane = 0; plane < source.planes; plane++) {
      const rows = this.#plane(plane);
      for (let y = 0; y < LEAF_SIZE; y++) rows[leaf * LEAF_SIZE + y] = source.row(plane, y);
    }
    return leaf;
  }

  /** Sets bits in one plane of a leaf's row. */
  addBits(leaf: number, y: number, plane: number, bits: number): void {
    this.#plane(plane)[leaf * LEAF_SIZE + y] |= bits;
  }

  /** As `addBits` for all of a leaf's rows, from those that begin at `start`. */
  addRows(leaf: number, plane: number, source: Uint16Array, start: number): void {
    const rows = this.#plane(plane);
    for (let y = 0; y < LEAF_SIZE; y++) rows[leaf * LEAF_SIZE + y] |= source[start + y];
  }

  /** Puts some empty cells of a leaf's row, given as bits, in a state. */
  addCells(leaf: number, y: number, columns: number, state: number): void {
    for (let planes = state; planes; planes = withoutLowestBit(planes))
      this.addBits(leaf, y, lowestBit(planes), columns);
  }

  /** Replaces whatever state the cell has. */
  setCell(leaf: number, x: number, y: number, state: number): void {
    for (const rows of this.#planes) rows[leaf * LEAF_SIZE + y] &= ~(1 << x);
    this.addCells(leaf, y, 1 << x, state);
  }

  /** Returns the node's number, which is 0 if it is empty. */
  addNode(nw: number, ne: number, sw: number, se: number): number {
    return nw || ne || sw || se ? this.#pushNode(nw, ne, sw, se) : 0;
  }

  finish(tree: Tree): Snapshot {
    return { ...tree, planes: this.#planes, nodes: this.#nodes };
  }

  /** Builds the tree over all leaves. Leaf n lies `columns[n - 1]` leaves right of the center, and `rows[n - 1]` below. */
  arrange(columns: readonly number[], rows: readonly number[], { x, y }: Position): Snapshot {
    let farthest = 0;
    for (let i = 0; i < columns.length; i++)
      farthest = Math.max(farthest, columns[i], rows[i], -1 - columns[i], -1 - rows[i]);
    const height = Math.max(MIN_LEVEL - LEAF_LEVEL, bitsIn(farthest) + 1);
    const half = 2 ** (height - 1);
    const root = columns.length ? this.#pushNode(0, 0, 0, 0) : 0;
    // The nodes above the last leaf, by their height. The next leaf most often lies near, and shares all but the lowest.
    const path = new Array<number>(height + 1).fill(root);
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i] + half;
      const row = rows[i] + half;
      const differing = i ? (column ^ (columns[i - 1] + half)) | (row ^ (rows[i - 1] + half)) : half;
      this.#hang(i + 1, path, bitsIn(differing), column, row);
    }
    return this.finish({ root, level: LEAF_LEVEL + height, x, y });
  }

  /** From the path's node at `height`, each bit of a leaf's column and row, highest first, says which way to go down. */
  #hang(leaf: number, path: number[], height: number, column: number, row: number): void {
    const nodes = this.#nodes;
    for (let bit = height - 1; bit >= 0; bit--) {
      const child = path[bit + 1] * CHILDREN + quarterAt((column >> bit) & 1, (row >> bit) & 1);
      if (!nodes[child]) nodes[child] = bit === 0 ? leaf : this.#pushNode(0, 0, 0, 0);
      path[bit] = nodes[child];
    }
  }

  #pushNode(nw: number, ne: number, sw: number, se: number): number {
    return this.#nodes.push(nw, ne, sw, se) / CHILDREN - 1;
  }

  #plane(index: number): Uint16Array {
    while (this.#planes.length <= index) this.#planes.push(new Uint16Array(this.#planes[0].length));
    return this.#planes[index];
  }
}

export function loadSnapshot(store: Store, snapshot: Snapshot): Tree {
  const { nodes, root, level, x, y } = snapshot;
  const leaves = store.addLeavesOf(snapshot);
  // A file may have millions of low nodes, which an array remembers faster than `memoized`. Only that can go deep.
  const lowNodes = new Uint32Array(nodes.length / CHILDREN);
  const load = (square: number, height: number): number => {
    if (height === LEAF_LEVEL) return leaves[square];
    if (height > LOW_LEVELS) return square && loadHighNode(square, height);
    if (square) lowNodes[square] ||= loadNode(square, height);
    return lowNodes[square];
  };
  const loadNode = (node: number, height: number): number => {
    const first = node * CHILDREN;
    const nw = load(nodes[first + NORTHWEST], height - 1);
    const ne = load(nodes[first + NORTHEAST], height - 1);
    const sw = load(nodes[first + SOUTHWEST], height - 1);
    const se = load(nodes[first + SOUTHEAST], height - 1);
    return store.join(nw, ne, sw, se);
  };
  const loadHighNode = memoized(bySquare, loadNode);
  return shrink(store, expand(store, { root: load(root, level), level, x, y }, MIN_LEVEL));
}

export function takeSnapshot(store: Store, tree: Tree): Snapshot {
  const builder = new SnapshotBuilder();
  const take = memoized(bySquare, (square: number, level: number): number => {
    if (!square) return 0;
    if (level === LEAF_LEVEL) return builder.copyLeaf(store.leafAt(square));
    const [nw, ne, sw, se] = store.children(square).map((child) => take(child, level - 1));
    return builder.addNode(nw, ne, sw, se);
  });
  return builder.finish({ ...tree, root: take(tree.root, tree.level) });
}
