import type { Store } from "./store";
import { halfSide, LEAF_LEVEL, type Tree } from "./tree";

export type Cell = readonly [x: bigint, y: bigint, state: number];

/** The state of a cell of a leaf whose rows begin at `start`. */
export function stateAt(rows: Uint16Array, start: number, planes: number, x: number, y: number): number {
  let state = 0;
  for (let plane = 0; plane < planes; plane++) state |= ((rows[start + plane * 16 + y] >> x) & 1) << plane;
  return state;
}

/**
 * Visits the squares of `level` that are not empty, within `columns` x `rows` squares from the one at `column`, `row`,
 * counted from the tree's top left corner. The visitor gets places within that window.
 */
export function eachSquare(
  store: Store,
  tree: Tree,
  level: number,
  window: { column: bigint; row: bigint; columns: number; rows: number },
  visit: (square: number, column: number, row: number) => void,
): void {
  const near = (square: number, size: number, column: number, row: number): void => {
    if (!square || column >= window.columns || row >= window.rows || column + size <= 0 || row + size <= 0)
      return;
    if (size === 1) return visit(square, column, row);
    const half = size / 2;
    for (let quarter = 0; quarter < 4; quarter++)
      near(store.child(square, quarter), half, column + (quarter & 1) * half, row + (quarter >> 1) * half);
  };
  const far = (square: number, height: number, column: bigint, row: bigint): void => {
    const size = 1n << BigInt(height);
    if (!square || column >= window.columns || row >= window.rows || column + size <= 0n || row + size <= 0n)
      return;
    if (height <= 28) return near(square, Number(size), Number(column), Number(row));
    for (let quarter = 0; quarter < 4; quarter++) {
      far(
        store.child(square, quarter),
        height - 1,
        column + (quarter & 1 ? size / 2n : 0n),
        row + (quarter & 2 ? size / 2n : 0n),
      );
    }
  };
  far(tree.root, tree.level - level, -window.column, -window.row);
}

/** The rows of leaves that are not empty, from the top, each with its leaves from the left. */
export function* bands(
  store: Store,
  tree: Tree,
): Generator<{ y: bigint; leaves: { x: bigint; square: number }[] }> {
  const half = halfSide(tree.level);
  const pending = [
    { level: tree.level, y: tree.y - half, leaves: [{ x: tree.x - half, square: tree.root }] },
  ];
  for (let band = pending.pop(); band; band = pending.pop()) {
    if (band.level === LEAF_LEVEL) {
      yield band;
      continue;
    }
    const size = halfSide(band.level);
    for (const first of [2, 0]) {
      const leaves: { x: bigint; square: number }[] = [];
      for (const { x, square } of band.leaves) {
        const [west, east] = [store.child(square, first), store.child(square, first + 1)];
        if (west) leaves.push({ x, square: west });
        if (east) leaves.push({ x: x + size, square: east });
      }
      if (leaves.length) pending.push({ level: band.level - 1, y: band.y + (first ? size : 0n), leaves });
    }
  }
}

/** In reading order. */
export function* cellsOf(store: Store, tree: Tree): Generator<Cell> {
  for (const { y, leaves } of bands(store, tree)) {
    for (let row = 0; row < 16; row++) {
      for (const { x, square } of leaves) {
        for (let bits = store.occupied(square, row); bits; bits &= bits - 1) {
          const column = 31 - Math.clz32(bits & -bits);
          yield [
            x + BigInt(column),
            y + BigInt(row),
            store.planes === 1 ? 1 : stateAt(store.rows(square), 0, store.planes, column, row),
          ];
        }
      }
    }
  }
}
