// Edits make new trees and leave the old as they were. Each costs as much as the distinct squares that it touches.
import type { Bounds, Position } from "../space/bounds";
import { transformPoint } from "../space/symmetry";
import { expand, shrink } from "./frame";
import { withinLeaf } from "./leaf";
import { bounds } from "./measure";
import { bySquare, memoized } from "./memoized";
import type { Store } from "./store";
import {
  columnOf,
  halfAt,
  halfSide,
  LEAF_LEVEL,
  levelToHold,
  offsetIn,
  quarterAt,
  QUARTERS,
  rowOf,
  type Tree,
} from "./tree";

/** `before` is the state that the cell had. */
export function setCell(
  store: Store,
  original: Tree,
  cell: Position,
  state: number,
): { tree: Tree; before: number } {
  const tree = expand(
    store,
    original,
    levelToHold(original, { x: cell.x, y: cell.y, width: 1n, height: 1n }),
  );
  const { x, y } = offsetIn(tree, cell);
  const path: { children: number[]; holder: number }[] = [];
  let square = tree.root;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const children = store.children(square);
    const holder = quarterAt(halfAt(x, level), halfAt(y, level));
    path.push({ children, holder });
    square = children[holder];
  }
  const leaf = store.leafAt(square);
  const column = withinLeaf(x);
  const row = withinLeaf(y);
  let root = store.addLeaf(leaf.withCell(column, row, state));
  for (const { children, holder } of path.reverse()) {
    children[holder] = root;
    root = store.joinEach((quarter) => children[quarter]);
  }
  return {
    tree: shrink(store, { root, level: tree.level, x: tree.x, y: tree.y }),
    before: leaf.stateAt(column, row),
  };
}

/** An area, counted from the top left corner of some square. Right and bottom lie just outside it. */
type Edges = readonly [left: bigint, top: bigint, right: bigint, bottom: bigint];

export function clearArea(store: Store, tree: Tree, area: Bounds): Tree {
  return keepOneSide(store, tree, area, "outside");
}

export function cropTo(store: Store, tree: Tree, area: Bounds): Tree {
  return keepOneSide(store, tree, area, "inside");
}

function keepOneSide(store: Store, tree: Tree, area: Bounds, kept: "inside" | "outside"): Tree {
  const keep = (square: number, level: number, edges: Edges): number => {
    const side = 2n * halfSide(level);
    const [left, top, right, bottom] = edges.map((edge) => clamp(edge, side));
    if (!square || left >= right || top >= bottom) return kept === "outside" ? square : 0;
    if (right - left === side && bottom - top === side) return kept === "inside" ? square : 0;
    return keepPart(square, level, [left, top, right, bottom]);
  };
  const keepPart = memoized(
    // Digits to a base that is a power of two are quick to make, however many they are.
    (square, _, edges) => `${square} ${edges.map((edge) => edge.toString(32)).join()}`,
    (square: number, level: number, [left, top, right, bottom]: Edges): number => {
      if (level === LEAF_LEVEL) {
        const leaf = store.leafAt(square);
        const outside = leaf.without(Number(left), Number(top), Number(right), Number(bottom));
        return store.addLeaf(kept === "outside" ? outside : leaf.offCellsOf(outside));
      }
      return store.joinEach((quarter) => {
        const x = columnOf(quarter) ? halfSide(level) : 0n;
        const y = rowOf(quarter) ? halfSide(level) : 0n;
        return keep(store.child(square, quarter), level - 1, [left - x, top - y, right - x, bottom - y]);
      });
    },
  );
  const { x, y } = offsetIn(tree, area);
  return shrink(store, {
    ...tree,
    root: keep(tree.root, tree.level, [x, y, x + area.width, y + area.height]),
  });
}

function clamp(value: bigint, most: bigint): bigint {
  if (value < 0n) return 0n;
  return value > most ? most : value;
}

/** The tree moved so that the top left corner of its bounds is at `corner`. */
export function moveTo(store: Store, tree: Tree, corner: Position): Tree {
  const box = bounds(store, tree);
  return box ? movedBy(tree, corner.x - box.x, corner.y - box.y) : tree;
}

export function movedBy<Cells extends Position>(cells: Cells, dx: bigint, dy: bigint): Cells {
  return { ...cells, x: cells.x + dx, y: cells.y + dy };
}

/** One of the square's symmetries, keeping the top left corner of the bounds in place. */
export function transform(store: Store, tree: Tree, symmetry: number): Tree {
  const box = bounds(store, tree);
  if (!box) return tree;
  const turn = memoized(bySquare, (square: number, level: number): number => {
    if (!square) return 0;
    if (level === LEAF_LEVEL) return store.addLeaf(store.leafAt(square).transformed(symmetry));
    const children: number[] = [];
    for (const quarter of QUARTERS) {
      const [column, row] = transformPoint(symmetry, columnOf(quarter), rowOf(quarter), 2);
      children[quarterAt(column, row)] = turn(store.child(square, quarter), level - 1);
    }
    return store.joinEach((quarter) => children[quarter]);
  });
  return moveTo(store, { ...tree, root: turn(tree.root, tree.level) }, box);
}
