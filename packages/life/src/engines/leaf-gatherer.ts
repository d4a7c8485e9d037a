import type { Position } from "../space/bounds";
import { placeOf } from "../space/places";
import { LEAF_SIZE } from "../tree/leaf";
import { SnapshotBuilder } from "../tree/snapshot";
import type { Snapshot } from "../tree/tree";
import type { Edges } from "./edges";

/** Makes a snapshot of rectangles of bytes, which may have leaves in common. */
export class LeafGatherer {
  readonly #builder = new SnapshotBuilder();
  readonly #leafAt = new Map<number, number>();
  readonly #columns: number[] = [];
  readonly #rows: number[] = [];

  /** The edges are counted from the corner of all cells. */
  add([left, top, right, bottom]: Edges, cells: Uint8Array, stride: number): void {
    for (let row = Math.floor(top / LEAF_SIZE); row * LEAF_SIZE < bottom; row++) {
      for (let column = Math.floor(left / LEAF_SIZE); column * LEAF_SIZE < right; column++) {
        const endX = Math.min(right, (column + 1) * LEAF_SIZE);
        const endY = Math.min(bottom, (row + 1) * LEAF_SIZE);
        let leaf = 0;
        for (let y = Math.max(top, row * LEAF_SIZE); y < endY; y++) {
          for (let x = Math.max(left, column * LEAF_SIZE); x < endX; x++) {
            const state = cells[(y - top) * stride + x - left];
            if (!state) continue;
            leaf ||= this.#leaf(column, row);
            this.#builder.addCells(leaf, y % LEAF_SIZE, 1 << (x % LEAF_SIZE), state);
          }
        }
      }
    }
  }

  finish(corner: Position): Snapshot {
    return this.#builder.arrange(this.#columns, this.#rows, corner);
  }

  #leaf(column: number, row: number): number {
    const known = this.#leafAt.get(placeOf(column, row));
    if (known) return known;
    const leaf = this.#builder.addLeaf();
    this.#leafAt.set(placeOf(column, row), leaf);
    this.#columns.push(column);
    this.#rows.push(row);
    return leaf;
  }
}
