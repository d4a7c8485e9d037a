import { GameError, isInstance } from "../errors/error";
import {
  describe,
  quarterTurnsOf,
  requireCell,
  requireChoice,
  requireGrid,
  requireInteger,
  requireObject,
  requireOptions,
  requireTexts,
  toCells,
  wrongArgument,
} from "../internal/arguments";
import {
  ADJACENCY_OPTIONS,
  requireAdjacency,
  requireWrap,
  stepsOf,
  wrapped,
  type AdjacencyOptions,
} from "./adjacency";

export type Point = readonly [x: number, y: number];

/** A `Grid`, or what is left of one after JSON or `postMessage`. Every function that takes a grid takes this. */
export interface GridData {
  readonly width: number;
  readonly height: number;
  readonly cells: ArrayLike<number>;
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** `horizontal` swaps left and right; `vertical` swaps top and bottom. */
export type Axis = "horizontal" | "vertical";

/** Characters and their cell values, such as `{ X: 1, O: 2 }`. They add to, and win over, "." for 0 and "#" for 1. */
export type Legend = Readonly<Record<string, number>>;

const MAX_CELLS = 268_435_456;
/** Right, down, and the two diagonals. */
const LINE_DIRECTIONS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
/** What rows mean if no legend is given. */
const DIGITS: Legend = { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9 };
const BRAND = "@games/Grid";

/** A rectangle of cells from 0 (empty) to 255. `x` runs right and `y` down, from 0. */
export class Grid {
  declare readonly width: number;
  declare readonly height: number;
  /** Row by row: cell x, y is at `y * width + x`. */
  declare readonly cells: Uint8Array;

  /** An empty grid, or one with a copy of `cells`. At most 2^28 cells. */
  constructor(width: number, height: number, cells?: ArrayLike<number>) {
    this.width = requireInteger("width", width, 0, MAX_CELLS);
    this.height = requireInteger("height", height, 0, MAX_CELLS);
    this.cells = new Uint8Array(requireInteger("a grid's cells", width * height, 0, MAX_CELLS));
    if (cells && cells.length !== width * height)
      throw wrongArgument("the number of cells", `${width} * ${height}`, cells.length);
    if (cells) this.cells.set(toCells(cells));
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** `instanceof` also holds for a grid from another copy of this package (ESM beside CJS). */
  static [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(this, Grid, value, BRAND);
  }

  /**
   * Makes a grid of one text for each row, from the top. `.` is 0 and `#` is 1, and a legend gives the values of other
   * characters. Without one, the digits 2 to 9 stand for themselves. With `pad`, short rows are filled up with that value.
   * @throws `malformed` for an unknown character, or without `pad` for rows of different lengths.
   */
  static fromRows(rows: readonly string[], legend: Legend = DIGITS, options: { pad?: number } = {}): Grid {
    const { pad } = requireOptions(options, ["pad"]);
    const values = new Map(legendEntries(legend));
    const lengths = requireTexts("rows", rows).map((row) => [...row].length);
    const width = pad === undefined ? (lengths[0] ?? 0) : lengths.reduce((a, b) => Math.max(a, b), 0);
    const grid = new Grid(width, rows.length);
    grid.cells.fill(requireCell(pad ?? 0));
    rows.forEach((row: string, y) => {
      if (pad === undefined && lengths[y] !== width)
        throw new GameError("malformed", `expected ${width} cells as in the first row, found ${lengths[y]}`, {
          line: y + 1,
        });
      [...row].forEach((character, x) => {
        const value = values.get(character);
        if (value === undefined) {
          const known = [...values.keys()].map(describe).join(", ");
          throw new GameError("malformed", `expected one of ${known}, found ${describe(character)}`, {
            line: y + 1,
            column: x + 1,
          });
        }
        grid.cells[y * width + x] = value;
      });
    });
    return grid;
  }

  /** The rows that `fromRows` reads back, given the same legend. A value that has no character throws. */
  toRows(legend: Legend = DIGITS): string[] {
    const characters = new Map(legendEntries(legend).map(([character, value]) => [value, character]));
    const characterAt = (x: number, y: number): string => {
      const value = this.get(x, y);
      const character = characters.get(value);
      if (character) return character;
      throw wrongArgument(`cell ${x},${y}`, "in the legend", value);
    };
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => characterAt(x, y)).join(""),
    );
  }

  /** For `JSON.stringify`. `new Grid(width, height, cells)` makes a grid of it again. */
  toJSON(): GridData {
    return { ...this, cells: [...this.cells] };
  }

  /** Whether the grid has a cell at this place. */
  contains(x: number, y: number): boolean {
    return (
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height
    );
  }

  /**
   * Returns a cell's value.
   * @throws `out-of-bounds` outside the grid.
   */
  get(x: number, y: number): number {
    return this.cells[indexOf(this, x, y)];
  }

  /**
   * Gives a cell a value from 0 to 255.
   * @throws `out-of-bounds` outside the grid.
   */
  set(x: number, y: number, value: number): void {
    this.cells[indexOf(this, x, y)] = requireCell(value);
  }

