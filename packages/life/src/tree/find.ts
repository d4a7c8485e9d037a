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

/** Where a form stands, and its number among those that were looked for. */
export interface Match extends Position {
  readonly form: number;
}

type Corner = readonly [x: number, y: number, form: number];

/** The matches that begin in a square: in the smallest squares as the corners of their rims, and above by quarter. */
interface Matches {
  readonly count: number;
  readonly corners: readonly Corner[];
  readonly quarters: readonly Matches[];
}

const NO_MATCHES: Matches = { count: 0, corners: [], quarters: [] };

/** Looks for all the forms in one walk through the tree. */
export function findAll(store: Store, tree: Tree, forms: readonly Tree[]): Match[] {
  const boxes = forms.map((form) => requireFindable(store, form));
  const templates = forms.map((form, index) => templateOf(store, form, boxes[index]));
  const side =
    boxes.reduce((most, { width, height }) => Math.max(most, Number(width), Number(height)), 0) + 2 * RIM;
  const baseLevel = Math.max(LEAF_LEVEL, bitsIn(side - 1));
  const searchBlock = memoized(
    (four) => four.join(),
    (four: number[], level: number): Matches => {
      if (!four.some(Boolean)) return NO_MATCHES;
      if (level === baseLevel) return searchCells(store, four, level, templates);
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
  templates: readonly (readonly Spot[])[],
): Matches {
  const side = 2 ** level;
  const block = new Block(store, four, level);
  const corners: Corner[] = [];
  for (const { leaf, left, top } of block.leaves) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let bits = leaf.occupied(row); bits; bits = withoutLowestBit(bits)) {
        for (let form = 0; form < templates.length; form++) {
          const first = templates[form][0];
          const x = left + lowestBit(bits) - first[0];
          const y = top + row - first[1];
          const beginsHere = x >= 0 && x < side && y >= 0 && y < side;
          if (beginsHere && block.has(templates[form], x, y)) corners.push([x, y, form]);
        }
      }
    }
  }
  return { count: corners.length, corners, quarters: [] };
}

/** The cells of four squares. */
class Block {
  /** Those that have cells. */
  readonly leaves: { leaf: Leaf; left: number; top: number }[] = [];
  /** By row and column, with holes for what is empty. */
  readonly #rows: (Leaf[] | undefined)[] = [];

  constructor(store: Store, [nw, ne, sw, se]: readonly number[], level: number) {
    const tree = { root: store.join(nw, ne, sw, se), level: level + 1, x: 0n, y: 0n };
    const across = 2 ** (tree.level - LEAF_LEVEL);
    const range = { column: 0n, row: 0n, columns: across, rows: across };
    eachSquare(store, tree, LEAF_LEVEL, range, (square, column, row) => {
      const leaf = store.leafAt(square);
      this.leaves.push({ leaf, left: column * LEAF_SIZE, top: row * LEAF_SIZE });
      this.#rows[row] ??= [];
      this.#rows[row][column] = leaf;
    });
  }

  has(template: readonly Spot[], left: number, top: number): boolean {
    for (let index = 0; index < template.length; index++) {
      const cell = template[index];
      const x = left + cell[0];
      const y = top + cell[1];
      const leaf = this.#rows[y >> LEAF_LEVEL]?.[x >> LEAF_LEVEL];
      if ((leaf?.stateAt(x % LEAF_SIZE, y % LEAF_SIZE) ?? 0) !== cell[2]) return false;
    }
    return true;
  }
}

function placesOf(all: Matches, tree: Tree): Match[] {
  const places: Match[] = [];
  const half = halfSide(tree.level);
  const pending = [{ matches: all, level: tree.level, left: tree.x - half, top: tree.y - half }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { matches, level, left, top } = next;
    if (!matches.count) continue;
    for (const [x, y, form] of matches.corners)
      places.push({ x: left + BigInt(x + RIM), y: top + BigInt(y + RIM), form });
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
