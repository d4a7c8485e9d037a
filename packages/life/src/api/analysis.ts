// The front doors of analysis: they check their arguments, and hand on the pattern that stands behind a `Life`.
import { GameError } from "@games/grid";
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { canonicalOf } from "../analysis/canonical";
import { growthOf, type Growth, type GrowthOptions } from "../analysis/growth";
import { identityOf, type Identity } from "../analysis/identify";
import { inCycle, motionOf, PERIOD_OPTIONS, type PeriodOptions } from "../analysis/motion";
import { objectsOf, type LifeObject, type ObjectsOptions } from "../analysis/objects";
import { requireRuleRange, ruleRangeOf, type RuleRange } from "../analysis/rule-range";
import { settlingGeneration, type StabilizeOptions } from "../analysis/stabilize";
import { statisticsOf, type Statistics } from "../analysis/statistics";
import { patternOf, type Life } from "./life";

export type IdentifyOptions = PeriodOptions;

export interface RuleRangeOptions extends PeriodOptions {
  /** Follows the pattern for so many generations, in place of one period. It then need not recur. */
  readonly generations?: number;
}

/**
 * What the pattern is as it stands, or null if it is empty or does not recur within the budget. It is not changed. By
 * default it looks for periods up to 4,096.
 */
export function identify(life: Life, options: IdentifyOptions = {}): Identity | null {
  return identityOf(patternOf(life), requireOptions(options, PERIOD_OPTIONS));
}

/**
 * The heat, the rotor and the other measures of a pattern that recurs, or null if `identify` gives null. It is not changed.
 * @throws `budget` if its cells times its period are more than 2^24.
 */
export function statistics(life: Life, options: IdentifyOptions = {}): Statistics | null {
  const pattern = patternOf(life);
  const motion = motionOf(pattern, requireOptions(options, PERIOD_OPTIONS));
  return motion && statisticsOf(pattern, motion);
}

/**
 * The least and the greatest isotropic rule under which the pattern goes through the same period, or null if it does not recur.
 * @throws `unsupported` unless its own rule is isotropic, of range 1 and on the open plane; and `budget` as `statistics` does.
 */
export function ruleRange(life: Life, options: RuleRangeOptions = {}): RuleRange | null {
  const { generations, ...search } = requireOptions(options, [...PERIOD_OPTIONS, "generations"]);
  const pattern = patternOf(life);
  requireRuleRange(pattern.rule);
  if (generations !== undefined && (search.period ?? search.maxPeriod) !== undefined)
    throw new GameError("invalid-argument", "with generations, give no period and no maxPeriod");
  if (generations !== undefined) return ruleRangeOf(pattern, requireInteger("generations", generations, 0));
  const motion = motionOf(pattern, search);
  return motion && ruleRangeOf(inCycle(pattern, motion), motion.period);
}

/**
 * The cells as RLE, which is the same wherever they lie, and however they are turned or mirrored as far as their rule is
 * symmetric. Keep it in a set, to drop what a search has seen. On a bounded grid, the place and the orientation count.
 * @throws `limit` for more than 2^20 cells.
 */
export function canonical(life: Life): string {
  return canonicalOf(patternOf(life));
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
