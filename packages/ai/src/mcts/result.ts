import type { Node, Proof } from "./tree-node";
import { compareProofs } from "./proofs";

export interface MctsResult<Move> {
  /** Null in a finished game, and where chance moves next. */
  readonly move: Move | null;
  /** For the player whom `turn` names, from -1 (a loss) to 1 (a win). With the goal "score", the score that it expects. */
  readonly value: number;
  /** The value is exact, and does not depend on luck. */
  readonly proven: boolean;
  /** Every move, best first. Visits include those kept from earlier calls. */
  readonly moves: readonly {
    readonly move: Move;
    readonly visits: number;
    readonly value: number;
    readonly proven: boolean;
  }[];
  /** Made by this call. */
  readonly simulations: number;
}

const STANDARD_ERRORS = 2;
const LEAST_SHARE_OF_TOP = 0.1;

/** What the root of a tree says. */
export function summarize<Move>(root: Node<Move>, simulations: number): MctsResult<Move> {
  const moves = bestFirst(root).map((index) => ({
    move: root.moves[index],
    visits: root.visitsOf(index),
    value: root.worthOf(index),
    proven: Boolean(root.proofs?.[index]),
  }));
  const proven = Boolean(root.proof);
  if (root.isChance) return { move: null, value: meanOverOdds(root), proven, moves, simulations };
  return { move: moves[0].move, value: moves[0].value, proven, moves, simulations };
}

/** The indexes of the moves. */
function bestFirst(root: Node<unknown>): number[] {
  const count = root.moves.length;
  // Sorting keeps the order of equals, which begins where `tieBreak` says.
  const indexes = root.moves.map((_, step) => (root.firstIndex + step) % count);
  const proofOf = (index: number): Proof => root.proofs?.[index] as Proof;
  // The most visited move has the surest estimate.
  const byVisits = (a: number, b: number): number =>
    root.visitsOf(b) - root.visitsOf(a) ||
    root.worthOf(b) - root.worthOf(a) ||
    root.priorOf(b) - root.priorOf(a);
  const open = withRisingMoveFirst(root, indexes.filter((index) => !proofOf(index)).sort(byVisits));
  const proven = indexes.filter(proofOf).sort((a, b) => compareProofs(proofOf(a), proofOf(b), root.turn));
  // A proven move goes ahead of the others if it is better than the best of them seems.
  const bar = open.length ? root.worthOf(open[0]) : -Infinity;
  const isAhead = (worth: number): boolean =>
    worth > bar || (worth === bar && worth > 0) || worth === root.proof?.values[root.turn];
  const ahead = proven.filter((index) => isAhead(root.worthOf(index)));
  return [...ahead, ...open, ...proven.slice(ahead.length)];
}

/** A move whose worth was found late may not have caught up in visits yet. It goes first if it is clearly the better. */
function withRisingMoveFirst(root: Node<unknown>, byVisits: number[]): number[] {
  const [top] = byVisits;
  const marginOf = (index: number): number =>
    (STANDARD_ERRORS * root.spread) / Math.sqrt(root.visitsOf(index));
  const rising = byVisits.find(
    (index) =>
      root.visitsOf(index) >= LEAST_SHARE_OF_TOP * root.visitsOf(top) &&
      root.worthOf(index) - marginOf(index) > root.worthOf(top) + marginOf(top),
  );
  return rising === undefined ? byVisits : [rising, ...byVisits.filter((index) => index !== rising)];
}

/** Of the moves that have been drawn so far. */
function meanOverOdds(root: Node<unknown>): number {
  const drawn = [...root.moves.keys()].filter((index) => root.visitsOf(index));
  const total = drawn.reduce((sum, index) => sum + root.priorOf(index), 0);
  return drawn.reduce((sum, index) => sum + (root.priorOf(index) / total) * root.worthOf(index), 0);
}
