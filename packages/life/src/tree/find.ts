// Finds every place where some cells stand alone.
//
// Take squares as large as the cells and a rim around them. A match that begins in one square then lies within the 2x2
// squares of which that is the northwest. Each distinct block of four is searched once, as in HashLife.
import { GameError } from "@games/grid";
import { bitsIn, lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import type { Bounds, Position } from "../space/bounds";
import { AROUND, placeOf, spotAt } from "../space/places";
import type { Spot } from "../space/spots";
import { cellsOf } from "./bands";
import { expand, fourChildren } from "./frame";
import { LEAF_SIZE, type Leaf } from "./leaf";
import { bounds, population } from "./measure";
import { memoized } from "./memoized";
import type { Store } from "./store";
import { columnOf, halfSide, LEAF_LEVEL, QUARTERS, rowOf, type Tree } from "./tree";
import { eachSquare } from "./walk";

const MAX_SIDE = 2 ** 14;
const MAX_CELLS = 2 ** 18;
const MAX_MATCHES = 2 ** 22;
/** The width of the rim, which must be empty where it touches a cell. */
const RIM = 1;

/** The matches that begin in a square: in the smallest squares as the corners of their rims, and above by quarter. */
interface Matches {
  readonly count: number;
  readonly corners: readonly Spot[];
  readonly quarters: readonly Matches[];
}

const NO_MATCHES: Matches = { count: 0, corners: [], quarters: [] };

export function findAll(store: Store, tree: Tree, wanted: Tree): Position[] {
  const box = requireFindable(store, wanted);
  const template = templateOf(store, wanted, box);
  const side = Number(box.width > box.height ? box.width : box.height) + 2 * RIM;
  const baseLevel = Math.max(LEAF_LEVEL, bitsIn(side - 1));
  const searchBlock = memoized(
    (four) => four.join(),
    (four: number[], level: number): Matches => {
      if (!four.some(Boolean)) return NO_MATCHES;
      if (level === baseLevel) return searchCells(store, four, level, template);
      const quarters = QUARTERS.map((quarter) =>
        searchBlock(fourChildren(store, four, columnOf(quarter), rowOf(quarter)), level - 1),
      );
      return { count: quarters.reduce((sum, { count }) => sum + count, 0), corners: [], quarters };
    },
  );
  // A rim may lie outside the tree.
  const whole = expand(store, tree, Math.max(tree.level + 1, baseLevel));
  const matches = searchBlock([whole.root, 0, 0, 0], whole.level);
  if (matches.count > MAX_MATCHES)
    throw new GameError("limit", "there are more than 2^22 matches; crop a copy of the pattern first");
  return placesOf(matches, whole);
}

function requireFindable(store: Store, wanted: Tree): Bounds {
  const box = bounds(store, wanted);
  if (!box) throw new GameError("invalid-argument", "the pattern to find has no cells");
  if (box.width > MAX_SIDE || box.height > MAX_SIDE || population(store, wanted) > MAX_CELLS)
    throw new GameError("limit", "a pattern to find has at most 2^18 cells, within a square of side 2^14");
  return box;
}

/**
 * The states that a match has, counted from the corner of its rim. Each cell is followed by those that touch it, so that
 * a wrong place fails soon, whether it is too empty or too full.
 */
function templateOf(store: Store, wanted: Tree, box: Bounds): Spot[] {
  const states = new Map<number, number>();
  for (const [x, y, state] of cellsOf(store, wanted)) {
    const place = placeOf(Number(x - box.x) + RIM, Number(y - box.y) + RIM);
    states.set(place, state);
    for (const offset of AROUND) if (!states.has(place + offset)) states.set(place + offset, 0);
  }
  return Array.from(states, ([place, state]) => {
    const [x, y] = spotAt(place);
    return [x, y, state];
  });
}

/** Tries each cell of the block as the first cell of a match. */
function searchCells(
  store: Store,
  four: readonly number[],
  level: number,
  template: readonly Spot[],
): Matches {
  const side = 2 ** level;
  const leaves = leavesOf(store, four, level);
  const stateAt = (x: number, y: number): number =>
    leaves.get(leafKey(x, y))?.leaf.stateAt(x % LEAF_SIZE, y % LEAF_SIZE) ?? 0;
  const [[firstX, firstY]] = template;
  const corners: Spot[] = [];
  for (const { leaf, left, top } of leaves.values()) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const y = top + row - firstY;
      if (y < 0 || y >= side) continue;
      for (let bits = leaf.occupied(row); bits; bits = withoutLowestBit(bits)) {
        const x = left + lowestBit(bits) - firstX;
        if (x < 0 || x >= side) continue;
        if (template.every((cell) => stateAt(x + cell[0], y + cell[1]) === cell[2])) corners.push([x, y, 1]);
      }
    }
  }
  return { count: corners.length, corners, quarters: [] };
}

/** For the leaf that holds a cell of a block. */
function leafKey(x: number, y: number): number {
  return (y >> LEAF_LEVEL) * MAX_SIDE + (x >> LEAF_LEVEL);
}

function leavesOf(
  store: Store,
  [nw, ne, sw, se]: readonly number[],
  level: number,
): Map<number, { leaf: Leaf; left: number; top: number }> {
  const block = { root: store.join(nw, ne, sw, se), level: level + 1, x: 0n, y: 0n };
  const across = 2 ** (block.level - LEAF_LEVEL);
  const leaves = new Map<number, { leaf: Leaf; left: number; top: number }>();
  const range = { column: 0n, row: 0n, columns: across, rows: across };
  eachSquare(store, block, LEAF_LEVEL, range, (square, column, row) => {
    const left = column * LEAF_SIZE;
    const top = row * LEAF_SIZE;
    leaves.set(leafKey(left, top), { leaf: store.leafAt(square), left, top });
  });
  return leaves;
}

function placesOf(all: Matches, tree: Tree): Position[] {
  const places: Position[] = [];
  const half = halfSide(tree.level);
  const pending = [{ matches: all, level: tree.level, left: tree.x - half, top: tree.y - half }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { matches, level, left, top } = next;
    if (!matches.count) continue;
    for (const [x, y] of matches.corners)
      places.push({ x: left + BigInt(x + RIM), y: top + BigInt(y + RIM) });
    matches.quarters.forEach((part, quarter) =>
      pending.push({
        matches: part,
        level: level - 1,
        left: left + BigInt(columnOf(quarter)) * halfSide(level),
        top: top + BigInt(rowOf(quarter)) * halfSide(level),
      }),
    );
  }
  return places;
}
