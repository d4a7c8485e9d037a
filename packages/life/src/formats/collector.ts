import { GameError, type GameErrorOptions, type Grid } from "@games/grid";
import { SnapshotBuilder } from "../tree/snapshot";
import type { Snapshot } from "../tree/tree";

// A few characters can name any number of cells. These limits keep the work in step with the file.
const FREE_LEAVES = 2 ** 20;
const FREE_ROWS = 2 ** 24;

/** Gathers cells, given in any order, into leaves. */
export class Collector {
  hasStateSix = false;
  readonly #builder = new SnapshotBuilder();
  readonly #bands = new Map<number, Map<number, number>>();
  readonly #columns: number[] = [];
  readonly #rows: number[] = [];
  readonly #maxLeaves: number;
  #rowsLeft: number;
  #band = new Map<number, number>();
  #bandRow = NaN;
  readonly #place: () => GameErrorOptions;

  /** `place` tells where the reader is, for errors. */
  constructor(fileLength: number, place: () => GameErrorOptions = () => ({})) {
    this.#maxLeaves = FREE_LEAVES + fileLength;
    this.#rowsLeft = FREE_ROWS + 8 * fileLength;
    this.#place = place;
  }

  addRun(x: number, y: number, length: number, state: number): void {
    if (length / 16 > this.#maxLeaves) throw this.#tooMany();
    if (state === 6) this.hasStateSix = true;
    for (const end = x + length; x < end; x = (x | 15) + 1) {
      const bits = ((1 << Math.min(end - x, 16)) - 1) << (x & 15);
      for (let plane = 0; state >> plane; plane++)
        if ((state >> plane) & 1) this.addBits(x >> 4, y, plane, bits);
    }
  }

  /** One row of the leaf in a given column of leaves. */
  addBits(column: number, y: number, plane: number, bits: number): void {
    if (y >> 4 !== this.#bandRow) {
      this.#bandRow = y >> 4;
      this.#bands.set(y >> 4, (this.#band = this.#bands.get(y >> 4) ?? new Map<number, number>()));
    }
    let leaf = this.#band.get(column);
    if (leaf === undefined) {
      this.#band.set(column, (leaf = this.#builder.addLeaf()));
      this.#columns.push(column);
      this.#rows.push(y >> 4);
    }
    if (leaf > this.#maxLeaves || --this.#rowsLeft < 0) throw this.#tooMany();
    this.#builder.plane(plane)[leaf * 16 + (y & 15)] |= bits;
  }

  /** The cells, with their 0,0 at x, y. */
  finish(x = 0n, y = 0n): Snapshot {
    return this.#builder.arrange(this.#columns, this.#rows, x, y);
  }

  #tooMany(): GameError {
    return new GameError(
      "limit",
      "the runs name more cells than a file of this size may; a macrocell file can hold them",
      this.#place(),
    );
  }
}

export function snapshotOfGrid({ width, height, cells }: Grid): Snapshot {
  const collector = new Collector(cells.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 16) {
      const [start, count] = [y * width + x, Math.min(16, width - x)];
      for (let plane = 0, states = 1; states >> plane; plane++) {
        let bits = 0;
        for (let i = 0; i < count; i++) {
          states |= cells[start + i];
          bits |= ((cells[start + i] >> plane) & 1) << i;
        }
        if (bits) collector.addBits(x >> 4, y, plane, bits);
      }
    }
  }
  return collector.finish();
}
