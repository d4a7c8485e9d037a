// The way of one simulation down the tree, and the counting of its results along that way.
import type { Node, Proof } from "./tree-node";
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
  /** The last move's proof, if that move has ended the game. */
  proof: Proof | undefined;
  /** By player. */
  readonly results: Float64Array;

  constructor(sides: number) {
    this.results = new Float64Array(sides);
  }

  get lastNode(): Node<Move> {
    return this.nodes[this.depth - 1];
  }

  /** The visits that the last move had before this simulation. */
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

  /** Counts the results along the way, and passes proofs up. */
  backUp(tree: Tree<Move>): void {
    const { results, leaf } = this;
    const { experience, trust, usesPlayouts, goal } = tree;
    let { proof } = this;
    if (usesPlayouts) experience.learn(results);
    const countsAmaf = usesPlayouts && trust.update(experience.repeatedShare);
    // One forecast a simulation is enough, and more would slow a fast game down.
    const testedDepth = tree.root.visits % this.depth;
    leaf?.countOwn(results[leaf.turn]);
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      const node = this.nodes[depth];
      const index = this.picks[depth];
      const result = results[node.turn];
      if (countsAmaf && !node.isChance) {
        if (depth === testedDepth) trust.test(node, index, result);
        countAmaf(node, experience, this.plies[depth], result);
      }
      if (proof) proveMove(node, index, proof, goal);
      proof &&= node.proof;
      node.count(index, result);
      // Simulations explore only the moves that are not proven. If a proven move is better, the player would make that.
      const { bestProof } = node;
      if (bestProof && !node.isChance && bestProof.values[node.turn] > node.worthOf(index))
        this.take(bestProof.values);
    }
  }
}
