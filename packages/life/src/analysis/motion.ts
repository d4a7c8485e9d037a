// Finds whether a pattern recurs, by stepping a copy until it is the same again, in the same place or another.
//
// A long period is found by baby steps and giant steps: the first generations are noted one by one, and the pattern then leaps by
// as many at a time, which both engines make cheap, until it lands on one of them.
import { GameError } from "@games/grid";
import { requireInteger } from "@games/grid/internal/arguments";
import type { Pattern } from "../pattern/pattern";
import { phaseCount, rangeOf, tilingOf } from "../rules/model/rule";
import type { Bounds, Position } from "../space/bounds";
import { isShiftOf } from "../space/tilings";
import type { Topology } from "../space/topology";
import { type Cells } from "../tree/cells";
import { movedBy } from "../tree/edit";
import { largestDivisorsOf } from "./divisors";
import { TorusShape, type Displacement } from "./torus";

export interface Motion extends Displacement {
  readonly period: number;
  /** It is there if the pattern recurs only once it has run for so many generations. */
  readonly after?: number;
}

export interface PeriodOptions {
  /** By default 4,096, or fewer where that would step more than 2^28 live cells. */
  readonly maxPeriod?: number;
  /** Tries only this period and its divisors, by a few long steps in place of many single ones. */
  readonly period?: number;
}

export const PERIOD_OPTIONS = ["maxPeriod", "period"] as const;

const DEFAULT_MAX_PERIOD = 4096;
/** A search for periods up to `limit` takes `leap` baby steps, and then giant steps of that length. */
const LEAPS = [
  { limit: 256, leap: 8 },
  { limit: DEFAULT_MAX_PERIOD, leap: 64 },
];
const LONGEST_LEAP = 1024;
/** Two generations are taken to be alike if so many more after each have the same outline. */
const LIKE_OUTLINES = 32;
/** An outline is three digits in this base. A digit that is too large for it only makes collisions likelier. */
const OUTLINE_BASE = 1021;
/** Without a period given, the search also ends once it has stepped this many live cells. */
const DEFAULT_CELL_STEPS = 2n ** 28n;

/** Tells how far a later state has moved, or null if it is not the same pattern. */
type Comparison = (later: Pattern, generations: number) => Displacement | null;

/** Null if the pattern is empty, or does not recur as the options ask. */
export function motionOf(pattern: Pattern, { maxPeriod, period }: PeriodOptions): Motion | null {
  if (period === undefined) return searchMotion(pattern, maxPeriod);
  if (maxPeriod !== undefined) throw new GameError("invalid-argument", "give either a period or a maxPeriod");
  requireInteger("period", period, 1);
  return pattern.population() ? motionWithin(pattern, period) : null;
}

/** Null if the pattern is empty, or does not recur just as it is within the budget. */
export function findMotion(pattern: Pattern, maxPeriod?: number): Motion | null {
  const motion = searchMotion(pattern, maxPeriod);
  return motion?.after ? null : motion;
}

/** The pattern itself, or a copy that has run until it recurs. */
export function inCycle(pattern: Pattern, { after }: Pick<Motion, "after">): Pattern {
  return after ? pattern.after(after) : pattern;
}

function searchMotion(pattern: Pattern, maxPeriod?: number): Motion | null {
  const limit = requireInteger("maxPeriod", maxPeriod ?? DEFAULT_MAX_PERIOD, 1);
  if (!pattern.population()) return null;
  const leap = LEAPS.find((each) => limit <= each.limit)?.leap ?? LONGEST_LEAP;
  // On a torus, the bounds tell nothing of the shape.
  const leaps = limit > 2 * leap && pattern.rule.topology?.kind !== "T";
  const compare = comparisonWith(pattern);
  const copy = pattern.copy();
  const outlines = leaps ? [outlineOf(pattern)] : [];
  let cellSteps = 0n;
  const goesOnAfter = (generations: number): boolean => {
    const count = copy.population();
    cellSteps += count * BigInt(generations);
    const isOverBudget = maxPeriod === undefined && cellSteps > count && cellSteps > DEFAULT_CELL_STEPS;
    return count > 0n && !isOverBudget;
  };
  for (let period = 1; period <= (leaps ? leap : limit); period++) {
    copy.step(1);
    const displacement = compare(copy, period);
    if (displacement) return { period, ...displacement };
    if (!goesOnAfter(1)) return null;
    if (leaps) outlines.push(outlineOf(copy));
  }
  return leaps ? leapToMotion(pattern, copy, outlines, limit, () => goesOnAfter(leap)) : null;
}

/**
 * A pattern's outline is a hash of its population, its width and its height. Two generations that are the same have the same
 * outline, and two that differ seldom do.
 */
function outlineOf(pattern: Pattern): number {
  const box = pattern.bounds();
  if (!box) return 0;
  const size = Number(box.width) * OUTLINE_BASE + Number(box.height);
  return size * OUTLINE_BASE + Number(pattern.population());
}

/**
 * `leaper` is one leap ahead of the pattern, and `outlines` are those of the generations from the pattern's to its own. `mayLeap`
 * is asked before each leap.
 */
