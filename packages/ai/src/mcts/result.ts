import { DRAW, ROOT, UNPROVEN, type Nodes } from "./nodes";
import type { Edge, SampledNode } from "./sampled-node";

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

/** What the root of a `SampledTree` says. */
export function summarizeSampled<Move>(root: SampledNode<Move>, simulations: number): MctsResult<Move> {
  const valueOf = (edge: Edge<Move>): number => root.worthOf(edge);
  const byValue = (a: Edge<Move>, b: Edge<Move>): number => valueOf(b) - valueOf(a);
  // The most visited move has the surest estimate. Of proven ones that are as good, the quickest win or slowest loss is best.
  const byVisits = (a: Edge<Move>, b: Edge<Move>): number => b.visits - a.visits || byValue(a, b);
  const byProof = (a: Edge<Move>, b: Edge<Move>): number =>
    byValue(a, b) || Math.sign(valueOf(a)) * ((a.proof?.plies ?? 0) - (b.proof?.plies ?? 0));
  const open = root.edges.filter(({ proof }) => !proof).sort(byVisits);
  const proven = root.edges.filter(({ proof }) => proof).sort(byProof);
  // A proven move goes ahead of the others if it is better than the best of them seems.
  const bar = open.length && !root.proof ? valueOf(open[0]) : -Infinity;
  const ahead = proven.filter((edge) => valueOf(edge) > bar);
  const edges = [...ahead, ...open, ...proven.slice(ahead.length)];
  const moves = edges.map((edge) => ({
    move: edge.move,
    visits: edge.visits,
    value: valueOf(edge),
    proven: Boolean(edge.proof),
  }));
  const { odds } = root;
  const value = odds ? meanOverOdds(root, odds) : moves[0].value;
  return { move: odds ? null : moves[0].move, value, proven: Boolean(root.proof), moves, simulations };
}

/** Of the moves that have been drawn so far. */
function meanOverOdds<Move>(root: SampledNode<Move>, odds: readonly number[]): number {
  const drawn = root.edges.filter(({ visits }) => visits);
  const total = drawn.reduce((sum, { index }) => sum + odds[index], 0);
  return drawn.reduce((sum, edge) => sum + (odds[edge.index] / total) * root.worthOf(edge), 0);
}

/** What the root says in the tree of a `Simulation`. */
export function summarize<Move>(nodes: Nodes<Move>, simulations: number): MctsResult<Move> {
  const { proofs, distances, visits, rewards } = nodes;
  const isProven = (node: number): boolean => proofs[node] !== UNPROVEN;
  /** 1 for a proven win, -1 for a proven loss, and else 0. */
  const verdictOf = (node: number): number => {
    if (!isProven(node) || proofs[node] === DRAW) return 0;
    return proofs[node] === nodes.turns[ROOT] ? 1 : -1;
  };
  const valueOf = (node: number): number => {
    if (isProven(node) || !visits[node]) return verdictOf(node);
    return (2 * rewards[node]) / visits[node] - 1;
  };
  // Wins come first, the quickest of them before the others; losses last, the slowest first; and the rest by their visits.
  const bestFirst = (a: number, b: number): number =>
    verdictOf(b) - verdictOf(a) || verdictOf(a) * (distances[a] - distances[b]) || visits[b] - visits[a];
  const moves = nodes
    .children(ROOT)
    .sort(bestFirst)
    .map((node) => ({
      move: nodes.moves[node],
      visits: visits[node],
      value: valueOf(node),
      proven: isProven(node),
    }));
  return { move: moves[0].move, value: moves[0].value, proven: isProven(ROOT), moves, simulations };
}
