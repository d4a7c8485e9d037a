// Cuts a run into slices of a few milliseconds. Where HashLife cannot run, it also skips whole cycles once it has found one.
import { CycleFinder } from "./cycle-finder";
import { SLICE_COST, type Chooser } from "./engine";
import { advanceOrRecover } from "./recovery";
import type { Universe } from "./universe";

/** Steps until `target`, and yields between slices. */
export function* runInSlices(
  universe: Universe,
  chooser: Chooser,
  target: bigint,
): Generator<void, void, void> {
  const { topology, transition } = universe.rule;
  const cycles = topology || transition.kind === "range" ? new CycleFinder(universe) : null;
  let sliceCost = 0;
  while (universe.generation < target) {
    if (sliceCost < SLICE_COST) {
      const cost = advanceOrRecover(chooser, target - universe.generation);
      sliceCost += cost;
      universe.spent += cost;
      continue;
    }
    const period = cycles?.look();
    if (period) universe.generation = target - ((target - universe.generation) % period);
    sliceCost = 0;
    yield;
  }
}
