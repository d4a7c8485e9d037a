// What counts as a line, and a board on which lines are found. The game, the reader of positions and the bots all go by
// this. Only the kernels have forms of their own, and the tests hold them to this one.
import { Grid, type Point } from "@games/grid";
import type { TicTacToeOptions } from "./rules";

/**
 * What a cell holds, besides 1 for X and 2 for O. The build writes the values of an enum into the loops that use them,
 * where constants would be read from memory.
 */
export const enum Holds {
  nothing = 0,
  wall = 3,
}

type LineRules = Pick<Required<TicTacToeOptions>, "width" | "height" | "k" | "exact" | "renju">;

/** Whether so many like stones in a row, with no more at either end, end the game. */
function countsAsLine({ k, exact, renju }: LineRules, stone: number, length: number): boolean {
  return exact || (renju && stone === 1) ? length === k : length >= k;
}

/**
 * The cells inside a wall, so that a walk along a row needs no test for the edge. A cell is an index into `stones`.
 * One column of wall serves as the right of one row and the left of the next:
 *
 *   # # # #
 *   # . . .
 *   # . . .
 *   # # # # #
 */
export class WalledBoard {
  /** By cell. */
  readonly stones: Uint8Array;
  /** From a cell to the one below it. */
  readonly stride: number;
  /** From a cell to the next along each of the four directions. */
  readonly steps: readonly number[];
  readonly #rules: LineRules;

  constructor(rules: LineRules) {
    const { width, height } = rules;
    this.#rules = rules;
    this.stride = width + 1;
    this.steps = [1, this.stride - 1, this.stride, this.stride + 1];
    this.stones = new Uint8Array((height + 2) * this.stride + 1).fill(Holds.wall);
    for (let y = 0; y < height; y++)
      this.stones.fill(Holds.nothing, this.cellAt(0, y), this.cellAt(width, y));
  }

  static of(
    rules: LineRules,
    { width, height, cells }: Pick<Grid, "width" | "height" | "cells">,
  ): WalledBoard {
    const board = new WalledBoard(rules);
    for (let y = 0; y < height; y++)
      board.stones.set(cells.subarray(y * width, (y + 1) * width), board.cellAt(0, y));
    return board;
  }

  toGrid(): Grid {
    const { width, height } = this.#rules;
    const grid = new Grid(width, height);
    for (let y = 0; y < height; y++)
      grid.cells.set(this.stones.subarray(this.cellAt(0, y), this.cellAt(width, y)), y * width);
    return grid;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(cell: number): Point {
    const offset = cell - this.cellAt(0, 0);
    return [offset % this.stride, Math.floor(offset / this.stride)];
  }

  hasStone(cell: number): boolean {
    return this.stones[cell] !== Holds.nothing && this.stones[cell] !== Holds.wall;
  }

  /** Walls included. */
  neighborsOf(cell: number): number[] {
    return this.steps.flatMap((step) => [cell - step, cell + step]);
  }

  /** Whether a stone in this cell is, or would be, part of a line. */
  makesLine(cell: number, stone: number): boolean {
    const steps = this.steps;
    for (let direction = 0; direction < steps.length; direction++) {
      const length = this.lengthThrough(cell, steps[direction], stone);
      if (countsAsLine(this.#rules, stone, length)) return true;
    }
    return false;
  }

  /** The lines through a stone, each as its cells from end to end. */
  linesThrough(cell: number): number[][] {
    const stone = this.stones[cell];
    const rows = this.steps.map((step) => {
      const first = cell - step * this.runAfter(cell, -step, stone);
      return Array.from(
        { length: 1 + this.runAfter(first, step, stone) },
        (_, index) => first + index * step,
      );
    });
    return rows.filter((row) => countsAsLine(this.#rules, stone, row.length));
  }

  /** How many such stones stand in a row through a cell, if it holds one too. */
  lengthThrough(cell: number, step: number, stone: number): number {
    return 1 + this.runAfter(cell, step, stone) + this.runAfter(cell, -step, stone);
  }

  /** How many such stones follow a cell in one direction. */
  runAfter(cell: number, step: number, stone: number): number {
    const { stones } = this;
    let count = 0;
    for (let next = cell + step; stones[next] === stone; next += step) count++;
    return count;
  }
}
