// Hex: X joins the top to the bottom, and O the left to the right. Nothing here knows about search.
import type { Game, Outcome } from "@games/ai";
import { Grid } from "@games/grid";

/** On a grid whose rows each lie half a cell further right, these are the six neighbors of a hexagon. */
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [-1, 1],
];

/** A move is a cell, as `y * size + x`. A player's stones have the value `turn + 1`. */
export class Hex implements Game<number> {
  readonly grid: Grid;
  outcome: Outcome | null = null;
  readonly #played: number[] = [];

  constructor(size = 7) {
    this.grid = new Grid(size, size);
  }

  get turn(): number {
    return this.#played.length % 2;
  }

  moves(): number[] {
    const { cells } = this.grid;
    const empty: number[] = [];
    for (let cell = 0; cell < cells.length && !this.outcome; cell++) if (!cells[cell]) empty.push(cell);
    return empty;
  }

  play(cell: number): void {
    this.grid.cells[cell] = this.turn + 1;
    if (this.#joinsSides(cell)) this.outcome = { winner: this.turn };
    this.#played.push(cell);
  }

  undo(): void {
    this.grid.cells[this.#played.pop() as number] = 0;
    this.outcome = null;
  }

  /** Whether the group of the mover's new stone touches both of its sides. */
  #joinsSides(stone: number): boolean {
    const { cells, width: size } = this.grid;
    const group = [stone];
    for (const cell of group) {
      for (const [dx, dy] of STEPS) {
        const x = (cell % size) + dx;
        const next = cell + dy * size + dx;
        if (x >= 0 && x < size && cells[next] === cells[stone] && !group.includes(next)) group.push(next);
      }
    }
    const depths = group.map((cell) => (this.turn ? cell % size : Math.floor(cell / size)));
    return depths.includes(0) && depths.includes(size - 1);
  }
}
