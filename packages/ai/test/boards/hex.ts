import type { Player } from "../../src";
import { BoardGame } from "./board-game";

const DX = [1, -1, 0, 0, 1, -1];
const DY = [0, 0, 1, -1, -1, 1];

/** The first player joins top and bottom, and the second left and right. There is no swap. */
export class Hex extends BoardGame<number> {
  constructor(size = 9) {
    super(size, size);
  }

  moves() {
    return this.outcome ? [] : this.emptyCells();
  }

  protected apply(cell: number) {
    const { cells, width: size } = this.grid;
    cells[cell] = this.turn + 1;
    const group = [cell];
    let touchesFirst = false;
    let touchesLast = false;
    for (const member of group) {
      const x = member % size;
      const y = (member - x) / size;
      const along = this.turn ? x : y;
      touchesFirst ||= along === 0;
      touchesLast ||= along === size - 1;
      for (let direction = 0; direction < 6; direction++) {
        const nextX = x + DX[direction];
        const nextY = y + DY[direction];
        if (nextX < 0 || nextX >= size || nextY < 0 || nextY >= size) continue;
        const next = nextY * size + nextX;
        if (cells[next] === cells[cell] && !group.includes(next)) group.push(next);
      }
    }
    if (touchesFirst && touchesLast) this.outcome = { winner: this.turn };
    this.turn = 1 - this.turn;
  }
}

/** Fills the fullest line between its sides that is not blocked, and otherwise takes the first empty cell. */
export const lineFiller = (): Player<number, Hex> => ({
  choose(game) {
    const { cells, width: size } = game.grid;
    const places = [...Array(size).keys()];
    const lines = places.map((line) =>
      places.map((place) => (game.turn ? line * size + place : place * size + line)),
    );
    const open = lines.filter((line) => line.every((cell) => cells[cell] !== 2 - game.turn));
    const gaps = open.map((line) => line.filter((cell) => !cells[cell])).sort((a, b) => a.length - b.length);
    return gaps[0]?.[0] ?? game.moves()[0];
  },
});
