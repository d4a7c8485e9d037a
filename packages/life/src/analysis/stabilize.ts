// Finds when a pattern settles: it is run until it has, and the first such generation is then found by bisection.
import { requireInteger } from "@games/grid/internal/arguments";
import type { Pattern } from "../pattern/pattern";
import { findMotion } from "./motion";
import {
  DEFAULT_MAX_PERIOD,
  isSeparable,
  MAX_SEPARATED_CELLS,
  separate,
  type ObjectsOptions,
} from "./objects";
import { follows, type Orbit } from "./orbit";

export interface StabilizeOptions extends ObjectsOptions {
  /** How far to look; 100,000 by default. */
  readonly maxGenerations?: number;
}

export const DEFAULT_MAX_GENERATIONS = 100_000;
/** The population is read every so many generations. It is a multiple of the common periods, so a settled one soon reads the same. */
export const STRIDE = 120;
/** So many readings are kept, and so many in a row must be like earlier ones. */
const MAX_READINGS = 260;
const REPEATS = 3;
/** After a false alarm, the pattern is left alone until it is this many times as old. */
const PATIENCE = 1.5;
/** A run this short has too few readings to show a trend, so it looks ahead: by this share of its length, or this many generations. */
const SHORT_RUN = 64 * STRIDE;
const LOOK_AHEAD_SHARE = 1 / 4;
const MIN_LOOK_AHEAD = 256;
/** Oscillators of different periods may later peak together, by this many cells more. */
const MAX_SWING = 200n;

/** For a caller that knows more of the pattern, and would spare work on it. */
export interface Watch {
  /** Gets the population every `STRIDE` generations. False gives the pattern up. */
  note(population: number): boolean;
  /** False if it cannot have settled. */
  isCalm(): boolean;
}

const NO_WATCH: Watch = { note: () => true, isCalm: () => true };

/** Whether a pattern, at some generation of the run, has settled. */
type Test = (pattern: Pattern) => boolean;

/** The first generation in which the pattern has settled, or null if none is found within the budget. It is not changed. */
export function settlingGeneration(pattern: Pattern, options: StabilizeOptions): bigint | null {
  const settled = pattern.copy();
  const hasSettled = isSeparable(pattern.rule)
    ? orbitTest(settled, options)
    : recurrenceTest(settled, options);
  if (!hasSettled) return null;
  // The answer is from `first` to `last`, and `before` stands at or just before the former.
  let before = pattern;
  let first = pattern.generation;
  let last = settled.generation;
  while (first < last) {
    const middle = before.after((first + last) / 2n - before.generation);
    if (hasSettled(middle)) {
      last = middle.generation;
    } else {
      before = middle;
      first = middle.generation + 1n;
    }
  }
  return last;
}

function orbitTest(pattern: Pattern, options: StabilizeOptions): Test | null {
  const orbits = runToOrbits(pattern, options);
  return orbits && ((earlier) => follows(earlier, orbits));
}

function recurrenceTest(pattern: Pattern, options: StabilizeOptions): Test | null {
  return runUntil(pattern, options, (): Test | null => {
    if (!pattern.population()) return (earlier) => !earlier.population();
    const motion = findMotion(pattern, options.maxPeriod);
    return motion && ((earlier) => findMotion(earlier, motion.period) !== null);
  });
}

/** Runs the pattern to some generation in which it has settled. */
export function runToOrbits(pattern: Pattern, options: StabilizeOptions, watch?: Watch): Orbit[] | null {
  const examine = (): Orbit[] | null => {
    const orbits = separate(pattern, options);
    return Array.isArray(orbits) ? orbits : null;
  };
  return runUntil(pattern, options, examine, watch);
}

/** Tries `examine`, which is costly, only when the population has begun to repeat, or at the end of the budget. */
function runUntil<Found>(
  pattern: Pattern,
  { maxGenerations = DEFAULT_MAX_GENERATIONS, maxPeriod = DEFAULT_MAX_PERIOD }: StabilizeOptions,
  examine: () => Found | null,
  watch: Watch = NO_WATCH,
): Found | null {
  requireInteger("maxGenerations", maxGenerations, 0);
  requireInteger("maxPeriod", maxPeriod, 1);
  const readings: bigint[] = [];
  let nextExamination = 0;
  for (let elapsed = 0; ; elapsed += STRIDE) {
    const population = pattern.population();
    if (!watch.note(Number(population)) || population > MAX_SEPARATED_CELLS) return null;
    if (elapsed >= maxGenerations) {
      if (elapsed < SHORT_RUN) return staysLevel(pattern, elapsed, maxPeriod) ? examine() : null;
      return watch.isCalm() && hasLeveledOff(readings, population) ? examine() : null;
    }
    readings.push(population);
    if (readings.length > MAX_READINGS) readings.shift();
    if (elapsed >= nextExamination && watch.isCalm() && isRepeating(readings)) {
      const found = examine();
      if (found) return found;
      nextExamination = elapsed * PATIENCE;
    }
    pattern.step(Math.min(STRIDE, maxGenerations - elapsed));
  }
}

function isRepeating(readings: readonly bigint[]): boolean {
  const latest = readings.slice(-REPEATS);
  for (let start = readings.length - REPEATS - 1; start >= 0; start--)
    if (latest.every((reading, index) => reading === readings[start + index])) return true;
  return false;
}

/**
 * Objects of many different periods make a population that takes too long to repeat. It counts as level if it is
 * near one of the older readings.
 */
function hasLeveledOff(readings: readonly bigint[], population: bigint): boolean {
  const older = readings.slice(0, readings.length / 2);
  return older.some((reading) => isNear(population, reading));
}

/** Whether the population stays near the most that it reaches within one period. That costs little beside examining an explosion. */
function staysLevel(pattern: Pattern, age: number, maxPeriod: number): boolean {
  const future = pattern.copy();
  let most = future.population();
  for (let phase = 1; phase < Math.min(maxPeriod, DEFAULT_MAX_PERIOD); phase++) {
    future.step(1);
    const population = future.population();
    if (population > most) most = population;
  }
  future.step(Math.max(MIN_LOOK_AHEAD, Math.ceil(age * LOOK_AHEAD_SHARE)));
  return isNear(future.population(), most + MAX_SWING);
}

/** At most an eighth above. */
function isNear(population: bigint, reading: bigint): boolean {
  return population <= reading + reading / 8n;
}
