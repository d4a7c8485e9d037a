import type { Random } from "@games/grid";
import type { Goal } from "../game/goal";
import { logarithm } from "./logarithm";

/** What follows for certain, whatever the luck. */
export interface Proof {
  /** By player. */
  readonly values: Float64Array;
  /** To the end of the game. */
  readonly plies: number;
}

/** A move, and what has come of it for the player whom `turn` named before it. */
export interface Edge<Move> {
  readonly move: Move;
  /** Its place in `moves()`. */
  readonly index: number;
  visits: number;
  mean: number;
  child: SampledNode<Move> | undefined;
  proof: Proof | undefined;
}

/** With two moves, this gives each at least 100 of 10,000 visits. */
const LEAST_SHARE = 2;

/** A position in a `SampledTree`, or with secrets all that its mover cannot tell apart. */
export class SampledNode<Move> {
  readonly edges: Edge<Move>[];
  /** In the order of `edges`. Null where a player chooses. */
  readonly odds: readonly number[] | null;
  readonly turn: number;
  proof: Proof | undefined;
  #visits = 0;
  #lowest = Infinity;
  #highest = -Infinity;

  /** A player's moves are shuffled, so that the order of `moves()` favors none. */
  constructor(moves: readonly Move[], odds: readonly number[] | null, turn: number, random: Random) {
    const edges = Array.from(moves, (move, index) => ({
      move,
      index,
      visits: 0,
      mean: 0,
      child: undefined,
      proof: undefined,
    }));
    this.edges = odds ? edges : random.shuffle(edges);
    this.odds = odds && Array.from(odds);
    this.turn = turn;
  }

  /** From the worst result so far to the best. */
  get range(): number {
    return Math.max(0, this.#highest - this.#lowest);
  }

  worthOf({ proof, mean }: Edge<Move>): number {
    return proof ? proof.values[this.turn] : mean;
  }

  /** The move with the highest upper confidence bound: mean + exploration * sqrt(log(the node's visits) / visits). */
  mostPromising(exploration: number): Edge<Move> {
    const curiosity = exploration * Math.sqrt(logarithm(this.#visits + 1));
    let [best] = this.edges;
    let bestBound = -Infinity;
    for (const edge of this.edges) {
      if (edge.visits === 0) return edge;
      // A rare prize does not show in the range until it is drawn. So each move gets visits that grow with the root of all.
      const isStarved = edge.visits * edge.visits * this.edges.length < LEAST_SHARE * this.#visits;
      const bound =
        isStarved && !edge.proof ? Infinity : this.worthOf(edge) + curiosity / Math.sqrt(edge.visits);
      // While all results are the same, the moves take turns.
      if (bound < bestBound || (bound === bestBound && edge.visits >= best.visits)) continue;
      best = edge;
      bestBound = bound;
    }
    return best;
  }

  count(edge: Edge<Move>, result: number): void {
    this.#visits++;
    this.#lowest = Math.min(this.#lowest, result);
    this.#highest = Math.max(this.#highest, result);
    edge.visits++;
    edge.mean += (result - edge.mean) / edge.visits;
  }

  /** After one of its moves is proven: a player's node is if that move wins, or if all are. Chance's only if all agree. */
  prove(proven: Edge<Move>, goal: Goal): void {
    const { odds } = this;
    const wins = !odds && goal === "win" && this.worthOf(proven) === 1;
    const edges = wins ? [proven] : this.edges.filter((_, index) => odds?.[index] !== 0);
    const proofs = edges.flatMap(({ proof }) => proof ?? []);
    if (proofs.length < edges.length) return;
    const best = proofs.reduce((one, other) =>
      other.values[this.turn] > one.values[this.turn] ? other : one,
    );
    // Chance may take any move, and a player any of its best. Those must be the same for all players.
    const possible = odds
      ? proofs
      : proofs.filter(({ values }) => values[this.turn] === best.values[this.turn]);
    const agree = possible.every(({ values }) =>
      values.every((value, player) => value === best.values[player]),
    );
    if (agree) this.proof = { values: best.values, plies: best.plies + 1 };
  }
}
