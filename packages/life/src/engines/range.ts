// The engine for Larger than Life, whose cells see further than the other two allow. kernel/range/rims.ts has the method.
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
    const staysEmpty = !cells.population() && this.#transition.birth.least > 0;
    const progress = staysEmpty
      ? { generations: remaining, cost: 0 }
      : { generations: 1n, cost: cells.step() };
    universe.noteStepOfEngineCells(progress.generations);
    return progress;
  }

  #cells(): RangeCells {
    const universe = this.#universe;
    if (universe.engineCells instanceof RangeCells) return universe.engineCells;
    return universe.handOver((store, tree) => new RangeCells(universe, this.#transition, store, tree));
  }
}
