import { isInFour } from "../games";
import { BoardGame } from "./board-game";

/** Connect Four, with the bottom row first. A move is a column. */
export class Four extends BoardGame<number> {
  constructor() {
    super(7, 6);
  }

  moves() {
    const columns: number[] = [];
    for (let column = 0; column < 7 && !this.outcome; column++)
      if (!this.grid.cells[35 + column]) columns.push(column);
    return columns;
  }

  protected apply(column: number) {
    const { cells } = this.grid;
    let cell = column;
    while (cells[cell]) cell += 7;
    cells[cell] = this.turn + 1;
    if (isInFour(cells, cell)) this.outcome = { winner: this.turn };
    else if (cell >= 35 && !cells.includes(0)) this.outcome = { winner: null };
    this.turn = 1 - this.turn;
  }
}