function leapToMotion(
  pattern: Pattern,
  leaper: Pattern,
  outlines: readonly number[],
  limit: number,
  mayLeap: () => boolean,
): Motion | null {
  const leap = outlines.length - 1;
  for (let age = 2 * leap; age < limit + leap && mayLeap(); age += leap) {
    leaper.step(leap);
    const outline = outlineOf(leaper);
    if (!outlines.includes(outline)) continue;
    const babyAges = [...outlines.keys()].filter(
      (babyAge) => babyAge < leap && outlines[babyAge] === outline,
    );
    const babyAge = babyAges.length ? ageLike(leaper, pattern, babyAges, outlines) : undefined;
    if (babyAge === undefined) continue;
    const motion = motionWithin(pattern, age - babyAge);
    if (motion) return motion.period <= limit ? motion : null;
    // It may be in a cycle that its first generation is no part of.
    if (comparisonWith(pattern.after(babyAge))(leaper, age - babyAge)) return null;
  }
  return null;
}

/**
 * Of some ages of a pattern, the one in which it seems to be as `later` is. Comparing the outlines of the generations that follow
 * most often leaves one age or none. If it leaves several, their cells are compared.
 */
function ageLike(
  later: Pattern,
  pattern: Pattern,
  ages: readonly number[],
  outlines: readonly number[],
): number | undefined {
  const next = later.copy();
  let left = ages;
  for (let elapsed = 1; elapsed <= Math.min(LIKE_OUTLINES, outlines.length) && left.length; elapsed++) {
    next.step(1);
    const outline = outlineOf(next);
    left = left.filter((age) => age + elapsed >= outlines.length || outlines[age + elapsed] === outline);
  }
  if (left.length === 1 && left[0] + LIKE_OUTLINES < outlines.length) return left[0];
  const baby = pattern.copy();
  return left.find((age) => {
    baby.step(age - Number(baby.generation - pattern.generation));
    return comparisonWith(baby)(later, Number(later.generation - baby.generation));
  });
}

/**
 * The least period that divides `multiple`, if that is a period. A large ship is often saved a little before it is exactly
 * periodic. So a pattern that comes back with the same outline, but other cells, is given a second round.
 */
function motionWithin(pattern: Pattern, multiple: number): Motion | null {
  const later = pattern.copy();
  const motion = runRound(pattern, later, multiple);
  if (motion || multiple <= DEFAULT_MAX_PERIOD || outlineOf(later) !== outlineOf(pattern)) return motion;
  const second = runRound(later.copy(), later, multiple);
  return second && { ...second, after: multiple };
}

/** Steps `runner`, a copy of the pattern, through so many generations. A shorter period would divide one of their largest divisors. */
function runRound(pattern: Pattern, runner: Pattern, multiple: number): Motion | null {
  const compare = comparisonWith(pattern);
  for (const period of [...largestDivisorsOf(multiple), multiple]) {
    runner.step(period - Number(runner.generation - pattern.generation));
    const displacement = compare(runner, period);
    if (displacement)
      return period < multiple ? runRound(pattern, pattern.copy(), period) : { period, ...displacement };
  }
  return null;
}

function comparisonWith(pattern: Pattern): Comparison {
  const { rule } = pattern;
  const population = pattern.population();
  const compare =
    rule.topology?.kind === "T" ? compareOnTorus(pattern, rule.topology) : compareByBounds(pattern);
  return (later, generations) => {
    const mayBeSame = later.population() === population && generations % phaseCount(rule) === 0;
    const moved = mayBeSame ? compare(later, generations) : null;
    return moved && isShiftOf(tilingOf(rule), moved.dx, moved.dy) ? moved : null;
  };
}

function compareByBounds(pattern: Pattern): Comparison {
  const { topology } = pattern.rule;
  const start = pattern.bounds() as Bounds;
  let first: Cells | undefined;
  return (later) => {
    const now = later.bounds() as Bounds;
    const dx = now.x - start.x;
    const dy = now.y - start.y;
    // What moves toward an edge of a bounded grid will not do the same again.
    if ((dx && topology?.width) || (dy && topology?.height)) return null;
    if (now.width !== start.width || now.height !== start.height) return null;
    first ??= pattern.moment().cells;
    return later.hasCellsOf(movedBy(first, dx, dy)) ? { dx: Number(dx), dy: Number(dy) } : null;
  };
}

function compareOnTorus(pattern: Pattern, torus: Topology): Comparison {
  const origin = originOn(torus, pattern);
  let shape: TorusShape | undefined;
  return (later, generations) => {
    shape ??= new TorusShape(torus, pattern.spots(origin));
    return shape.displacementTo(later.spots(origin), generations * rangeOf(pattern.rule));
  };
}

/** Where to count cells from: the grid's own 0, or the pattern itself along a side that is infinite. */
export function originOn({ width, height }: Topology, pattern: Pattern): Position {
  const { x, y } = pattern.bounds() as Bounds;
  return { x: width ? 0n : x, y: height ? 0n : y };
}
