import { BoardGame } from "./board-game";

/** The first player lays dominoes upright, and the second flat. Whoever cannot loses. A move is a domino's first cell. */
export class Domineering extends BoardGame<number> {
  constructor(size = 8) {
    super(size, size);
  }

  moves() {
    return this.emptyCells().filter((cell) => this.#fits(cell));
  }

  protected apply(cell: number) {
    const { cells, width } = this.grid;
    cells[cell] = this.turn + 1;
    cells[cell + (this.turn ? 1 : width)] = this.turn + 1;
    this.turn = 1 - this.turn;
    if (!cells.some((value, other) => !value && this.#fits(other))) this.outcome = { winner: 1 - this.turn };
  }

  #fits(cell: number) {
    const { cells, width } = this.grid;
    return this.turn ? cell % width < width - 1 && cells[cell + 1] === 0 : cells[cell + width] === 0;
  }
}
