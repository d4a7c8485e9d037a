import { Grid } from "@games/grid";
import type { Game, Outcome } from "../../src";

/** What the plainly written games share: a grid, and an undo that restores a copy of it. None has an evaluation or a key. */
export abstract class BoardGame<Move> implements Game<Move> {
  readonly grid: Grid;
  turn = 0;
  outcome: Outcome | null = null;
  readonly #boards: Uint8Array[] = [];
  readonly #turns: number[] = [];

  constructor(width: number, height: number) {
    this.grid = new Grid(width, height);
  }

  abstract moves(): Move[];
  /** Changes the grid, the turn and the outcome. */
  protected abstract apply(move: Move): void;

  play(move: Move) {
    this.#boards[this.#turns.length] ??= new Uint8Array(this.grid.cells.length);
    this.#boards[this.#turns.length].set(this.grid.cells);
    this.#turns.push(this.turn);
    this.apply(move);
  }

  undo() {
    this.turn = this.#turns.pop()!;
    this.grid.cells.set(this.#boards[this.#turns.length]);
    this.outcome = null;
  }

  protected emptyCells() {
    const { cells } = this.grid;
    const empty: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) if (!cells[cell]) empty.push(cell);
    return empty;
  }
}

export function higherScoreWins(scores: number[]): Outcome {
  return { winner: scores[0] === scores[1] ? null : Number(scores[1] > scores[0]), scores };
}
