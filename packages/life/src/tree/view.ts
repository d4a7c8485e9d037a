// Paints part of a tree into a grid, at a cost that follows the grid's size and not the area's.
import type { Grid } from "@games/grid";
import { lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import type { Position } from "../space/bounds";
import { spotsFrom, type CellList } from "../space/cell-list";
import { expand } from "./frame";
import { columnsBetween, FULL_ROW, LEAF_SIZE, withinLeaf, type Leaf } from "./leaf";
import { memoized } from "./memoized";
import type { Store } from "./store";
import { columnOf, halfAt, LEAF_LEVEL, offsetIn, QUARTERS, rowOf, type Tree } from "./tree";
import { eachSquare } from "./walk";

/** A grid whose cell 0,0 begins at x, y. Each of its cells, or pixels, is 2^zoom cells of the pattern wide. */
export interface Viewport extends Position {
  readonly grid: Grid;
  readonly zoom: number;
  /** Whether a pixel shows the state of one of its cells. Otherwise it is 1 if it has any. */
  readonly showsStates: boolean;
}

/** Pixels as large as a leaf are left to the tree, which can pass over whole squares. */
export function needsTree({ zoom }: Viewport): boolean {
  return zoom >= LEAF_LEVEL;
}

/** Paints a leaf whose corner is `left`, `top` cells from the viewport's. */
export function paintLeaf(viewport: Viewport, leaf: Leaf, left: number, top: number): void {
  const { grid, zoom } = viewport;
  const showsStates = viewport.showsStates && leaf.planes > 1;
  for (let y = Math.max(0, -top); y < LEAF_SIZE; y++) {
    const row = (top + y) >> zoom;
    if (row >= grid.height) return;
    for (let bits = leaf.occupied(y); bits; bits = withoutLowestBit(bits)) {
      const x = lowestBit(bits);
      const column = (left + x) >> zoom;
      if (column >= 0 && column < grid.width)
        grid.cells[row * grid.width + column] = showsStates ? leaf.stateAt(x, y) : 1;
    }
  }
}

/** For a viewport that does not need the tree. */
export function paintList(list: CellList, viewport: Viewport): void {
  const { grid, zoom, showsStates } = viewport;
  const scale = 2 ** zoom;
  for (const [x, y, state] of spotsFrom(list, viewport)) {
    const column = Math.floor(x / scale);
    const row = Math.floor(y / scale);
    if (grid.contains(column, row)) grid.cells[row * grid.width + column] = showsStates ? state : 1;
  }
}

export function paintTree(store: Store, original: Tree, viewport: Viewport): void {
  const { grid, zoom } = viewport;
  // The walk goes down to leaves, or to squares as large as a pixel.
  const level = Math.max(zoom, LEAF_LEVEL);
  const tree = expand(store, original, level);
  const corner = offsetIn(tree, viewport);
  const squaresOver = (pixels: number): number => Math.ceil(pixels / 2 ** (level - zoom)) + 1;
  const range = {
    column: corner.x >> BigInt(level),
    row: corner.y >> BigInt(level),
    columns: squaresOver(grid.width),
    rows: squaresOver(grid.height),
  };
  if (zoom < LEAF_LEVEL) {
    const left = withinLeaf(corner.x);
    const top = withinLeaf(corner.y);
    return eachSquare(store, tree, level, range, (square, column, row) =>
      paintLeaf(viewport, store.leafAt(square), column * LEAF_SIZE - left, row * LEAF_SIZE - top),
    );
  }
  // A square is as large as a pixel but not aligned with it, so the pixels' edges cut it into up to four parts.
  const stateIn = partSampler(store, level, corner, viewport.showsStates);
  eachSquare(store, tree, level, range, (square, column, row) => {
    for (const part of QUARTERS) {
      const x = column - 1 + columnOf(part);
      const y = row - 1 + rowOf(part);
      if (!grid.contains(x, y) || grid.cells[y * grid.width + x]) continue;
      grid.cells[y * grid.width + x] = stateIn(square, level, columnOf(part), rowOf(part));
    }
  });
}

// Which cells of a square are asked for, along one axis: those before the cut, those from it on, all, or none.
const BEFORE = 0;
const AFTER = 1;
const ALL = 2;
const NO_CELLS = 3;

/** What to ask of the child in one half (0 or 1) of a square, given the half that the cut goes through. */
function sideOfChild(side: number, half: number, halfWithCut: number): number {
  if (side === ALL || half === halfWithCut) return side;
  const childLies = half < halfWithCut ? BEFORE : AFTER;
  return childLies === side ? ALL : NO_CELLS;
}

/**
 * Tells the state of some cell that a square has on the given sides of the two cuts, or 0 if it has none there. The cuts
 * run at `cut` modulo the square's size.
 */
function partSampler(
  store: Store,
  topLevel: number,
  cut: Position,
  showsStates: boolean,
): (square: number, level: number, sideX: number, sideY: number) => number {
  const halvesByLevel = (offset: bigint): number[] =>
    Array.from({ length: topLevel + 1 }, (_, level) => (level ? halfAt(offset, level) : 0));
  const linesBySide = (offset: bigint): number[] => [
    columnsBetween(0, withinLeaf(offset)),
    columnsBetween(withinLeaf(offset), LEAF_SIZE),
    FULL_ROW,
  ];
  const halvesX = halvesByLevel(cut.x);
  const halvesY = halvesByLevel(cut.y);
  const columns = linesBySide(cut.x);
  const rows = linesBySide(cut.y);

  const stateIn = (square: number, level: number, sideX: number, sideY: number): number => {
    if (!square || sideX === NO_CELLS || sideY === NO_CELLS) return 0;
    if (sideX === ALL && sideY === ALL && !showsStates) return 1;
    return stateWithin(square, level, sideX, sideY);
  };
  const stateWithin = memoized(
    // Addresses lie far enough apart to leave room for the nine pairs of sides.
    (square, _, sideX, sideY) => square + sideX * 3 + sideY,
    (square: number, level: number, sideX: number, sideY: number): number => {
      if (level === LEAF_LEVEL) {
        const state = store.leafAt(square).firstStateIn(columns[sideX], rows[sideY]);
        return showsStates ? state : Math.min(state, 1);
      }
      for (const quarter of QUARTERS) {
        const childX = sideOfChild(sideX, columnOf(quarter), halvesX[level]);
        const childY = sideOfChild(sideY, rowOf(quarter), halvesY[level]);
        const state = stateIn(store.child(square, quarter), level - 1, childX, childY);
        if (state) return state;
      }
      return 0;
    },
  );
  return stateIn;
}
