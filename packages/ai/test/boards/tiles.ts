import { BoardGame } from "./board-game";

const CELLS = 16;
/** For each slide, its four lines of cells, from the wall that the tiles go to. */
const SLIDES = [
  [0, 1, 4],
  [3, -1, 4],
  [0, 4, 1],
  [12, -4, 1],
].map(([corner, along, across]) =>
  [0, 1, 2, 3].map((line) => [0, 1, 2, 3].map((place) => corner + line * across + place * along)),
);

/** 2048. A cell holds n for the tile 2^n. A move is a slide from 0 to 3, or chance's `16 * n + cell`. */
export class Tiles extends BoardGame<number> {
  readonly players = 1;
  #score = 0;
  /** The tiles that chance must add before the next slide. */
  #due = 2;
  readonly #past: number[] = [];

  constructor() {
    super(4, 4);
  }

  moves() {
    const moves: number[] = [];
    if (this.#due) for (const cell of this.emptyCells()) moves.push(CELLS + cell, 2 * CELLS + cell);
    else for (let slide = 0; slide < 4; slide++) if (this.#canSlide(slide)) moves.push(slide);
    return moves;
  }

  chanceOdds() {
    if (!this.#due) return null;
    const tiles = this.moves();
    return tiles.map((tile) => (tile < 2 * CELLS ? 0.9 : 0.1) / (tiles.length / 2));
  }

  override undo() {
    super.undo();
    this.#due = this.#past.pop()!;
    this.#score = this.#past.pop()!;
  }

  protected apply(move: number) {
    this.#past.push(this.#score, this.#due);
    if (move < CELLS) {
      for (const line of SLIDES[move]) this.#slide(line);
      this.#due = 1;
      return;
    }
    this.grid.cells[move % CELLS] = move >> 4;
    this.#due--;
    for (let slide = 0; slide < 4; slide++) if (this.#canSlide(slide)) return;
    this.outcome = { winner: null, scores: [this.#score] };
  }

  #canSlide(slide: number) {
    const { cells } = this.grid;
    for (const line of SLIDES[slide]) {
      for (let place = 1; place < 4; place++) {
        const tile = cells[line[place]];
        const ahead = cells[line[place - 1]];
        if (tile && (!ahead || ahead === tile)) return true;
      }
    }
    return false;
  }

  #slide(line: number[]) {
    const { cells } = this.grid;
    let filled = 0;
    let mergeable = 0;
    for (const cell of line) {
      const tile = cells[cell];
      if (!tile) continue;
      cells[cell] = 0;
      if (tile === mergeable) {
        cells[line[filled - 1]]++;
        this.#score += 2 << tile;
        mergeable = 0;
      } else {
        cells[line[filled]] = tile;
        filled++;
        mergeable = tile;
      }
    }
  }
}
