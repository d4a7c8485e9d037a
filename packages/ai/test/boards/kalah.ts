import { BoardGame, higherScoreWins } from "./board-game";

const PITS = 6;
const ROW = PITS + 1;

/** Six pits of four seeds. Each player has a row of the grid, whose last cell is the store. A move is a pit of that row. */
export class Kalah extends BoardGame<number> {
  constructor() {
    super(ROW, 2);
    this.grid.cells.fill(4, 0, PITS).fill(4, ROW, ROW + PITS);
  }

  moves() {
    const pits: number[] = [];
    for (let pit = 0; pit < PITS && !this.outcome; pit++)
      if (this.grid.cells[ROW * this.turn + pit]) pits.push(pit);
    return pits;
  }

  protected apply(pit: number) {
    const { cells } = this.grid;
    const store = ROW * this.turn + PITS;
    const otherStore = ROW * (1 - this.turn) + PITS;
    let at = ROW * this.turn + pit;
    let seeds = cells[at];
    cells[at] = 0;
    while (seeds > 0) {
      at = (at + 1) % (2 * ROW);
      if (at === otherStore) continue;
      cells[at]++;
      seeds--;
    }
    const opposite = 2 * PITS - at;
    if (at < store && at >= store - PITS && cells[at] === 1 && cells[opposite]) {
      cells[store] += 1 + cells[opposite];
      cells[at] = 0;
      cells[opposite] = 0;
    }
    if (at !== store) this.turn = 1 - this.turn;
    if (this.#seedsOf(0) && this.#seedsOf(1)) return;
    this.outcome = higherScoreWins(
      [0, 1].map((player) => this.#seedsOf(player) + cells[ROW * player + PITS]),
    );
  }

  #seedsOf(player: number) {
    let seeds = 0;
    for (let pit = 0; pit < PITS; pit++) seeds += this.grid.cells[ROW * player + pit];
    return seeds;
  }
}
