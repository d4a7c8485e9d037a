// Monte Carlo tree search for games with chance, secrets or scores. simulation.ts is the leaner one for all others.
//
// Chance's moves are drawn by their odds, and each player picks by upper confidence bounds on its own results. With
// secrets it is information set MCTS: each simulation plays in a world that `resample` makes, never in the real game, and
// a node belongs to all positions that its mover cannot tell apart. Source: open_spiel/algorithms/is_mcts.h of OpenSpiel.
import { GameError } from "@games/grid";
import { requireObject } from "@games/grid/internal/arguments";
import { abilitiesOf, hasSecrets, playerCount } from "../game/abilities";
import { drawIndex, isChanceNext, oddsOf, randomMove } from "../game/chance";
import { movesOf, requireFiniteEvaluation } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome, type PositionKey } from "../game/game";
import { moverOf, payoffFor, shareEvaluation, takeEstimates, winWorthBeside, type Goal } from "../game/goal";
import { informationKeyOf, moveInWorld, worldOf } from "../game/secrets";
import { SampledNode, type Edge } from "./sampled-node";
import type { SimulationSettings } from "./simulation";

export interface SamplingSettings extends SimulationSettings {
  readonly goal: Goal;
  readonly playoutPlies: number;
}

export class SampledTree<Move> {
  readonly root: SampledNode<Move>;
  readonly #game: Game<Move>;
  readonly #settings: SamplingSettings;
  readonly #hasSecrets: boolean;
  readonly #hasPlayout: boolean;
  readonly #hasEvaluation: boolean;
  readonly #usesEstimates: boolean;
  /** With secrets: for each player, the nodes by what it knows there. */
  readonly #nodesByKnowledge: Map<PositionKey, SampledNode<Move>>[];
  /** What the latest simulation was worth to each player. */
  readonly #results: Float64Array;
  /** Its way down the tree. The first `#depth` of each count. */
  readonly #nodes: SampledNode<Move>[] = [];
  readonly #edges: Edge<Move>[] = [];
  #depth = 0;
  #played = 0;
  #size = 0;
  #largestEvaluation = 0;

