// Tells what a pattern is that grows for ever. Its population gives a multiple of its period (linear-growth.ts). Two
// generations that lie that far apart then show how its engine moves, and what it leaves behind.
import { requireInteger } from "@games/grid/internal/arguments";
import { mixBits } from "@games/grid/internal/bits";
import type { Pattern } from "../pattern/pattern";
import { loadCells, type Cells } from "../tree/cells";
import { combine, type CombineOperation } from "../tree/combine";
import { movedBy } from "../tree/edit";
import { divisorsOf } from "./divisors";
import { hasApgcodes } from "./identify";
import { runToLinearGrowth, type GrowthBudget } from "./linear-growth";
import { DEFAULT_MAX_GENERATIONS } from "./stabilize";
import { survey } from "./survey";
import type { Displacement } from "./torus";

export interface Growth {
  /** A gun stays and sends ships, a puffer moves and leaves debris, and a rake moves and sends only ships. */
  readonly kind: "gun" | "puffer" | "rake";
  /** After this many generations, it makes the same again. The period in `apgcode` is that of its population. */
  readonly period: number;
  /** apgsearch's `yl` code. It is null with more than two states. */
  readonly apgcode: string | null;
}

export interface GrowthOptions {
  /**
   * How long to watch. It takes three periods of the population. By default it is 100,000, or until 2^32 live cells have
   * been stepped, or the pattern has gained 2^16.
   */
  readonly maxGenerations?: number;
}

const DEFAULT_CELL_STEPS = 2 ** 32;
const DEFAULT_NEW_CELLS = 2 ** 16;
/** The first, quick look reads the pattern so many times, within this share of the budget. */
const GLANCES = 32;
const GLANCE_SHARE = 1 / 4;
/** The population is the same whichever way a thing is turned, so the thing itself may take this many times as long. */
const TURNS = 4;
/** A cell that is alive at so many readings in a row is part of no ship. */
const DEBRIS_READINGS = 32;
/** Between readings, in periods. */
const MAX_GAP = 64;
const FUSE_LEAP = 2 ** 14;
const COMMON_DEBRIS_PERIOD = 2;
/** A longer period must beat a shorter one by this factor. */
const CLEARLY_LESS = 3 / 4;

export function growthOf(original: Pattern, { maxGenerations }: GrowthOptions): Growth | null {
  const budget = {
    maxGenerations: requireInteger("maxGenerations", maxGenerations ?? DEFAULT_MAX_GENERATIONS, 0),
    maxCellSteps: maxGenerations === undefined ? DEFAULT_CELL_STEPS : Infinity,
    maxNewCells: maxGenerations === undefined ? DEFAULT_NEW_CELLS : Infinity,
  };
  if (original.rule.topology || !seemsToGrow(original, budget)) return null;
  const now = original.copy();
  const linear = runToLinearGrowth(now, budget);
  if (!linear) return null;

  const later = now.after(TURNS * linear.period);
  const apgcode = hasApgcodes(original.rule) ? linear.apgcode : null;
  return { ...describeEngine(now, later), apgcode };
}

/** `later` is the same pattern a whole number of periods on. */
function describeEngine(now: Pattern, later: Pattern): Pick<Growth, "kind" | "period"> {
  const { shift, shiftOfMovers, debrisPeriods } = survey(now, later);
  const { period, isExact } = periodOf(now, later, shift);
  if (!isMove(shift) && !isMove(shiftOfMovers)) return { kind: "gun", period };
  // Debris that a slower fuse burns lasts longer the older the pattern is.
  const leavesDebris =
    gainsDebris(now, later, debrisPeriods) ||
    (debrisPeriods.size > 0 && gainsDebris(now.after(FUSE_LEAP), later.after(FUSE_LEAP), debrisPeriods));
  const kindIfMoving = leavesDebris ? "puffer" : "rake";
  if (isMove(shift)) return { kind: kindIfMoving, period };
  // Large oscillators that stand by may have outvoted an engine that moves. The pattern is then unlike a gun.
  if (leavesDebris || !isExact) {
    const moving = periodOf(now, later, shiftOfMovers);
    if (moving.isExact) return { kind: kindIfMoving, period: moving.period };
  }
  return { kind: "gun", period };
}

