// Simulations that share one call of an evaluator. Each walks down to a new node and waits there. Meanwhile its moves count
// as a bad result, which sends the next simulation another way. The method is called virtual loss, as AlphaZero uses it.
import { GameError } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";
import type { Game } from "../game/game";
import { Descent } from "./descent";
import { takeEvaluation, type BatchEvaluator, type Evaluation } from "./evaluator";
import { MEAN, ROW, VISITS, type Node } from "./tree-node";
import type { Simulation } from "./simulation";
import type { Tree } from "./tree";

/** A move's figures as they were before a virtual loss. */
interface Saved {
  readonly node: Node<unknown>;
  readonly row: number;
  readonly visits: number;
  readonly mean: number;
}

/** Unlike `Array.isArray`, it leaves the type of the items alone. */
const isList: (value: unknown) => boolean = Array.isArray;

export class Batch<Move> {
  /** It takes no more simulations until it has been answered. */
  isFull = false;
  readonly #evaluator: BatchEvaluator<Move>;
  readonly #simulation: Simulation<Move>;
  readonly #tree: Tree<Move>;
  /** Those that need no evaluation wait too, so that nothing is counted while there are virtual losses. */
  #descents: Descent<Move>[] = [];
  /** By leaf, in the order of the evaluator's answers. */
  readonly #inputs = new Map<Node<Move>, unknown>();
  readonly #saved: Saved[] = [];

  constructor(evaluator: BatchEvaluator<Move>, simulation: Simulation<Move>, tree: Tree<Move>) {
    this.#evaluator = evaluator;
    this.#simulation = simulation;
    this.#tree = tree;
  }

  /** Begins one more simulation. Returns false if time ran out in the middle. */
  add(): boolean {
    const descent = new Descent<Move>(this.#tree.sides);
    if (!this.#simulation.descend(descent, this.#encode)) return false;
    this.#descents.push(descent);
    this.isFull ||= this.#descents.length === this.#evaluator.batchSize || !descent.leaf;
    for (let depth = 0; depth < descent.depth; depth++)
      this.#addVirtualLoss(descent.nodes[depth], descent.picks[depth]);
    return true;
  }

  ask(): readonly Evaluation[] | Promise<readonly Evaluation[]> {
    return this.#inputs.size ? this.#evaluator.evaluate([...this.#inputs.values()]) : [];
  }

  /** Ends all the simulations, with the evaluator's answer. */
  answer(evaluations: readonly Evaluation[]): void {
    const leaves = [...this.#inputs.keys()];
    const descents = this.#descents;
    this.#descents = [];
    this.#inputs.clear();
    this.isFull = false;
    if (!isList(evaluations) || evaluations.length !== leaves.length)
      throw wrongArgument(
        "what an evaluator's evaluate() returns",
        `an array of ${leaves.length} evaluations, such as { value }`,
        evaluations,
      );
    const byLeaf = new Map(leaves.map((leaf, index) => [leaf, evaluations[index]]));
    for (const descent of descents) {
      const { leaf, results } = descent;
      if (leaf && !takeEvaluation(byLeaf.get(leaf) as Evaluation, leaf, this.#tree, results))
        throw new GameError("invalid-argument", "each evaluation of a batch needs a value or values");
      descent.backUp(this.#tree);
    }
  }

  /** Comes after the last `add`, so that the tree is true while the evaluator works, and if it fails. */
  dropVirtualLosses(): void {
    for (let saved = this.#saved.pop(); saved; saved = this.#saved.pop()) {
      saved.node.stats[saved.row + VISITS] = saved.visits;
      saved.node.stats[saved.row + MEAN] = saved.mean;
      saved.node.visits--;
    }
  }

  readonly #encode = (world: Game<Move>, leaf: Node<Move>): boolean => {
    // If a second simulation comes to the same leaf, virtual loss no longer diverts them, so the batch closes.
    if (this.#inputs.has(leaf)) this.isFull = true;
    else this.#inputs.set(leaf, this.#evaluator.encode(world, this.#simulation.movesIn(world, leaf)));
    return true;
  };

  #addVirtualLoss(node: Node<Move>, index: number): void {
    const { stats } = node;
    const row = ROW * index;
    const loss = this.#tree.goal === "win" ? -1 : node.mean - node.spread;
    this.#saved.push({ node, row, visits: stats[row + VISITS], mean: stats[row + MEAN] });
    node.visits++;
    stats[row + VISITS]++;
    stats[row + MEAN] += (loss - stats[row + MEAN]) / stats[row + VISITS];
  }
}
