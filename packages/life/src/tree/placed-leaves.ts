import type { Position } from "../space/bounds";
import { placeOf } from "../space/places";
import { SnapshotBuilder } from "./snapshot";
import type { Snapshot } from "./tree";

/** Makes a snapshot of leaves that are asked for by their places, in any order. A place is counted in leaves, within 2^25 of 0. */
export class PlacedLeaves {
  readonly builder: SnapshotBuilder = new SnapshotBuilder();
  readonly #leafAt = new Map<number, number>();
  readonly #columns: number[] = [];
  readonly #rows: number[] = [];

  /** The leaf's number in the builder. It is made if it is not there yet. */
  at(column: number, row: number): number {
    const known = this.#leafAt.get(placeOf(column, row));
    if (known) return known;
    const leaf = this.builder.addLeaf();
    this.#leafAt.set(placeOf(column, row), leaf);
    this.#columns.push(column);
    this.#rows.push(row);
    return leaf;
  }

  /** With the place 0,0 at `origin`. */
  finish(origin: Position): Snapshot {
    return this.builder.arrange(this.#columns, this.#rows, origin);
  }
}
