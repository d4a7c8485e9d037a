// The way of one simulation down the tree, and the counting of its results along that way.
import type { Goal } from "../game/goal";
import type { Node, Proof } from "./node";
import { proveMove } from "./proofs";
import { countAmaf } from "./rave";
import type { Tree } from "./tree";

export class Descent<Move> {
  /** From the root down, with the index of the move that was taken at each. The first `depth` of each list count. */
  readonly nodes: Node<Move>[] = [];
  readonly picks: number[] = [];
  /** How many moves had been made at each node. With secrets, chance's moves have no nodes. */
  readonly plies: number[] = [];
  depth = 0;
  /** The node at its end, if that awaits its evaluation. */
  leaf: Node<Move> | undefined;
  /** Of the last move, if that has ended the game. */
  proof: Proof | undefined;
  /** By player. */
  readonly results: Float64Array;

  constructor(players: number) {
    this.results = new Float64Array(players);
  }

  get lastNode(): Node<Move> {
    return this.nodes[this.depth - 1];
  }

  /** Before this one. */
  get lastMoveVisits(): number {
    return this.lastNode.visitsOf(this.picks[this.depth - 1]);
  }

  begin(): void {
    this.depth = 0;
    this.leaf = undefined;
    this.proof = undefined;
  }

  add(node: Node<Move>, index: number, ply: number): void {
    this.nodes[this.depth] = node;
    this.picks[this.depth] = index;
    this.plies[this.depth] = ply;
    this.depth++;
  }

  take(values: readonly number[]): void {
    for (let player = 0; player < values.length; player++) this.results[player] = values[player];
  }

  /** The mean result of a player at the last node where it has moved, or else in all simulations. */
  usualFor(player: number, tree: Tree<Move>): number {
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      const node = this.nodes[depth];
      if (node.turn === player && node.visits) return node.worthOf(this.picks[depth]);
    }
    return tree.experience.usualResultOf(player);
  }

  /** Teaches the results to the tree's experience and to RAVE. It comes before `backUp`, which may change them. */
  teach(tree: Tree<Move>, simulation: number): void {
    const { nodes, results } = this;
    tree.experience.learn(results);
    if (!tree.trust.update(tree.experience.repeatedShare)) return;
    for (let depth = 0; depth < this.depth; depth++) {
      const node = nodes[depth];
      if (node.isChance) continue;
      // One forecast a simulation is enough, and more would slow a fast game down.
      if (depth === simulation % this.depth) tree.trust.test(node, this.picks[depth], results[node.turn]);
      countAmaf(node, tree.experience, this.plies[depth], results[node.turn]);
    }
  }

  backUp(goal: Goal): void {
    const { results, leaf } = this;
    let { proof } = this;
    leaf?.countOwn(results[leaf.turn]);
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      const node = this.nodes[depth];
      const index = this.picks[depth];
      if (proof) proveMove(node, index, proof, goal);
      proof &&= node.proof;
      node.count(index, results[node.turn]);
      // Simulations explore only the moves that are not proven. If a proven move is better, the player would make that.
      const { bestProof } = node;
      if (bestProof && !node.isChance && bestProof.values[node.turn] > node.worthOf(index))
        this.take(bestProof.values);
    }
  }
}
