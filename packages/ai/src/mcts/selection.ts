// Which move a simulation takes at a node. A player takes the move with the highest upper confidence bound:
//
//   estimate + exploration * sqrt(log(the node's visits) / evidence)     as in UCT, where results come from playouts
//            + puct   * prior * sqrt(the node's visits) / (1 + visits)   as in PUCT, where an evaluator gives priors
//
// The estimate mixes the move's own results with its AMAF results, and the evidence counts both.
// Source: open_spiel/algorithms/mcts.h of OpenSpiel.
import type { Goal } from "../game/goal";
import { logarithm } from "./logarithm";
import { AMAF_MEAN, AMAF_VISITS, MEAN, PRIOR, PROVEN, ROW, SLOT, VISITS, type Node } from "./tree-node";
import { amafWeight } from "./rave";

// These are in standard deviations of the results. They were tuned on Othello, Breakthrough, Hex, Kalah and Connect Four.
const EXPLORATION_WITHOUT_RAVE = 1.2;
const EXPLORATION_WITH_RAVE = 0.4;
/** At this equivalence, exploration is halfway between those two. */
const HALFWAY_EQUIVALENCE = 30;
const PUCT_BESIDE_PLAYOUTS = 0.5;
const PUCT_ALONE = 1;
/** A move about which nothing is known is taken to be this much worse than the node's mean. */
const FIRST_PLAY_REDUCTION = 0.05;

// A move's visits squared must keep up with this factor times its share of the node's visits.
/** A rare prize does not show in the spread of scores until it is drawn. With two moves, each gets 100 of 10,000 visits. */
const FLOOR_FOR_SCORES = 2;
const USUAL_FLOOR = 0.25;
/** The usual floor is checked on only one of so many visits, which saves time. */
const VISITS_A_CHECK = 8;
/** AMAF results count as at most so many visits for each move of the node. Few moves can all be tried for themselves. */
const EQUIVALENCE_A_MOVE = 12;
const GOLDEN_FRACTION = (Math.sqrt(5) - 1) / 2;
export const NO_MOVE = -1;

/** Steps of the golden ratio spread chance's draws evenly, so that a few visits already match the odds. */
export function drawnMove(node: Node<unknown>): number {
  let rest = (node.tieBreak + node.visits * GOLDEN_FRACTION) % 1;
  let drawn = 0;
  for (let index = 0; index < node.moves.length && rest >= 0; index++) {
    if (node.priorOf(index) > 0) drawn = index;
    rest -= node.priorOf(index);
  }
  return drawn;
}

/**
 * Of the moves that are not proven, or `NO_MOVE`. `spread` is how far the results scatter, and `mostEquivalence` is RAVE's, or 0
 * where there are no playouts.
 */
export function mostPromising(node: Node<unknown>, spread: number, mostEquivalence: number): number {
  const { stats, hasPriors } = node;
  const equivalence = Math.min(mostEquivalence, EQUIVALENCE_A_MOVE * node.moves.length);
  const isPuctAlone = hasPriors && !equivalence;
  const trust = equivalence / (equivalence + HALFWAY_EQUIVALENCE);
  const exploration = EXPLORATION_WITHOUT_RAVE + trust * (EXPLORATION_WITH_RAVE - EXPLORATION_WITHOUT_RAVE);
  const curiosity = isPuctAlone ? 0 : exploration * spread * Math.sqrt(logarithm(node.visits + 2));
  const puct = (isPuctAlone ? PUCT_ALONE : PUCT_BESIDE_PLAYOUTS) * spread * Math.sqrt(node.visits + 1);
  let best = NO_MOVE;
  let bestBound = -Infinity;
  // The first of equals is taken, and `tieBreak` says which comes first. So the order of `moves()` favors none.
  let row = ROW * node.firstIndex;
  for (let left = node.moves.length; left > 0; left--) {
    row = (row || stats.length) - ROW;
    if (stats[row + SLOT] === PROVEN) continue;
    const visits = stats[row + VISITS];
    const weight = equivalence && amafWeight(stats[row + AMAF_VISITS], equivalence);
    const evidence = visits + weight;
    let bound = node.mean - FIRST_PLAY_REDUCTION * spread;
    if (evidence > 0) {
      const total = visits * stats[row + MEAN] + weight * stats[row + AMAF_MEAN];
      const share = 1 / evidence;
      bound = total * share + curiosity * Math.sqrt(share);
    } else if (!hasPriors) return row / ROW;
    if (hasPriors) bound += (puct * stats[row + PRIOR]) / (1 + visits);
    if (bound <= bestBound) continue;
    best = row;
    bestBound = bound;
  }
  return bestBound === -Infinity ? NO_MOVE : best / ROW;
}

/**
 * A move that has had too few visits, or `NO_MOVE`. Each move's visits grow at least with the square root of its node's, so
 * that neither bad luck nor a misleading estimate can bury it for good.
 */
export function starvedMove(node: Node<unknown>, goal: Goal): number {
  const isForPrizes = goal === "score" && !node.hasPriors;
  if (!isForPrizes && node.visits % VISITS_A_CHECK > 0) return NO_MOVE;
  const count = node.moves.length;
  const first = node.firstIndex;
  const floor = (isForPrizes ? FLOOR_FOR_SCORES : USUAL_FLOOR) * node.visits;
  for (let step = 0; step < count; step++) {
    const index = (first + step) % count;
    // Only the floor for prizes demands a first visit at once.
    const visits = node.visitsOf(index) + (isForPrizes ? 0 : 1);
    const share = node.hasPriors ? node.priorOf(index) : 1 / count;
    if (visits * visits <= floor * share && !node.proofs?.[index]) return index;
  }
  return NO_MOVE;
}
