// A* (Hart, Nilsson and Raphael, 1968): of the cells that it has reached, it always goes on from the one whose cost so far, plus
// the least that the rest could cost, is lowest. It goes on by single steps, or where costs allow it, by jumps.
import FlatQueue from "flatqueue";
import type { GridData, Point } from "../model/grid";
import { Jumper } from "./jumps";
import { requirePlace } from "./places";
import { stepper, Terrain, type PathOptions } from "./terrain";
import { Visits } from "./visits";

export interface Path {
  /** Every cell of the way, both ends included. */
  readonly points: Point[];
  /** The sum of the costs of entering each cell after the first. */
  readonly cost: number;
}

/** Among equally good cells, this favors those nearer to the goal. It is hardly more than the rounding of a sum of costs. */
const TIE_BREAKER = 1 + 2 ** -40;
/** Where steps cost nothing, this estimate of a step still leads the search toward the goal. */
const NEXT_TO_NOTHING = 2 ** -200;

/**
 * A cheapest path. By default it goes by orthogonal steps through cells of 0. It may start on any cell. Nothing is prepared, so the
 * map may change between calls.
 * @returns The path, or null if there is none.
 * @throws `out-of-bounds` for an end that is not in the grid.
 */
export function findPath(grid: GridData, from: Point, to: Point, options: PathOptions = {}): Path | null {
  const terrain = new Terrain(grid, options);
  const start = requirePlace("the start", from, terrain);
  const goal = requirePlace("the goal", to, terrain);
  if (start === goal) return { points: [[from[0], from[1]]], cost: 0 };
  if (terrain.costs[terrain.cells[goal]] === Infinity) return null;
  const visits = Visits.open(terrain.cells.length);
  try {
    return new Search(terrain, visits, goal).pathFrom(start);
  } finally {
    visits.close();
  }
}

class Search {
  readonly #terrain: Terrain;
  readonly #visits: Visits;
  readonly #goal: number;
  readonly #goalX: number;
  readonly #goalY: number;
  readonly #jumps: boolean;
  readonly #queue = new FlatQueue<number>();
  /** The cell that is being left, and its cost. */
  #cell = 0;
  #cost = 0;

  constructor(terrain: Terrain, visits: Visits, goal: number) {
    this.#terrain = terrain;
    this.#visits = visits;
    this.#goal = goal;
    this.#goalX = goal % terrain.width;
    this.#goalY = Math.floor(goal / terrain.width);
    // Steps that cost nothing make every way a shortest one, and jumps follow only straight ones.
    this.#jumps = terrain.isUniform && terrain.leastCost > 0 && !terrain.wraps && terrain.adjacency !== "hex";
  }

  pathFrom(start: number): Path | null {
    const visits = this.#visits;
    const reach = (to: number, cost: number): void => this.#reach(to, cost);
    const jumper = this.#jumps ? new Jumper(this.#terrain, this.#goal, reach) : null;
    const stepFrom = jumper ? null : stepper(this.#terrain, reach);
    this.#cell = start;
    this.#reach(start, 0);
    while (this.#queue.length) {
      const cell = this.#queue.pop() as number;
      const slot = visits.slotOf(cell);
      if (visits.isSettled[slot]) continue;
      if (cell === this.#goal) return { points: this.#pointsFrom(start), cost: visits.costs[slot] };
      visits.isSettled[slot] = 1;
      this.#cell = cell;
      this.#cost = visits.costs[slot];
      jumper?.jumpFrom(cell, visits.parents[slot]);
      stepFrom?.(cell);
    }
    return null;
  }

  #reach(cell: number, stepCost: number): void {
    const terrain = this.#terrain;
    const visits = this.#visits;
    const slot = visits.slotOf(cell);
    const cost = this.#cost + stepCost;
    if (cost >= visits.costs[slot] || visits.isSettled[slot]) return;
    visits.costs[slot] = cost;
    visits.parents[slot] = this.#cell;
    const x = cell % terrain.width;
    const rest = terrain.span(this.#goalX - x, this.#goalY - (cell - x) / terrain.width);
    this.#queue.push(cell, cost + rest * (terrain.leastCost * TIE_BREAKER || NEXT_TO_NOTHING));
  }

  #pointsFrom(start: number): Point[] {
    const { width } = this.#terrain;
    const points: Point[] = [[this.#goalX, this.#goalY]];
    for (let cell = this.#goal; cell !== start;) {
      let [x, y] = points[points.length - 1];
      cell = this.#visits.parents[this.#visits.slotOf(cell)];
      const toX = cell % width;
      const toY = (cell - toX) / width;
      if (!this.#jumps) points.push([toX, toY]);
      // A jump is a straight line, whose cells are filled in.
      while (this.#jumps && (x !== toX || y !== toY)) {
        x += Math.sign(toX - x);
        y += Math.sign(toY - y);
        points.push([x, y]);
      }
    }
    return points.reverse();
  }
}
