// Cells of a map by their index in `cells`, as the searches of this folder name them.
import { GameError } from "../errors/error";
import { describe, wrongArgument } from "../internal/arguments";
import { stepsOf, wrapped, type Adjacency } from "../model/adjacency";
import type { Point } from "../model/grid";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const OFF_THE_MAP = -1;

export function requirePlace(name: string, point: Point, { width, height }: Size): number {
  if (!Array.isArray(point)) throw wrongArgument(name, "a point [x, y]", point);
  const [x, y] = point;
  const isInside = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
  if (isInside) return y * width + x;
  throw new GameError(
    "out-of-bounds",
    `${name}, ${describe(x)},${describe(y)}, is not in the ${width}x${height} grid`,
  );
}

/** Lists the neighbors of one cell after another, without making garbage. */
export class Neighborhood {
  readonly steps: readonly Point[];
  /** After `visit`: the cell that each of `steps` leads to, or `OFF_THE_MAP`. */
  readonly cells: Int32Array;
  readonly #offsets: Int32Array;
  readonly #size: Size;
  readonly #wraps: boolean;

  constructor(size: Size, adjacency: Adjacency, wraps: boolean) {
    this.steps = stepsOf(adjacency);
    this.cells = new Int32Array(this.steps.length);
    this.#offsets = new Int32Array(this.steps.map(([dx, dy]) => dy * size.width + dx));
    this.#size = size;
    this.#wraps = wraps;
  }

  visit(cell: number): void {
    const { width, height } = this.#size;
    const { cells } = this;
    const x = cell % width;
    const y = (cell - x) / width;
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
      for (let step = 0; step < cells.length; step++) cells[step] = cell + this.#offsets[step];
      return;
    }
    this.steps.forEach(([dx, dy], step) => {
      const toX = wrapped(x + dx, width);
      const toY = wrapped(y + dy, height);
      const isOnMap = this.#wraps || (toX === x + dx && toY === y + dy);
      cells[step] = isOnMap ? toY * width + toX : OFF_THE_MAP;
    });
  }
}
