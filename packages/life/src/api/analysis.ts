// The front doors of analysis: they check their arguments, and hand on the pattern that stands behind a `Life`.
import { requireOptions } from "@games/grid/internal/arguments";
import { growthOf, type Growth, type GrowthOptions } from "../analysis/growth";
import { identityOf, type Identity } from "../analysis/identify";
import { objectsOf, type LifeObject, type ObjectsOptions } from "../analysis/objects";
import { settlingGeneration, type StabilizeOptions } from "../analysis/stabilize";
import { patternOf, type Life } from "./life";

export interface IdentifyOptions {
  /** By default 4,096, or fewer where that would step more than 2^28 live cells. */
  readonly maxPeriod?: number;
}

/**
 * What the pattern is as it stands, or null if it is empty or does not recur within the budget. It is not changed. By
 * default it looks for periods up to 4,096.
 */
export function identify(life: Life, options: IdentifyOptions = {}): Identity | null {
  return identityOf(patternOf(life), requireOptions(options, ["maxPeriod"]).maxPeriod);
}

/**
 * What a gun, puffer or rake is, or null if the pattern is not seen to grow steadily within the budget, or is on a
 * bounded grid. It is not changed. The budget is 100,000 generations by default.
 */
export function growth(life: Life, options: GrowthOptions = {}): Growth | null {
  return growthOf(patternOf(life), requireOptions(options, ["maxGenerations"]));
}

/**
 * The still lifes, oscillators and spaceships of a settled pattern, or null if it has not settled. It is not changed.
 * Throws (code `budget`) if the pattern is too large to watch for as long as its objects take to repeat.
 */
export function objects(life: Life, options: ObjectsOptions = {}): LifeObject[] | null {
  return objectsOf(patternOf(life), requireOptions(options, ["maxPeriod"]));
}

/**
 * Runs the pattern to the first generation in which it is only objects that never meet again (on a bounded grid: in
 * which it recurs), and returns that generation. If none is found within the budget, returns null and changes nothing.
 * The budget is 100,000 generations by default.
 */
export function stabilize(life: Life, options: StabilizeOptions = {}): bigint | null {
  const generation = settlingGeneration(
    patternOf(life),
    requireOptions(options, ["maxGenerations", "maxPeriod"]),
  );
  if (generation !== null) life.goTo(generation);
  return generation;
}
