import { GameError, Grid } from "@games/grid";
import type { Position } from "../../bots/gomoku/kernel";

/** The owners of stones, as the protocol numbers them. */
export const BRAIN = 1;
export const OPPONENT = 2;

/** The stones of a match, in the order in which they came. The protocol tells whose each is, and not which is X. */
export class Board {
  readonly #grid: Grid;
  #cells: number[] = [];

  constructor(width: number, height: number) {
    this.#grid = new Grid(width, height);
  }

  get size(): [width: number, height: number] {
    return [this.#grid.width, this.#grid.height];
  }

  pointOf(cell: number): number[] {
    return [cell % this.#grid.width, Math.floor(cell / this.#grid.width)];
  }

  put([x, y]: readonly number[], owner: number): void {
    if (this.#grid.get(x, y)) throw new GameError("illegal-move", `${x},${y} is taken`);
    this.#grid.set(x, y, owner);
    this.#cells.push(y * this.#grid.width + x);
  }

  lift([x, y]: readonly number[]): void {
    if (!this.#grid.get(x, y)) throw new GameError("illegal-move", `${x},${y} is empty`);
    this.#grid.set(x, y, 0);
    this.#cells = this.#cells.filter((cell) => this.#grid.cells[cell]);
  }

  /** With the brain to move. It is X if the number of stones is even. */
  toPosition(rule: Position["rule"]): Position {
    const { width, height, cells } = this.#grid;
    const turn = this.#cells.length % 2;
    const stones = this.#cells.map((cell) => ({ cell, player: cells[cell] === BRAIN ? turn : 1 - turn }));
    return { width, height, rule, stones, turn };
  }
}
