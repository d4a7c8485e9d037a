// One simulation of Monte Carlo tree search. It walks down the tree by selection.ts, adds a node, gets results from an
// evaluator or a playout, and counts them along its way. Each player goes by its own results, and chance by its odds.
//
// With secrets it is information set MCTS: each simulation plays in a world that `resample` makes, never in the real game,
// and a node belongs to all positions that its mover cannot tell apart. Nothing is proven there, since another world may end
// otherwise. Sources: open_spiel/algorithms/mcts.h and is_mcts.h of OpenSpiel.
import { hasChance, hasSecrets } from "../game/abilities";
import { movesOf } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { moverOf, takePayoffs } from "../game/goal";
import { informationKeyOf, moveInWorld, worldOf } from "../game/secrets";
import { Descent } from "./descent";
import { takeEvaluation, type Evaluator } from "./evaluator";
import { ROW, SLOT, type Node } from "./tree-node";
import { Playout, type PlayoutSettings } from "./playout";
import { drawnMove, mostPromising, NO_MOVE, starvedMove } from "./selection";
import type { Tree } from "./tree";

export interface SimulationSettings<Move> extends PlayoutSettings {
  readonly exploration: number;
  readonly maxNodes: number;
  readonly evaluator: Evaluator<Move> | undefined;
}

/**
 * Where results come from playouts, a move gets a node on its second visit. Priors may take an evaluation of each move, so with
 * them it waits until its visits are more than the number of moves divided by this.
 */
const MOVES_A_VISIT = 4;
/** A node's own results tell their spread once there are this many. Until then, its parent's spread counts. */
const VISITS_FOR_A_SPREAD = 4;
/** While all results are the same, this still lets the moves take turns. */
const LEAST_SPREAD = 1e-9;

export class Simulation<Move> {
  readonly #game: Game<Move>;
  readonly #tree: Tree<Move>;
  readonly #settings: SimulationSettings<Move>;
  readonly #playout: Playout<Move>;
  readonly #hasSecrets: boolean;
  readonly #descent: Descent<Move>;

  constructor(game: Game<Move>, tree: Tree<Move>, settings: SimulationSettings<Move>) {
    this.#game = game;
    this.#tree = tree;
    this.#settings = settings;
    this.#playout = new Playout(game, tree.experience, settings);
    this.#hasSecrets = hasSecrets(game);
    this.#descent = new Descent(tree.sides);
  }

