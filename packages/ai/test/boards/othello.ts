import { BoardGame, higherScoreWins } from "./board-game";

export const PASS = 64;
const DX = [-1, 0, 1, -1, 1, -1, 0, 1];
const DY = [-1, -1, -1, 0, 0, 1, 1, 1];

/** Black is 1 and moves first. A move is a square, or `PASS`. */
export class Othello extends BoardGame<number> {
  constructor() {
    super(8, 8);
    this.grid.cells.set([2, 1], 27);
    this.grid.cells.set([1, 2], 35);
  }

  moves() {
    if (this.outcome) return [];
    const squares: number[] = [];
    for (let square = 0; square < 64; square++) if (this.#isLegal(square, this.turn)) squares.push(square);
    return squares.length ? squares : [PASS];
  }

  protected apply(square: number) {
    const { cells } = this.grid;
    if (square !== PASS) {
      for (let direction = 0; direction < 8; direction++) {
        const step = 8 * DY[direction] + DX[direction];
        for (let far = this.#flips(square, direction, this.turn); far >= 1; far--)
          cells[square + far * step] = this.turn + 1;
      }
      cells[square] = this.turn + 1;
    }
    this.turn = 1 - this.turn;
    for (let other = 0; other < 64; other++) if (this.#isLegal(other, 0) || this.#isLegal(other, 1)) return;
    this.outcome = higherScoreWins([1, 2].map((disc) => cells.filter((cell) => cell === disc).length));
  }

  #isLegal(square: number, player: number) {
    if (this.grid.cells[square]) return false;
    for (let direction = 0; direction < 8; direction++)
      if (this.#flips(square, direction, player)) return true;
    return false;
  }

  #flips(square: number, direction: number, player: number) {
    let x = square % 8;
    let y = square >> 3;
    for (let count = 0; ; count++) {
      x += DX[direction];
      y += DY[direction];
      const disc = x < 0 || x > 7 || y < 0 || y > 7 ? 0 : this.grid.cells[8 * y + x];
      if (disc !== 2 - player) return disc ? count : 0;
    }
  }
}
