// One simulation of Monte Carlo tree search. It walks down the tree by upper confidence bounds (UCT), adds a node's
// children on its second visit, plays at random to the end, and counts the result along its path. Finished games are
// proofs, which travel up as in minimax (MCTS-Solver). Source: open_spiel/algorithms/mcts.h of OpenSpiel.
import type { Random } from "@games/grid";
import { requireObject } from "@games/grid/internal/arguments";
import type { Meter } from "@games/grid/internal/budget";
import { abilitiesOf, type Abilities } from "../game/abilities";
import { movesOf, sidesOf, winnerOf } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome } from "../game/game";
import { moverOf } from "../game/goal";
import { logarithm } from "./logarithm";
import { DRAW, ROOT, UNPROVEN, type Nodes } from "./nodes";

/** In place of a winner. */
const INTERRUPTED = -3;
/** Far below any mean reward. */
const LOST_ESTIMATE = -1000;

export interface SimulationSettings {
  readonly random: Random;
  readonly meter: Meter;
  readonly exploration: number;
  readonly maxNodes: number;
}

export class Simulation<Move> {
  readonly #game: Game<Move>;
  readonly #nodes: Nodes<Move>;
  readonly #settings: SimulationSettings;
  readonly #abilities: Abilities<Move>;
  /** The nodes from the root down. */
  readonly #path = [ROOT];
  /** A draw is shared among them. */
  readonly #sides: number;
  #played = 0;

  constructor(game: Game<Move>, nodes: Nodes<Move>, settings: SimulationSettings) {
    this.#game = game;
    this.#nodes = nodes;
    this.#settings = settings;
    this.#abilities = abilitiesOf(game);
    this.#sides = sidesOf(game);
    if (!nodes.childCount[ROOT]) this.#expand(ROOT);
  }

  /** Returns false if time ran out in the middle. */
  run(): boolean {
    const game = this.#game;
    const nodes = this.#nodes;
    const path = this.#path;
    let node = ROOT;
    let depth = 0;
    let winner: number;
    try {
      while (nodes.proofs[node] === UNPROVEN) {
        if (!nodes.childCount[node]) {
          if (!nodes.visits[node] || nodes.size >= this.#settings.maxNodes || depth >= MAX_PLIES) break;
          this.#expand(node);
        }
        node = this.#select(node);
        depth++;
        path[depth] = node;
        game.play(nodes.moves[node]);
        this.#played++;
        const outcome = nodes.visits[node] ? null : game.outcome;
        if (outcome) nodes.proofs[node] = this.#winnerOf(outcome);
      }
      winner = nodes.proofs[node] === UNPROVEN ? this.#playOut() : nodes.proofs[node];
    } finally {
      for (; this.#played > 0; this.#played--) game.undo();
    }
    if (winner === INTERRUPTED) return false;
    this.#countResult(depth, winner);
    return true;
  }

  #countResult(depth: number, winner: number): void {
    const { visits, rewards, estimates, proofs, turns } = this.#nodes;
    const path = this.#path;
    for (; depth > 0; depth--) {
      const child = path[depth];
      const mover = turns[path[depth - 1]];
      visits[child]++;
      const share = 1 / visits[child];
      if (winner === mover) rewards[child] += 1;
      else if (winner === DRAW) rewards[child] += 1 / this.#sides;
      // A move that is proven to lose comes after all others, and such moves take turns.
      const isLost = proofs[child] >= 0 && proofs[child] !== mover;
      estimates[2 * child] = isLost ? LOST_ESTIMATE * visits[child] : rewards[child] * share;
      estimates[2 * child + 1] = Math.sqrt(share);
      if (proofs[child] !== UNPROVEN) this.#prove(path[depth - 1]);
    }
    visits[ROOT]++;
  }

  /** Children are shuffled, so that the order of `moves()` favors none. */
  #expand(node: number): void {
    const turn = moverOf(this.#game, this.#sides);
    this.#nodes.addChildren(node, this.#settings.random.shuffle(movesOf(this.#game)), turn);
  }

  /** The child with the highest upper confidence bound: mean + exploration * sqrt(log(parent's visits) / visits). */
  #select(parent: number): number {
    const { visits, estimates, firstChild, childCount } = this.#nodes;
    const curiosity = this.#settings.exploration * Math.sqrt(logarithm(visits[parent] + 1));
    let best = firstChild[parent];
    let bestBound = -Infinity;
    const end = best + childCount[parent];
    for (let child = best; child < end; child++) {
      const doubt = estimates[2 * child + 1];
      // A child that was never visited goes first.
      if (doubt === 0) return child;
      const bound = estimates[2 * child] + curiosity * doubt;
      if (bound > bestBound) {
        best = child;
        bestBound = bound;
      }
    }
    return best;
  }

  /** Returns the winner, DRAW or INTERRUPTED. */
  #playOut(): number {
    const game = this.#game;
    const { random, meter } = this.#settings;
    const { playout } = this.#abilities;
    if (playout) return this.#winnerOf(requireObject("what a game's playout() returns", playout(random)));
    for (; this.#played < MAX_PLIES; this.#played++) {
      const { outcome } = game;
      if (outcome) return this.#winnerOf(outcome);
      if (meter.isOverdue()) return INTERRUPTED;
      const moves = movesOf(game);
      game.play(moves[(random.float() * moves.length) | 0]);
    }
    return DRAW;
  }

  #winnerOf(outcome: Outcome): number {
    return winnerOf(this.#game, outcome, this.#sides) ?? DRAW;
  }

  /** A node is proven if one child wins for its player, or if all its children are proven. */
  #prove(parent: number): void {
    const { proofs, distances, firstChild, childCount, turns } = this.#nodes;
    let open = false;
    let draws = false;
    let winner = UNPROVEN;
    let contested = false;
    let longest = 0;
    const end = firstChild[parent] + childCount[parent];
    for (let child = firstChild[parent]; child < end; child++) {
      const proof = proofs[child];
      if (proof === turns[parent]) {
        proofs[parent] = proof;
        distances[parent] = distances[child] + 1;
        return;
      }
      if (proof === UNPROVEN) open = true;
      else if (proof === DRAW) draws = true;
      else if (winner === UNPROVEN) winner = proof;
      else if (winner !== proof) contested = true;
      longest = Math.max(longest, distances[child]);
    }
    // A player who must lose, but can choose to whom, leaves the winner unknown.
    if (open || (contested && !draws)) return;
    proofs[parent] = draws ? DRAW : winner;
    distances[parent] = longest + 1;
  }
}
