// The engine for Larger than Life, whose cells see further than the other two allow. kernel/range has the method.
import type { ByRange } from "../rules/model/rule";
import type { Progress, Stepper } from "./engine";
import { RangeCells } from "./range-cells";
import type { Universe } from "./universe";

export class Range implements Stepper {
  readonly name = "range";
  readonly #universe: Universe;
  readonly #transition: ByRange;

  constructor(universe: Universe, transition: ByRange) {
    this.#universe = universe;
    this.#transition = transition;
  }

  advance(remaining: bigint): Progress {
    const universe = this.#universe;
    const cells = this.#cells();
    const progress = cells.staysEmpty
      ? { generations: remaining, cost: 0 }
      : cells.advance(remaining, universe.phase);
    universe.noteStepOfEngineCells(progress.generations);
    return progress;
  }

  #cells(): RangeCells {
    const universe = this.#universe;
    if (universe.engineCells instanceof RangeCells) return universe.engineCells;
    return universe.handOver(
      universe.read((store, tree) => new RangeCells(universe, this.#transition, store, tree)),
    );
  }
}
