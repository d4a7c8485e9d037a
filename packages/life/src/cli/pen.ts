// Drawing cells in a terminal. They are shown large, around a cursor.
import { toText } from "@games/grid/terminal";
import type { Life } from "../api/life";
import type { Edges } from "../space/topology";

/** A dead cell and a live one, and each of them under the cursor. */
const SYMBOLS = [" ·", "██", "[]", "▓▓"];
const UNDER_CURSOR = 2;

export class Pen {
  readonly #edges: Edges;
  #x: bigint;
  #y: bigint;
  /** The cell in the middle of the screen. It follows the cursor only when that would leave the screen. */
  #middle: [x: bigint, y: bigint];

  constructor(x: bigint, y: bigint, edges: Edges) {
    this.#x = x;
    this.#y = y;
    this.#edges = edges;
    this.move(0, 0);
    this.#middle = [this.#x, this.#y];
  }

  /** It stops at the edges of a bounded grid. */
  move(dx: number, dy: number): void {
    const { left, right, top, bottom } = this.#edges;
    this.#x = within(this.#x + BigInt(dx), left, right);
    this.#y = within(this.#y + BigInt(dy), top, bottom);
  }

  flip(life: Life): void {
    life.set(this.#x, this.#y, life.get(this.#x, this.#y) ? 0 : 1);
  }

  /** For so many columns and lines of text. */
  draw(life: Life, columns: number, lines: number): string {
    const width = Math.floor(columns / SYMBOLS[0].length);
    const x = this.#middle[0] - BigInt(width >> 1);
    const y = this.#middle[1] - BigInt(lines >> 1);
    const grid = life.view({ x, y, width, height: lines });
    const column = Number(this.#x - x);
    const row = Number(this.#y - y);
    if (column < 0 || column >= width || row < 0 || row >= lines) {
      this.#middle = [this.#x, this.#y];
      return this.draw(life, columns, lines);
    }
    grid.cells.forEach((state, index) => (grid.cells[index] = Math.min(state, 1)));
    grid.set(column, row, grid.get(column, row) + UNDER_CURSOR);
    return toText(grid, SYMBOLS);
  }
}

function within(place: bigint, first: bigint | null, last: bigint | null): bigint {
  if (first !== null && place < first) return first;
  return last !== null && place > last ? last : place;
}
