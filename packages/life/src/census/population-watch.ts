// Follows a soup's population, to give the soup up if it explodes, and to say how it grows.
//
// Work is counted in live cells times generations. That depends on no clock and no engine, so a census repeats. A soup has
// an allowance of it, which is renewed while its population is level or gains the same again and again: then it is
// settling, or it is a gun or a puffer, which are cheap to step.
//
// apgsearch names any other growth by the power of time that the sum of its populations follows. It watches for a million
// generations, and we only until the soup is given up. Source: `powerlyse` in detection.h of apgsearch.
import { steadyPeriod } from "../analysis/linear-growth";
import { STRIDE, type Watch } from "../analysis/stabilize";

/** About a quarter of a second of chaos. Tuned on B37/S23, B34/S34 and B2/S. */
const MAX_ALLOWANCE = 2 ** 27;
/** A small budget gets less: for each of its generations, half as many cells as it has generations, but at least this many. */
const MIN_CELLS_ALLOWED = 1024;
/** A population is level if it has grown by no more than this factor in the second half of its life. */
const MAX_LEVEL_GROWTH = 1.125;
/** Over so many readings, the oscillators of a settled soup do not swing by more cells than this. */
const CALM_READINGS = 16;
const MAX_CALM_SWING = 200;
/** Each code is for the powers below its limit. */
const CODES = [
  { limit: 1.15, code: null },
  { limit: 1.65, code: "zz_REPLICATOR" },
  { limit: 2.1, code: "zz_LINEAR" },
  { limit: 2.9, code: "zz_EXPLOSIVE" },
  { limit: Infinity, code: "zz_QUADRATIC" },
];
/** The power is taken between two ages in this ratio. It is a power of two, since a replicator's history repeats in those. */
const AGE_RATIO = 4;
/** The test for even growth compares the gains in so many spans, which make up the later half of the soup's life. */
const EVEN_SPANS = 6;
/** In cells, of the population of an engine that a soup may make. */
const MAX_SWING = 400;

export function allowanceFor(maxGenerations: number): number {
  return Math.min(MAX_ALLOWANCE, Math.max(MIN_CELLS_ALLOWED, maxGenerations / 2) * maxGenerations);
}

export class PopulationWatch implements Watch {
  /** One for every `STRIDE` generations, from the first. */
  readonly #readings: number[] = [];
  readonly #fullAllowance: number;
  #allowance: number;

  constructor(maxGenerations: number) {
    this.#fullAllowance = allowanceFor(maxGenerations);
    this.#allowance = this.#fullAllowance;
  }

  /** Takes the next reading, and says whether to go on. */
  note(population: number): boolean {
    const readings = this.#readings;
    readings.push(population);
    this.#allowance -= population * STRIDE;
    if (this.#allowance > 0) return true;
    this.#allowance = this.#fullAllowance;
    const isLevel = population <= MAX_LEVEL_GROWTH * readings[Math.floor((readings.length - 1) / 2)];
    return isLevel || steadyPeriod(readings) !== null;
  }

  /** A replicator's population rises and collapses, and yet repeats often enough to be examined in vain. */
  isCalm(): boolean {
    const latest = this.#readings.slice(-CALM_READINGS);
    return Math.max(...latest) <= MAX_LEVEL_GROWTH * Math.min(...latest) + MAX_CALM_SWING;
  }

  /** A rough test, which spares most soups the search for a period. A replicator's population rises and collapses. */
  growsEvenly(): boolean {
    const span = Math.floor(this.#readings.length / (2 * EVEN_SPANS));
    const spansAgo = (spans: number): number => this.#readings[this.#readings.length - 1 - spans * span];
    const gains = Array.from({ length: EVEN_SPANS }, (_, spans) => spansAgo(spans) - spansAgo(spans + 1));
    const most = Math.max(...gains);
    const least = Math.min(...gains);
    return least > 0 && most - least <= most / 2 + MAX_SWING;
  }

  /** Null if the population hardly grows. */
  growthCode(): string | null {
    const age = this.#readings.length - 1;
    const earlier = Math.ceil(age / AGE_RATIO);
    const power = Math.log(this.#sumUntil(age) / this.#sumUntil(earlier)) / Math.log(age / earlier);
    return CODES.find(({ limit }) => power < limit)?.code ?? null;
  }

  /** By the trapezoid rule, since a fast explosion has few readings. */
  #sumUntil(last: number): number {
    const readings = this.#readings.slice(0, last + 1);
    return readings.reduce((sum, reading) => sum + reading) - (readings[0] + readings[last]) / 2;
  }
}