  /** Returns a copy that shares nothing with this one. */
  clone(): Grid {
    return new Grid(this.width, this.height, this.cells);
  }

  /** Whether the other has the same size and the same cells. */
  equals(other: GridData): boolean {
    const { width, height, cells } = requireGrid("other", other);
    return (
      this.width === width && this.height === height && this.cells.every((value, i) => value === cells[i])
    );
  }

  /**
   * A copy of an area, which must lie inside.
   * @throws `out-of-bounds` if it does not.
   */
  crop(area: Rectangle): Grid {
    requireInside(this, area);
    const part = new Grid(area.width, area.height);
    for (let y = 0; y < area.height; y++) {
      const start = (area.y + y) * this.width + area.x;
      part.cells.set(this.cells.subarray(start, start + area.width), y * area.width);
    }
    return part;
  }

  /** Copies `source` here with its top left corner at x, y. It must fit. If `transparent`, its empty cells are skipped. */
  paste(source: GridData, x: number, y: number, options: { transparent?: boolean } = {}): void {
    const { transparent = false } = requireOptions(options, ["transparent"]);
    const { width, height, cells } = requireGrid("source", source);
    requireInside(this, { x, y, width, height });
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const value = cells[row * width + column];
        if (value || !transparent) this.cells[(y + row) * this.width + x + column] = value;
      }
    }
  }

  /** A copy, turned clockwise by quarter turns. Negative turns go the other way. By default it turns once. */
  rotate(turns = 1): Grid {
    const { width, height } = this;
    const quarters = quarterTurnsOf(turns);
    if (quarters === 1) return remap(this, height, width, (x, y) => (height - 1 - x) * width + y);
    if (quarters === 3) return remap(this, height, width, (x, y) => x * width + width - 1 - y);
    return new Grid(width, height, quarters ? this.cells.slice().reverse() : this.cells);
  }

  /** A mirrored copy. By default left and right change places. */
  flip(axis: Axis = "horizontal"): Grid {
    const { width, height } = this;
    return requireChoice("axis", axis, ["horizontal", "vertical"]) === "horizontal"
      ? remap(this, width, height, (x, y) => y * width + width - 1 - x)
      : remap(this, width, height, (x, y) => (height - 1 - y) * width + x);
  }

  /** The row, the column and the two diagonals through a cell, each from edge to edge. */
  lines(x: number, y: number): Point[][] {
    indexOf(this, x, y);
    return LINE_DIRECTIONS.map(([dx, dy]) => {
      const cellAt = (steps: number): Point => [x + steps * dx, y + steps * dy];
      let first = 0;
      while (this.contains(...cellAt(first - 1))) first--;
      const line: Point[] = [];
      for (let steps = first; this.contains(...cellAt(steps)); steps++) line.push(cellAt(steps));
      return line;
    });
  }

  /** The other cells next to a cell. By default those are all eight, where the grid has them. */
  neighbors(x: number, y: number, options: AdjacencyOptions = {}): Point[] {
    const { adjacency = "diagonal", wrap } = requireOptions(options, ADJACENCY_OPTIONS);
    const own = indexOf(this, x, y);
    // On a narrow torus, several steps lead to one cell.
    const found = new Map<number, Point>();
    for (const [dx, dy] of stepsOf(requireAdjacency(adjacency))) {
      const to: Point = requireWrap(wrap)
        ? [wrapped(x + dx, this.width), wrapped(y + dy, this.height)]
        : [x + dx, y + dy];
      if (this.contains(...to)) found.set(indexOf(this, ...to), to);
    }
    found.delete(own);
    return [...found.values()];
  }
}

function indexOf(grid: Grid, x: number, y: number): number {
  if (grid.contains(x, y)) return y * grid.width + x;
  throw outside(grid, "cell", x, y);
}

function outside({ width, height }: Grid, what: string, x: unknown, y: unknown): GameError {
  return new GameError(
    "out-of-bounds",
    `${what} ${describe(x)},${describe(y)} is not in the ${width}x${height} grid`,
  );
}

function requireInside(grid: Grid, area: Rectangle): void {
  const { x, y, width, height } = requireObject("area", area);
  const whole = [x, y, width, height].every((value) => Number.isInteger(value) && value >= 0);
  if (!whole || x + width > grid.width || y + height > grid.height)
    throw outside(grid, `the ${describe(width)}x${describe(height)} area at`, x, y);
}

function remap(
  source: Grid,
  width: number,
  height: number,
  sourceIndex: (x: number, y: number) => number,
): Grid {
  const target = new Grid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) target.cells[y * width + x] = source.cells[sourceIndex(x, y)];
  }
  return target;
}

/** The defaults come first, so that the user's characters win in both directions. */
function legendEntries(legend: Legend): [string, number][] {
  const own = Object.entries(requireObject("legend", legend));
  for (const [character, value] of own) {
    if ([...character].length !== 1) throw wrongArgument("a legend's key", "one character", character);
    requireCell(value);
  }
  const defaults = Object.entries({ ".": 0, "#": 1 }).filter(([character]) => !(character in legend));
  return [...defaults, ...own];
}
