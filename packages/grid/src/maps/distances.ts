// Dijkstra's algorithm (1959): cells are expanded in the order of their cost. Where all steps cost the same, that is the order in
// which they were reached, and a plain list does for the priority queue.
import FlatQueue from "flatqueue";
import { requireIterable } from "../internal/arguments";
import type { GridData, Point } from "../model/grid";
import { requirePlace } from "./places";
import { stepper, Terrain, type PathOptions } from "./terrain";

/**
 * For every cell, the cost of the cheapest path to it from any of the sources. Steps are as for `findPath`.
 * @returns The costs in the order of `cells`, with Infinity for a cell that cannot be reached.
 * @throws `out-of-bounds` for a source that is not in the grid.
 */
export function distances(grid: GridData, sources: Iterable<Point>, options: PathOptions = {}): Float64Array {
  const terrain = new Terrain(grid, options);
  const starts = new Set(
    Array.from(requireIterable("sources", sources), (point) =>
      requirePlace("a source in the list", point, terrain),
    ),
  );
  const costs = new Float64Array(terrain.cells.length).fill(Infinity);
  const isSettled = new Uint8Array(costs.length);
  const areStepsAlike = terrain.isUniform && terrain.adjacency !== "diagonal";
  const queue = areStepsAlike ? new FirstInFirstOut(costs.length) : new FlatQueue<number>();
  let costSoFar = 0;

  function reach(cell: number, stepCost: number): void {
    if (costSoFar + stepCost >= costs[cell]) return;
    costs[cell] = costSoFar + stepCost;
    queue.push(cell, costs[cell]);
  }

  const stepFrom = stepper(terrain, reach);
  for (const start of starts) reach(start, 0);
  while (queue.length) {
    const cell = queue.pop() as number;
    if (isSettled[cell]) continue;
    isSettled[cell] = 1;
    costSoFar = costs[cell];
    stepFrom(cell);
  }
  return costs;
}

/** `capacity` is the total number of cells that are ever pushed. */
class FirstInFirstOut {
  length = 0;
  readonly #cells: Int32Array;
  #first = 0;

  constructor(capacity: number) {
    this.#cells = new Int32Array(capacity);
  }

  push(cell: number): void {
    this.#cells[this.#first + this.length++] = cell;
  }

  pop(): number {
    this.length--;
    return this.#cells[this.#first++];
  }
}