  /** Makes a whole simulation, for any evaluator but one of batches. Returns false if time ran out in the middle. */
  run(): boolean {
    const descent = this.#descent;
    if (!this.descend(descent, this.#evaluate)) return false;
    descent.backUp(this.#tree);
    return true;
  }

  /**
   * Walks down and finds the results. At a node that needs an evaluation it calls `atLeaf`, which returns false to ask for a
   * playout. Returns false if time ran out.
   */
  descend(descent: Descent<Move>, atLeaf: (world: Game<Move>, leaf: Node<Move>) => boolean): boolean {
    const world = this.#hasSecrets ? worldOf(this.#game, this.#settings.random) : this.#game;
    const playout = this.#playout;
    descent.begin();
    this.#tree.experience.beginSimulation();
    try {
      if (this.#walk(world, descent)) return true;
      if (descent.leaf && atLeaf(world, descent.leaf)) return true;
      return playout.run(world, descent.results);
    } finally {
      // A resampled world is discarded, so it needs no undo.
      for (; playout.played > 0; playout.played--) if (!this.#hasSecrets) world.undo();
    }
  }

  /** The node's moves as the world's own objects, for an evaluator. */
  movesIn(world: Game<Move>, { moves }: Node<Move>): readonly Move[] {
    return this.#hasSecrets ? moves.map((move, index) => moveInWorld(world, move, index)) : moves;
  }

  readonly #evaluate = (world: Game<Move>, leaf: Node<Move>): boolean => {
    const { evaluator } = this.#settings;
    if (typeof evaluator !== "function") return false;
    const evaluation = evaluator(world, this.movesIn(world, leaf));
    const hasValues = takeEvaluation(evaluation, leaf, this.#tree, this.#descent.results);
    this.#tree.usesPlayouts = !hasValues;
    return hasValues;
  };

  /** Returns whether the results are known where it ends. */
  #walk(world: Game<Move>, descent: Descent<Move>): boolean {
    const { evaluator, goal } = this.#settings;
    const playout = this.#playout;
    let spread = goal === "win" ? 1 : LEAST_SPREAD;
    for (let node: Node<Move> | undefined = this.#tree.root; node && playout.played < MAX_PLIES;) {
      if (evaluator && !node.isChance && !node.isEvaluated) {
        descent.leaf = node;
        return false;
      }
      if (goal === "score" && node.visits >= VISITS_FOR_A_SPREAD)
        spread = Math.max(LEAST_SPREAD, node.spread);
      const index = this.#choose(node, spread);
      descent.add(node, index, playout.played);
      const proof = node.proofs?.[index];
      if (proof) {
        descent.take(proof.values);
        return true;
      }
      this.#tree.experience.note(node.stats[ROW * index + SLOT] | 0, node.turn);
      const move = node.moves[index];
      playout.play(world, this.#hasSecrets ? moveInWorld(world, move, index) : move);
      node = this.#hasSecrets
        ? this.#nodeByKnowledge(world, descent)
        : (node.children?.[index] ?? this.#childOf(world, descent));
      if (descent.proof) return true;
    }
    return false;
  }

  #choose(node: Node<Move>, spread: number): number {
    if (node.isChance) return drawnMove(node);
    const { exploration, goal, random } = this.#settings;
    const { trust, usesPlayouts } = this.#tree;
    let index = starvedMove(node, goal);
    if (index === NO_MOVE)
      index = mostPromising(node, exploration * spread, usesPlayouts ? trust.equivalence : 0);
    if (index !== NO_MOVE) return index;
    // All moves are proven, but the best of them differ for other players: one who must lose can choose to whom.
    const best = node.bestProof?.values[node.turn];
    return random.pick([...node.moves.keys()].filter((each) => node.worthOf(each) === best));
  }

  /** A node for the position after the descent's last move, if that is due one. If the game is over, that is a proof. */
  #childOf(world: Game<Move>, descent: Descent<Move>): Node<Move> | undefined {
    const { outcome } = world;
    if (outcome) {
      takePayoffs(world, outcome, this.#settings.goal, descent.results);
      descent.proof = { values: Array.from(descent.results), plies: 0 };
      return undefined;
    }
    const child = this.#newNode(world, descent);
    if (child && this.#makeRoomFor(child)) {
      const parent = descent.lastNode;
      parent.children ??= new Array<Node<Move> | undefined>(parent.moves.length);
      parent.children[descent.picks[descent.depth - 1]] = child;
    }
    return child;
  }

  /** Makes chance's moves, and finds the node of what the next mover knows. */
  #nodeByKnowledge(world: Game<Move>, descent: Descent<Move>): Node<Move> | undefined {
    const { sides, byKnowledge } = this.#tree;
    const playout = this.#playout;
    // The game's informationKey may be slow. It is not asked for after a new move, or if the tree can never be more than its root.
    const isRootAlone = this.#tree.size === this.#tree.root.size;
    if (!this.#isDueANode(descent) && (isRootAlone || !descent.lastMoveVisits)) return undefined;
    while (hasChance(world) && !world.outcome && playout.played < MAX_PLIES)
      if (!playout.playChance(world, movesOf(world), moverOf(world, sides))) break;
    if (world.outcome || playout.played >= MAX_PLIES) return undefined;
    const nodes = byKnowledge[moverOf(world, sides)];
    const key = informationKeyOf(world);
    const known = nodes.get(key);
    if (known) return known;
    const node = this.#newNode(world, descent);
    if (node && this.#makeRoomFor(node)) {
      node.parent = descent.lastNode;
      nodes.set(key, node);
    }
    return node;
  }

  /** An evaluator that gives values needs a node for each position, even one that the tree has no room to keep. */
  #isDueANode({ lastNode, lastMoveVisits }: Descent<Move>): boolean {
    if (!this.#tree.usesPlayouts) return true;
    const tooFew = lastNode.hasPriors ? lastNode.moves.length / MOVES_A_VISIT : 0;
    return this.#tree.size < this.#settings.maxNodes && lastMoveVisits > tooFew;
  }

  #newNode(world: Game<Move>, descent: Descent<Move>): Node<Move> | undefined {
    if (!this.#isDueANode(descent)) return undefined;
    const node = this.#tree.newNode(world, this.#settings.random);
    if (this.#tree.usesPlayouts) this.#tree.seedAmaf(node, descent.usualFor(node.turn, this.#tree));
    return node;
  }

  #makeRoomFor(node: Node<Move>): boolean {
    if (this.#tree.size >= this.#settings.maxNodes) return false;
    this.#tree.size += node.size;
    return true;
  }
}
