import { recenter } from "../tree/edit";
import { loadSnapshot, takeSnapshot } from "../tree/snapshot";
import type { Snapshot } from "../tree/tree";
import type { Universe } from "./universe";

/** A bounded grid must repeat itself. Brent's method notices, so that a huge step can skip whole cycles. */
export class CycleFinder {
  readonly #universe: Universe;
  #mark: { cells: Snapshot; generation: bigint; population: bigint } | null = null;
  #looks = 0;

  constructor(universe: Universe) {
    this.#universe = universe;
  }

  /** A number of generations after which the pattern is as it is now, or 0 if none is known yet. */
  look(): bigint {
    const universe = this.#universe;
    const { generation, population } = universe;
    const mark = this.#mark;
    if (mark?.population === population && (generation - mark.generation) % 2n === 0n) {
      const same = universe.read(
        (store, tree) => recenter(store, loadSnapshot(store, mark.cells), tree.x, tree.y).root === tree.root,
      );
      if (same) return generation - mark.generation;
    }
    this.#looks++;
    if (this.#looks >= 8 && (this.#looks & (this.#looks - 1)) === 0)
      this.#mark = { cells: universe.read(takeSnapshot), generation, population };
    return 0n;
  }
}