function isMove({ dx, dy }: Displacement): boolean {
  return dx !== 0 || dy !== 0;
}

/**
 * Whether the bounds or the population keep growing. Under a slow rake only the bounds show it soon, since the engine's
 * own population swings widely. Long steps are quick, so this spares most patterns the search for a period.
 */
function seemsToGrow(original: Pattern, { maxGenerations, maxCellSteps }: GrowthBudget): boolean {
  const pattern = original.copy();
  const generations = Math.min(maxGenerations, maxCellSteps / Number(pattern.population())) * GLANCE_SHARE;
  const sizes: bigint[] = [];
  const populations: number[] = [];
  while (sizes.length < GLANCES) {
    pattern.step(Math.ceil(generations / GLANCES));
    const box = pattern.bounds();
    const population = Number(pattern.population());
    // What is this large could not be watched for long enough.
    if (!box || population * generations > maxCellSteps) return false;
    sizes.push(box.width + box.height);
    populations.push(population);
  }
  const hasSpread = sizes.slice(0, GLANCES / 2).every((size) => size < sizes[GLANCES - 1]);
  const mostAtFirst = Math.max(...populations.slice(0, GLANCES / 4));
  return hasSpread || populations.slice(-GLANCES / 4).every((population) => population > mostAtFirst);
}

/**
 * After a period, and seen from the engine, a pattern differs from what it was only at the ends of its streams. So that
 * difference stays the same size, while after any other time it grows with the streams. With a second engine of another
 * speed it always grows, and the period is the time after which it grows least.
 */
function periodOf(now: Pattern, later: Pattern, shift: Displacement): { period: number; isExact: boolean } {
  const span = Number(later.generation - now.generation);
  let best = { period: span, growth: Infinity };
  for (const period of divisorsOf(span)) {
    const dx = (shift.dx * period) / span;
    const dy = (shift.dy * period) / span;
    if (!Number.isInteger(dx) || !Number.isInteger(dy)) continue;
    const growth = differenceAfter(later, period, { dx, dy }) - differenceAfter(now, period, { dx, dy });
    if (growth <= 0) return { period, isExact: true };
    if (growth < best.growth * CLEARLY_LESS) best = { period, growth };
  }
  return { period: best.period, isExact: false };
}

/** In how many cells a later generation differs from this one, moved. */
function differenceAfter(pattern: Pattern, generations: number, { dx, dy }: Displacement): number {
  const next = pattern.after(generations);
  combineWith(next, movedBy(pattern.moment().cells, BigInt(dx), BigInt(dy)), "xor");
  return Number(next.population());
}

function gainsDebris(now: Pattern, later: Pattern, debrisPeriods: ReadonlySet<number>): boolean {
  const periods = new Set([COMMON_DEBRIS_PERIOD, ...debrisPeriods]);
  return [...periods].some((period) => stayingCells(later, period) > stayingCells(now, period));
}

/** How many cells are alive at every one of many readings. They lie uneven numbers of periods apart, lest a stream of ships keep time with them. */
function stayingCells(pattern: Pattern, period: number): bigint {
  const staying = pattern.copy();
  const running = pattern.copy();
  for (let reading = 1; reading <= DEBRIS_READINGS && staying.population(); reading++) {
    running.step(period * (1 + ((mixBits(reading) >>> 0) % MAX_GAP)));
    combineWith(staying, running.moment().cells, "and");
  }
  return staying.population();
}

function combineWith(pattern: Pattern, cells: Cells, operation: CombineOperation): void {
  pattern.edit((store, tree) => combine(store, tree, loadCells(store, cells), operation));
}
