// A map with its rules of movement: which steps there are, and what each costs.
import { requireArray, requireGrid, requireNumber, requireOptions } from "../internal/arguments";
import {
  ADJACENCY_OPTIONS,
  requireAdjacency,
  requireWrap,
  wrapped,
  type Adjacency,
  type AdjacencyOptions,
} from "../model/adjacency";
import type { GridData } from "../model/grid";
import { Neighborhood, OFF_THE_MAP } from "./places";

export interface PathOptions extends AdjacencyOptions {
  /**
   * By cell value, the cost of entering a cell. A value without a cost is a wall. The default is `[1]`: empty cells cost 1, and
   * all others are walls. A diagonal step costs √2 times as much, and does not cut a wall's corner.
   */
  readonly costs?: readonly (number | null | undefined)[];
}

const CELL_VALUES = 256;

export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly adjacency: Adjacency;
  readonly wraps: boolean;
  /** By cell value. A wall costs Infinity. */
  readonly costs: number[] = new Array<number>(CELL_VALUES).fill(Infinity);
  readonly leastCost: number;
  /** Whether all cells that are not walls cost the same. */
  readonly isUniform: boolean;

  constructor(grid: GridData, options: PathOptions) {
    const { adjacency, wrap, costs = [1] } = requireOptions(options, [...ADJACENCY_OPTIONS, "costs"]);
    const { width, height, cells } = requireGrid("grid", grid);
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.adjacency = requireAdjacency(adjacency);
    this.wraps = requireWrap(wrap);
    const given = Array.from(requireArray("costs", costs).slice(0, CELL_VALUES), (cost) =>
      requireNumber("each of costs", cost ?? Infinity, 0),
    );
    given.forEach((cost, value) => (this.costs[value] = cost));
    this.leastCost = Math.min(...given);
    this.isUniform = given.every((cost) => cost === this.leastCost || cost === Infinity);
  }

  /** The length of the shortest way over so many columns and rows, if nothing is in the way. */
  span(dx: number, dy: number): number {
    if (!this.wraps) return this.#flatSpan(dx, dy);
    // Either way round the torus may be the shorter, in each direction.
    const right = wrapped(dx, this.width);
    const down = wrapped(dy, this.height);
    const left = right - this.width;
    const up = down - this.height;
    const toTheRight = Math.min(this.#flatSpan(right, down), this.#flatSpan(right, up));
    return Math.min(toTheRight, this.#flatSpan(left, down), this.#flatSpan(left, up));
  }

  #flatSpan(dx: number, dy: number): number {
    const across = Math.abs(dx);
    const along = Math.abs(dy);
    if (this.adjacency === "diagonal")
      return Math.max(across, along) + (Math.SQRT2 - 1) * Math.min(across, along);
    return this.adjacency === "hex" ? Math.max(across, along, Math.abs(dx + dy)) : across + along;
  }
}

/** Takes a step that is allowed. */
export type StepVisitor = (to: number, cost: number) => void;

/** Returns a function that calls `visit` for each step that is allowed from a cell. */
export function stepper(terrain: Terrain, visit: StepVisitor): (cell: number) => void {
  const { cells, costs, adjacency } = terrain;
  const around = new Neighborhood(terrain, adjacency, terrain.wraps);
  const indexOfStep = (x: number, y: number): number =>
    around.steps.findIndex(([dx, dy]) => dx === x && dy === y);
  // For a diagonal step between squares: the two straight steps whose cells it passes between.
  const corners = around.steps.map(([dx, dy]) =>
    adjacency === "diagonal" && dx && dy ? [indexOfStep(dx, 0), indexOfStep(0, dy)] : null,
  );
  const isWall = (step: number): boolean => costs[cells[around.cells[step]]] === Infinity;
  return (cell) => {
    around.visit(cell);
    for (let step = 0; step < corners.length; step++) {
      const to = around.cells[step];
      if (to === OFF_THE_MAP || isWall(step)) continue;
      const corner = corners[step];
      if (!corner) visit(to, costs[cells[to]]);
      else if (!isWall(corner[0]) && !isWall(corner[1])) visit(to, Math.SQRT2 * costs[cells[to]]);
    }
  };
}