  constructor(game: Game<Move>, settings: SamplingSettings) {
    this.#game = game;
    this.#settings = settings;
    this.#hasSecrets = hasSecrets(game);
    const { playout, evaluate, estimateScores } = abilitiesOf(game);
    this.#hasPlayout = Boolean(playout);
    this.#hasEvaluation = Boolean(evaluate);
    this.#usesEstimates = settings.goal === "score" && Boolean(estimateScores);
    this.#results = new Float64Array(playerCount(game));
    this.#nodesByKnowledge = Array.from(this.#results, () => new Map<PositionKey, SampledNode<Move>>());
    if (this.#hasSecrets && isChanceNext(game))
      throw new GameError(
        "unsupported",
        "chance moves next, and its odds may tell secrets; playChance makes its moves",
      );
    this.root = this.#newNode(game);
  }

  /** Makes one simulation. Returns false if time ran out in the middle. */
  run(): boolean {
    const world = this.#hasSecrets ? worldOf(this.#game, this.#settings.random) : this.#game;
    this.#depth = 0;
    try {
      const hasResults = this.#hasSecrets ? this.#descendByKnowledge(world) : this.#descend(world);
      if (!hasResults && !this.#playOut(world)) return false;
    } finally {
      // A world is thrown away.
      for (; this.#played > 0; this.#played--) if (!this.#hasSecrets) world.undo();
    }
    for (let depth = this.#depth - 1; depth >= 0; depth--) {
      const node = this.#nodes[depth];
      const edge = this.#edges[depth];
      node.count(edge, this.#results[node.turn]);
      edge.proof ??= edge.child?.proof;
      if (edge.proof) node.prove(edge, this.#settings.goal);
    }
    return true;
  }

  /** Walks down to a move that is new. Returns whether the results are known there. */
  #descend(world: Game<Move>): boolean {
    for (let node = this.root; ;) {
      const edge = this.#choose(node);
      if (edge.proof) {
        this.#results.set(edge.proof.values);
        return true;
      }
      this.#play(world, edge.move);
      const outcome = edge.visits ? null : world.outcome;
      if (outcome) {
        this.#takeOutcome(world, outcome);
        edge.proof = { values: this.#results.slice(), plies: 0 };
        return true;
      }
      if (!edge.child && (!edge.visits || !this.#mayGrow)) return false;
      edge.child ??= this.#newNode(world);
      node = edge.child;
    }
  }

  /** The same with secrets. Nothing is proven here, since another world may end otherwise. */
  #descendByKnowledge(world: Game<Move>): boolean {
    for (let node: SampledNode<Move> | undefined = this.root; node;) {
      const edge = this.#choose(node);
      this.#play(world, moveInWorld(world, edge.move, edge.index));
      if (!edge.visits) break;
      while (this.#played < MAX_PLIES && isChanceNext(world))
        this.#play(world, randomMove(world, this.#settings.random));
      node = world.outcome || this.#played >= MAX_PLIES ? undefined : this.#nodeByKnowledge(world);
    }
    return false;
  }

  #nodeByKnowledge(world: Game<Move>): SampledNode<Move> | undefined {
    const nodes = this.#nodesByKnowledge[moverOf(world, this.#results.length)];
    if (!nodes.size && !this.#mayGrow) return undefined;
    const key = informationKeyOf(world);
    if (!nodes.has(key) && this.#mayGrow) nodes.set(key, this.#newNode(world));
    return nodes.get(key);
  }

  get #mayGrow(): boolean {
    return this.#size < this.#settings.maxNodes && this.#played < MAX_PLIES;
  }

  #newNode(world: Game<Move>): SampledNode<Move> {
    const moves = movesOf(world);
    this.#size += moves.length;
    return new SampledNode(
      moves,
      oddsOf(world, moves),
      moverOf(world, this.#results.length),
      this.#settings.random,
    );
  }

  #choose(node: SampledNode<Move>): Edge<Move> {
    const { random, exploration, goal } = this.#settings;
    // A win and a loss are 2 apart. Scores are as far apart as they have been seen to be.
    const range = goal === "win" ? 2 : node.range;
    const edge = node.odds
      ? node.edges[drawIndex(node.odds, random)]
      : node.mostPromising(exploration * range);
    this.#nodes[this.#depth] = node;
    this.#edges[this.#depth] = edge;
    this.#depth++;
    return edge;
  }

  #play(world: Game<Move>, move: Move): void {
    world.play(move);
    this.#played++;
  }

  /** Plays on at random, and sets the results. False if time ran out. */
  #playOut(world: Game<Move>): boolean {
    const { random, meter, playoutPlies } = this.#settings;
    const lastPly = Math.min(this.#played + playoutPlies, MAX_PLIES);
    const ownPlayout = playoutPlies === Infinity && !world.outcome && this.#hasPlayout;
    let outcome = ownPlayout
      ? requireObject("what a game's playout() returns", world.playout?.(random))
      : world.outcome;
    for (; !outcome && this.#played < lastPly; outcome = world.outcome) {
      if (meter.isOverdue()) return false;
      this.#play(world, randomMove(world, random));
    }
    if (outcome) this.#takeOutcome(world, outcome);
    else if (this.#usesEstimates) takeEstimates(world.estimateScores?.(), this.#results);
    else this.#takeEvaluation(world);
    return true;
  }

  #takeOutcome(world: Game<Move>, outcome: Outcome): void {
    for (let player = 0; player < this.#results.length; player++)
      this.#results[player] = payoffFor(world, player, outcome, this.#settings.goal);
  }

  #takeEvaluation(world: Game<Move>): void {
    let evaluation = this.#hasEvaluation ? requireFiniteEvaluation(world.evaluate?.()) : 0;
    // No position is as good as a win. If evaluations go beyond ±1, they are scaled down by the largest so far.
    if (this.#settings.goal === "win") {
      this.#largestEvaluation = Math.max(this.#largestEvaluation, Math.abs(evaluation));
      evaluation /= winWorthBeside(this.#largestEvaluation);
    }
    shareEvaluation(evaluation, moverOf(world, this.#results.length), this.#results);
  }
}
