// Makes simulations, one by one or in batches, until the budget is spent or the position is proven.
import { hasSecrets } from "../game/abilities";
import { after, type Game } from "../game/game";
import { takePayoffs } from "../game/goal";
import { Batch } from "./batch";
import { isThenable, type BatchEvaluator, type Evaluation } from "./evaluator";
import { proveMove } from "./proofs";
import { Simulation, type SimulationSettings } from "./simulation";
import type { Tree } from "./tree";

/** Work that stops after each slice of time. It yields a promise if it cannot go on before that is settled. */
type Slices = Generator<Promise<void> | undefined, void, void>;

export class Search<Move> {
  simulations = 0;
  readonly #game: Game<Move>;
  readonly #tree: Tree<Move>;
  readonly #settings: SimulationSettings<Move>;
  readonly #simulation: Simulation<Move>;

  constructor(game: Game<Move>, tree: Tree<Move>, settings: SimulationSettings<Move>) {
    this.#game = game;
    this.#tree = tree;
    this.#settings = settings;
    this.#simulation = new Simulation(game, tree, settings);
  }

  slices(): Slices {
    const { evaluator } = this.#settings;
    if (!hasSecrets(this.#game) && !this.#tree.root.isChance) this.#proveLastMoves();
    return typeof evaluator === "object" ? this.#inBatches(evaluator) : this.#oneByOne();
  }

  /** The root's own evaluation takes no move, and so is not counted as a simulation. */
  get #needsRootEvaluation(): boolean {
    const { root } = this.#tree;
    return Boolean(this.#settings.evaluator) && !root.isChance && !root.isEvaluated && !root.proof;
  }

  *#oneByOne(): Slices {
    const { meter } = this.#settings;
    const { root } = this.#tree;
    if (this.#needsRootEvaluation) this.#simulation.run();
    for (;;) {
      meter.startSlice();
      while (!root.proof && meter.allows() && this.#simulation.run()) this.simulations++;
      if (meter.spent || root.proof) return;
      yield;
    }
  }

  *#inBatches(evaluator: BatchEvaluator<Move>): Slices {
    const { meter } = this.#settings;
    const { root } = this.#tree;
    const batch = new Batch(evaluator, this.#simulation, this.#tree);
    this.#tree.usesPlayouts = false;
    if (this.#needsRootEvaluation && batch.add()) yield* answer(batch);
    while (!root.proof && !meter.spent) {
      meter.startSlice();
      let begun = 0;
      try {
        while (!batch.isFull && meter.allows() && batch.add()) begun++;
      } finally {
        batch.dropVirtualLosses();
      }
      yield* answer(batch);
      this.simulations += begun;
      yield;
    }
  }

  /** A search need not visit every move, but it must not miss one that wins at once. */
  #proveLastMoves(): void {
    const game = this.#game;
    const { meter, goal } = this.#settings;
    const { root, sides } = this.#tree;
    const results = new Float64Array(sides);
    const endsGame = (): boolean => {
      const { outcome } = game;
      if (outcome) takePayoffs(game, outcome, goal, results);
      return Boolean(outcome);
    };
    for (let index = 0; index < root.moves.length && !meter.isOverdue(); index++) {
      if (!root.visitsOf(index) && after(game, root.moves[index], endsGame))
        proveMove(root, index, { values: Array.from(results), plies: 0 }, goal);
    }
  }
}

function* answer<Move>(batch: Batch<Move>): Slices {
  const evaluations = batch.ask();
  if (!isThenable(evaluations)) return batch.answer(evaluations);
  // The promise that is yielded never rejects, since nobody waits for it if the search is aborted first.
  let result: PromiseSettledResult<readonly Evaluation[]> | undefined;
  yield Promise.allSettled([evaluations]).then(([settled]) => {
    result = settled;
  });
  if (result?.status !== "fulfilled") throw result?.reason;
  batch.answer(result.value);
}
