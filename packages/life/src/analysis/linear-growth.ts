// Finds whether a population grows steadily, and gives that growth apgsearch's `yl` code.
//
// Under a gun or a puffer, what the population gains in one period is the same a period later. The code holds that
// period, the period of the gain itself, and a digest of the gains. Source: `linearlyse` in detection.h of apgsearch.
import { md5 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import type { Pattern } from "../pattern/pattern";

export interface LinearGrowth {
  /** Of the population's growth. */
  readonly period: number;
  /** Cells in one period. */
  readonly gain: number;
  readonly apgcode: string;
}

export interface GrowthBudget {
  readonly maxGenerations: number;
  /** Live cells times generations. */
  readonly maxCellSteps: number;
  /** Beyond the population that it begins with. */
  readonly maxNewCells: number;
}

/** The population is first read for this many generations, and then for this many times as long each time. */
const FIRST_WATCH = 256;
const WATCH_GROWTH = 1.25;
/** The growth must have been steady for so many periods, and for this share of all the readings. */
const STEADY_PERIODS = 3;
const STEADY_SHARE = 1 / 4;
/** A trend is put to the test this many generations on, or more. */
const TEST_LEAP = 2 ** 16;

/** Steps the pattern until its population has grown steadily for three periods. Null if it does not within the budget. */
export function runToLinearGrowth(pattern: Pattern, budget: GrowthBudget): LinearGrowth | null {
  const readings = [Number(pattern.population())];
  let cellSteps = 0;
  let watch = FIRST_WATCH;
  for (let elapsed = 1; elapsed <= budget.maxGenerations; elapsed++) {
    pattern.step(1);
    readings.push(Number(pattern.population()));
    cellSteps += readings[elapsed];
    const isSpent = cellSteps > budget.maxCellSteps || readings[elapsed] - readings[0] > budget.maxNewCells;
    if (!isSpent && elapsed < Math.min(watch, budget.maxGenerations)) continue;
    watch *= WATCH_GROWTH;
    const period = steadyPeriod(readings);
    if (period && keepsItsTrend(pattern, readings, period))
      return describeGrowth(readings.slice(-STEADY_PERIODS * period), period);
    if (isSpent) break;
  }
  return null;
}

/** After how many readings the gains repeat exactly, if they do of late. */
export function steadyPeriod(readings: readonly number[]): number | null {
  const leastSteady = Math.floor(readings.length * STEADY_SHARE);
  return leastPeriod(readings.length / STEADY_PERIODS, (lag) =>
    gainsRepeat(readings, lag, lag, readings.length - Math.max(STEADY_PERIODS * lag, leastSteady)),
  );
}

function leastPeriod(maxPeriod: number, isPeriod: (lag: number) => boolean): number | null {
  for (let lag = 1; lag <= maxPeriod; lag++) if (isPeriod(lag)) return lag;
  return null;
}

/** Whether the gain over `span` generations is always the same `lag` generations later, from the reading `first` on. */
function gainsRepeat(readings: readonly number[], span: number, lag: number, first = 0): boolean {
  for (let at = first; at + lag + span < readings.length; at++)
    if (readings[at + span] - readings[at] !== readings[at + lag + span] - readings[at + lag]) return false;
  return true;
}

/** A slow gun looks like an oscillator for a while, and a glider may be on its way to wreck a puffer. */
function keepsItsTrend(pattern: Pattern, readings: readonly number[], period: number): boolean {
  const last = readings.length - 1;
  const gain = readings[last] - readings[last - period];
  const periods = Math.ceil(TEST_LEAP / period);
  const future = pattern.after(periods * period);
  return Number(future.population()) === readings[last] + periods * gain;
}

/** Null if the population only repeats. */
function describeGrowth(readings: readonly number[], period: number): LinearGrowth | null {
  const gainPeriod = leastPeriod(period, (lag) => gainsRepeat(readings, period, lag)) ?? period;
  // apgsearch adds these up in 32 bits.
  let gains = 0;
  let squares = 0;
  let cubes = 0;
  for (let at = 0; at < period; at++) {
    const gain = readings[at + gainPeriod] - readings[at];
    const square = Math.imul(gain, gain);
    gains += gain;
    squares = (squares + square) | 0;
    cubes = (cubes + Math.imul(square, gain)) | 0;
  }
  if (gains <= 0) return null;
  const digest = bytesToHex(md5(`${squares}#${cubes}`));
  const apgcode = `yl${period}_${gainPeriod}_${gains}_${digest}`;
  return { period, gain: readings[period] - readings[0], apgcode };
}
