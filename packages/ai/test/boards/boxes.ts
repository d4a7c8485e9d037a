import { BoardGame, higherScoreWins } from "./board-game";

const LINE = 3;

/** Dots and Boxes. The grid holds dots, lines and boxes in turn, so a line is a cell of an odd number. A box gives another move. */
export class Boxes extends BoardGame<number> {
  constructor(boxes = 4) {
    super(2 * boxes + 1, 2 * boxes + 1);
  }

  moves() {
    const { cells } = this.grid;
    const lines: number[] = [];
    for (let cell = 1; cell < cells.length; cell += 2) if (!cells[cell]) lines.push(cell);
    return lines;
  }

  protected apply(line: number) {
    const { cells, width } = this.grid;
    cells[line] = LINE;
    const across = (line % width) % 2 ? width : 1;
    let hasScored = false;
    for (const box of [line - across, line + across]) {
      const isBox = (box % width) % 2 === 1 && box < cells.length;
      if (!isBox || !cells[box - 1] || !cells[box + 1] || !cells[box - width] || !cells[box + width])
        continue;
      cells[box] = this.turn + 1;
      hasScored = true;
    }
    if (!hasScored) this.turn = 1 - this.turn;
    else if (!this.moves().length)
      this.outcome = higherScoreWins([1, 2].map((owner) => cells.filter((cell) => cell === owner).length));
  }
}
