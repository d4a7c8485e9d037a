// The measures by which oscillators and spaceships are compared. Source: their entries in Stephen Silver's Life Lexicon.
import type { Pattern } from "../pattern/pattern";
import { placeOf } from "../space/places";
import { largestDivisorsOf } from "./divisors";
import { inCycle, type Motion } from "./motion";
import { generationsOf } from "./periods";

export interface Statistics {
  readonly period: number;
  /** How many cells change their state in a generation, on average. */
  readonly heat: number;
  /** How many cells change at some time in a period, and how many stay alive throughout. A spaceship has no stator. */
  readonly rotor: number;
  readonly stator: number;
  /** The rotor's share of both. */
  readonly volatility: number;
  /** The share of those that repeat only with the whole period. */
  readonly strictVolatility: number;
  /** The heat for each cell of the rotor and the stator. */
  readonly temperature: number;
  readonly minPopulation: number;
  readonly maxPopulation: number;
}

/** When a cell has changed within a period, and to which state. */
type History = Map<number, number>;

export function statisticsOf(pattern: Pattern, motion: Motion): Statistics {
  const { period, dx, dy } = motion;
  const histories = new Map<number, History>();
  const populations: number[] = [];
  let before = new Map<number, number>();
  let changes = 0;
  for (const spots of generationsOf(inCycle(pattern, motion), period)) {
    const elapsed = populations.length;
    const now = new Map(spots.map(([x, y, state]) => [placeOf(x, y), state]));
    for (const place of new Set([...before.keys(), ...now.keys()])) {
      const history: History = histories.get(place) ?? new Map<number, number>();
      histories.set(place, history);
      if (!elapsed || before.get(place) === now.get(place)) continue;
      history.set(elapsed % period, now.get(place) ?? 0);
      changes++;
    }
    populations.push(spots.length);
    before = now;
  }

  const isShip = dx !== 0 || dy !== 0;
  const changing = [...histories.values()].filter((history) => isShip || history.size > 0);
  const shorterPeriods = isShip ? [] : largestDivisorsOf(period);
  const repeatsAfter = (history: History, lag: number): boolean =>
    [...history].every(([time, state]) => history.get((time + lag) % period) === state);
  const strict = changing.filter((history) => !shorterPeriods.some((lag) => repeatsAfter(history, lag)));
  return {
    period,
    heat: changes / period,
    rotor: changing.length,
    stator: histories.size - changing.length,
    volatility: changing.length / histories.size,
    strictVolatility: strict.length / histories.size,
    temperature: changes / period / histories.size,
    minPopulation: populations.reduce((least, count) => Math.min(least, count)),
    maxPopulation: populations.reduce((most, count) => Math.max(most, count)),
  };
}
