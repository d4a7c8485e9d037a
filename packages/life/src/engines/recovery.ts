// A pattern that does not fit one engine, by its memory or its width, may fit another.
import { GameError } from "@games/grid";
import type { Chooser, Progress, Stepper } from "./engine";

/** Lets the chosen engine work once, and returns the cost. If it fails, and so does the next, the first error is thrown. */
export function advanceOrRecover(chooser: Chooser, remaining: bigint): number {
  chooser.prepare?.(remaining);
  let progress: Progress;
  try {
    progress = chooser.engine.advance(remaining);
  } catch (error) {
    if (!chooser.fallBack || !(error instanceof GameError) || error.code === "crashed") throw error;
    chooser.fallBack();
    try {
      return completeOneStep(chooser.engine, remaining);
    } catch {
      throw error;
    }
  }
  chooser.review?.(progress);
  return progress.cost;
}

/** Without a step made, two engines could hand a pattern back and forth for ever. Returns the cost. */
function completeOneStep(engine: Stepper, remaining: bigint): number {
  let total = 0;
  for (;;) {
    const { generations, cost } = engine.advance(remaining);
    total += cost;
    if (generations) return total;
  }
}
