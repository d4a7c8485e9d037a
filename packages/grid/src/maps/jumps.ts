// Jump point search, for squares that all cost the same. Of the many equally short ways across open ground it follows only
// one: diagonal steps first, or without diagonals, vertical steps first. So it runs along straight lines without queueing
// anything, and stops only at a jump point, where a wall beside the line ends and a shortest way may turn round it.
// Source: Harabor and Grastien, "The JPS Pathfinding System" (2012), in the form that cuts no corners.
import type { StepVisitor, Terrain } from "./terrain";

/** A line is left after so many cells, and queued like a jump point. Otherwise a short path on open ground would read the whole map. */
const LONGEST_JUMP = 96;

export class Jumper {
  readonly #width: number;
  readonly #height: number;
  readonly #cells: Uint8Array;
  /** By cell value: 1 if it is no wall. */
  readonly #open = new Uint8Array(256);
  readonly #hasDiagonals: boolean;
  readonly #cost: number;
  readonly #goal: number;
  readonly #visit: StepVisitor;

  constructor(terrain: Terrain, goal: number, visit: StepVisitor) {
    this.#width = terrain.width;
    this.#height = terrain.height;
    this.#cells = terrain.cells;
    for (let value = 0; value < this.#open.length; value++)
      this.#open[value] = Number(terrain.costs[value] < Infinity);
    this.#hasDiagonals = terrain.adjacency === "diagonal";
    this.#cost = terrain.leastCost;
    this.#goal = goal;
    this.#visit = visit;
  }

  /** Visits the next jump point in each direction that a shortest way may take from `cell`, having come from `parent`. */
  jumpFrom(cell: number, parent: number): void {
    const x = cell % this.#width;
    const y = ((cell - x) / this.#width) | 0;
    const parentX = parent % this.#width;
    const dx = Math.sign(x - parentX);
    const dy = Math.sign(cell - x - (parent - parentX));
    if (cell === parent) return this.#jumpAllWays(x, y);
    this.#jump(x, y, dx, dy);
    if (dx && dy) {
      this.#jump(x, y, dx, 0);
      this.#jump(x, y, 0, dy);
      return;
    }
    for (let side = -1; side <= 1; side += 2) {
      const sideX = dy ? side : 0;
      const sideY = dx ? side : 0;
      const mayAlwaysTurn = dy !== 0 && !this.#hasDiagonals;
      if (!mayAlwaysTurn && this.#isOpen(x + sideX - dx, y + sideY - dy)) continue;
      this.#jump(x, y, sideX, sideY);
      if (this.#hasDiagonals) this.#jump(x, y, dx + sideX, dy + sideY);
    }
  }

  #jumpAllWays(x: number, y: number): void {
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++) if (dx && dy ? this.#hasDiagonals : dx || dy) this.#jump(x, y, dx, dy);
  }

  #jump(x: number, y: number, dx: number, dy: number): void {
    let steps: number;
    if (!dy) steps = this.#alongRow(x, y, dx);
    else if (!dx && this.#hasDiagonals) steps = this.#alongColumn(x, y, dy);
    else steps = this.#sweep(x, y, dx, dy);
    const cost = steps * (dx && dy ? Math.SQRT2 : 1) * this.#cost;
    if (steps) this.#visit((y + steps * dy) * this.#width + x + steps * dx, cost);
  }

  /** Goes diagonally, or without diagonals vertically, until a line that branches off has a jump point. Returns the steps, or 0. */
  #sweep(x: number, y: number, dx: number, dy: number): number {
    for (let steps = 1; ; steps++) {
      if (!this.#isOpen(x + dx, y + dy)) return 0;
      if (dx && !(this.#isOpen(x + dx, y) && this.#isOpen(x, y + dy))) return 0;
      x += dx;
      y += dy;
      if (steps === LONGEST_JUMP || y * this.#width + x === this.#goal) return steps;
      const branches = dx
        ? this.#alongRow(x, y, dx) || this.#alongColumn(x, y, dy)
        : this.#alongRow(x, y, -1) || this.#alongRow(x, y, 1);
      if (branches) return steps;
    }
  }

  #alongRow(x: number, y: number, dx: number): number {
    const width = this.#width;
    const room = dx > 0 ? width - 1 - x : x;
    return this.#scan(y * width + x, dx, room, y > 0 ? -width : 0, y < this.#height - 1 ? width : 0);
  }

  #alongColumn(x: number, y: number, dy: number): number {
    const width = this.#width;
    const room = dy > 0 ? this.#height - 1 - y : y;
    return this.#scan(y * width + x, dy * width, room, x > 0 ? -1 : 0, x < width - 1 ? 1 : 0);
  }

  /**
   * The steps along a straight line to its first jump point, or 0 if a wall or the edge comes first. `left` and `right` are
   * the offsets of the lines beside it. At the map's edge one is 0: the line itself, on which no wall ends.
   */
  #scan(cell: number, step: number, room: number, left: number, right: number): number {
    const cells = this.#cells;
    const open = this.#open;
    const goal = this.#goal;
    let wereOpen = open[cells[cell + left]] | (open[cells[cell + right]] << 1);
    for (let steps = 1; steps <= room; steps++) {
      cell += step;
      if (!open[cells[cell]]) return 0;
      const areOpen = open[cells[cell + left]] | (open[cells[cell + right]] << 1);
      if (areOpen & ~wereOpen || cell === goal || steps === LONGEST_JUMP) return steps;
      wereOpen = areOpen;
    }
    return 0;
  }

  #isOpen(x: number, y: number): boolean {
    const isInside = x >= 0 && y >= 0 && x < this.#width && y < this.#height;
    return isInside && this.#open[this.#cells[y * this.#width + x]] === 1;
  }
}
