// Rapid action value estimation (RAVE): a move that was good later in a simulation is probably good now. Those results,
// called "all moves as first" (AMAF), stand in for a move's own until it has enough. That is nearly true in Hex and far
// from it in Kalah, so the search measures how far to trust them, in two ways:
//
// - It tries several weights as forecasts of its next results, and takes the best.
// - It counts how often a move is made again within one simulation. Such a move, like a pit in Kalah, means something different each time.
//
// The weights follow the formula of Gelly and Silver (2011), as RavePlayer of the Go program Orego has it.
import type { Experience } from "./experience";
import { AMAF_MEAN, AMAF_VISITS, MEAN, PROVEN, ROW, SLOT, VISITS, type Node } from "./tree-node";

/** Equivalences, over the range that RAVE programs use. */
const CANDIDATES = [3, 10, 30, 100, 300, 1000];
const FIRST_CANDIDATE = 2;
/** Forecasts between two choices of a candidate. */
const FORECASTS_A_CHOICE = 256;
/** Trust falls to nothing as the share of repeated moves rises to this. Kalah is above it, and Hex has none. */
const MOST_REPEATS = 0.4;
/** With no trust, this leaves a new node's first estimates the weight of one visit. */
const LEAST_EQUIVALENCE = 1;

/** How many of a move's own visits its AMAF results count as. It nears the equivalence as they become many. */
export function amafWeight(amafVisits: number, equivalence: number): number {
  return (equivalence * amafVisits) / (equivalence + amafVisits);
}

/** Credits each of the node's moves that the simulation has made since it was there, `ply` moves after its start. */
export function countAmaf(node: Node<unknown>, experience: Experience, ply: number, result: number): void {
  const { stats } = node;
  const { lastMade } = experience;
  const since = experience.start + ply;
  for (let row = 0; row < stats.length; row += ROW) {
    const slot = stats[row + SLOT] | 0;
    if (slot === PROVEN || lastMade[slot] < since) continue;
    const visits = stats[row + AMAF_VISITS] + 1;
    stats[row + AMAF_VISITS] = visits;
    stats[row + AMAF_MEAN] += (result - stats[row + AMAF_MEAN]) / visits;
  }
}

export class RaveTrust {
  /** The most visits that a move's AMAF results can count as. */
  equivalence = LEAST_EQUIVALENCE;
  /** By candidate, the sum of its squared errors. */
  readonly #errors = CANDIDATES.map(() => 0);
  #best = CANDIDATES[FIRST_CANDIDATE];
  #forecasts = 0;

  /** Returns whether AMAF results are worth counting. */
  update(repeatedShare: number): boolean {
    const trust = Math.max(0, 1 - repeatedShare / MOST_REPEATS);
    this.equivalence = Math.max(LEAST_EQUIVALENCE, trust * trust * this.#best);
    return trust > 0;
  }

  /** Scores each candidate's forecast of a result that has not been counted yet. */
  test({ stats }: Node<unknown>, index: number, result: number): void {
    const row = ROW * index;
    const visits = stats[row + VISITS];
    if (visits < 2) return;
    const errors = this.#errors;
    for (let candidate = 0; candidate < CANDIDATES.length; candidate++) {
      const weight = amafWeight(stats[row + AMAF_VISITS], CANDIDATES[candidate]);
      const forecast = (visits * stats[row + MEAN] + weight * stats[row + AMAF_MEAN]) / (visits + weight);
      errors[candidate] += (result - forecast) * (result - forecast);
    }
    this.#forecasts++;
    if (this.#forecasts % FORECASTS_A_CHOICE === 0)
      this.#best = CANDIDATES[errors.indexOf(Math.min(...errors))];
  }
}
