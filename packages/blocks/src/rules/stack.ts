import { Grid, type GridData, type Point } from "@games/grid";
import { requireGrid } from "@games/grid/internal/arguments";
import type { Ruleset } from "./ruleset";

/** The locked cells: rows from the floor up, as far as the highest cell. */
export type Stack = number[][];

type Size = Pick<Ruleset, "width" | "height" | "buffer">;

/** Walls, floor and ceiling count as filled. y is 0 in the top visible row. */
export function isFilled(stack: Stack, { width, height, buffer }: Size, x: number, y: number): boolean {
  return x < 0 || x >= width || y >= height || y < -buffer || Boolean(stack[height - 1 - y]?.[x]);
}

/** Adds cells, removes the rows that they fill, and returns the y of each. */
export function lockCells(
  stack: Stack,
  { width, height }: Size,
  cells: readonly Point[],
  value: number,
): number[] {
  for (const [x, y] of cells) {
    while (stack.length < height - y) stack.push(new Array<number>(width).fill(0));
    stack[height - 1 - y][x] = value;
  }
  const full = [...new Set(cells.map(([, y]) => y))]
    .filter((y) => stack[height - 1 - y].every(Boolean))
    .sort((a, b) => a - b);
  for (const y of full) stack.splice(height - 1 - y, 1);
  trim(stack);
  return full;
}

/** The lowest `height` rows. */
export function stackToGrid(stack: Stack, width: number, height: number): Grid {
  const grid = new Grid(width, height);
  stack.slice(0, height).forEach((row, index) => grid.cells.set(row, (height - 1 - index) * width));
  return grid;
}

/** The visible rows, and any above them that hold cells. */
export function wholeStackToGrid(stack: Stack, { width, height }: Size): Grid {
  return stackToGrid(stack, width, Math.max(height, stack.length));
}

export function requireStackGrid(grid: unknown): Grid {
  const { width, height, cells } = requireGrid("a stack", grid as GridData);
  return new Grid(width, height, cells);
}

/** The grid stands on the floor. */
export function gridToStack(grid: Grid): Stack {
  return trim(
    Array.from({ length: grid.height }, (_, index) => {
      const start = (grid.height - 1 - index) * grid.width;
      return [...grid.cells.subarray(start, start + grid.width)];
    }),
  );
}

function trim(stack: Stack): Stack {
  while (stack.length && !stack[stack.length - 1].some(Boolean)) stack.pop();
  return stack;
}

export function withoutFullRows<Cell>(stack: readonly Cell[][]): Cell[][] {
  return stack.filter((row) => !row.every(Boolean));
}
