import { BoardGame } from "./board-game";

interface Step {
  readonly from: number;
  readonly to: number;
}

/** Pawns step ahead or diagonally, and capture diagonally. The first to reach the far row, or to capture all, wins. */
export class Breakthrough extends BoardGame<Step> {
  constructor(size = 6) {
    super(size, size);
    this.grid.cells.fill(1, 0, 2 * size).fill(2, (size - 2) * size);
  }

  moves() {
    const { cells, width: size } = this.grid;
    const own = this.turn + 1;
    const steps: Step[] = [];
    for (let from = 0; from < cells.length && !this.outcome; from++) {
      if (cells[from] !== own) continue;
      const ahead = from + (this.turn ? -size : size);
      if (!cells[ahead]) steps.push({ from, to: ahead });
      if (from % size > 0 && cells[ahead - 1] !== own) steps.push({ from, to: ahead - 1 });
      if (from % size < size - 1 && cells[ahead + 1] !== own) steps.push({ from, to: ahead + 1 });
    }
    return steps;
  }

  protected apply({ from, to }: Step) {
    const { cells, width: size } = this.grid;
    const captured = cells[to];
    cells[to] = cells[from];
    cells[from] = 0;
    const hasArrived = to < size || to >= cells.length - size;
    if (hasArrived || (captured && !cells.includes(captured))) this.outcome = { winner: this.turn };
    this.turn = 1 - this.turn;
  }
}
