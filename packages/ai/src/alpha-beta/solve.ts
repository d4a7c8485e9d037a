import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, BUDGET_OPTIONS, finish, finishAsync, Meter } from "@games/grid/internal/budget";
import { Expectiminimax } from "../expectimax/expectiminimax";
import { hasChance } from "../game/abilities";
import type { AsyncOptions, Budget } from "../game/budget";
import { requireGame, valueFor } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { goalOf, payoffFor, type GoalOptions } from "../game/goal";
import { requireNoSecrets } from "../game/secrets";
import { AlphaBeta, WIN } from "./alpha-beta";
import { Table } from "./table";

export interface SolveOptions extends Budget {
  /** The most positions to remember, if the game has a `key`; 2^20 by default. */
  readonly tableSize?: number;
}

export const SOLVE_OPTIONS = [...BUDGET_OPTIONS, "goal", "tableSize"] as const;

export interface Solution<Move> {
  /** For the side to move, under best play: a win, a draw or a loss. */
  readonly value: 1 | 0 | -1;
  /** The length of best play to a win or loss. It is 0 for a draw and in a finished game. */
  readonly plies: number;
  /** The quickest win, a move that draws, or the slowest loss. Null in a finished game. */
  readonly move: Move | null;
  readonly nodes: number;
}

export interface ScoreSolution<Move> {
  /** The score of the side to move, when each player does its best for its own. */
  readonly value: number;
  /** Null in a finished game. */
  readonly move: Move | null;
  readonly nodes: number;
}

/**
 * The exact value. Throws if its budget ends (code `budget`), if play can go on forever (`endless`), and for a game with
 * chance or secrets (`unsupported`).
 */
export function solve<Move>(
  game: Game<Move>,
  options: SolveOptions & { readonly goal: "score" },
): ScoreSolution<Move>;
export function solve<Move>(
  game: Game<Move>,
  options?: SolveOptions & { readonly goal?: "win" },
): Solution<Move>;
export function solve<Move>(game: Game<Move>, options: SolveOptions & GoalOptions = {}): ScoreSolution<Move> {
  return finish(solveForGoal(game, requireOptions(options, SOLVE_OPTIONS)));
}

/**
 * As `solve`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is.
 */
export function solveAsync<Move>(
  game: Game<Move>,
  options: SolveOptions & { readonly goal: "score" } & AsyncOptions<{ nodes: number }>,
): Promise<ScoreSolution<Move>>;
export function solveAsync<Move>(
  game: Game<Move>,
  options?: SolveOptions & { readonly goal?: "win" } & AsyncOptions<{ nodes: number }>,
): Promise<Solution<Move>>;
export async function solveAsync<Move>(
  game: Game<Move>,
  options: SolveOptions & GoalOptions & AsyncOptions<{ nodes: number }> = {},
): Promise<ScoreSolution<Move>> {
  requireOptions(options, [...SOLVE_OPTIONS, ...ASYNC_OPTIONS]);
  return finishAsync(solveForGoal(game, options), options);
}

export function* solveForGoal<Move>(
  game: Game<Move>,
  options: SolveOptions & GoalOptions,
): Generator<{ nodes: number }, ScoreSolution<Move>, void> {
  requireGame(game);
  requireNoSecrets(game, "solve");
  if (hasChance(game))
    throw new GameError(
      "unsupported",
      "solve is for games without chance; use expectedValue, or search or mcts",
    );
  return yield* goalOf(options) === "win" ? prove(game, options) : proveScore(game, options);
}

function* proveScore<Move>(
  game: Game<Move>,
  options: SolveOptions,
): Generator<{ nodes: number }, ScoreSolution<Move>, void> {
  const meter = new Meter(options);
  if (game.outcome) return { value: payoffFor(game, game.turn, game.outcome, "score"), move: null, nodes: 0 };
  const engine = new Expectiminimax(game, meter, { goal: "score", tableSize: options.tableSize });
  engine.begin(MAX_PLIES);
  meter.startSlice();
  while (!engine.run()) {
    meter.throwIfSpent();
    yield { nodes: meter.nodes };
    meter.startSlice();
  }
  return { value: engine.value, move: engine.line[0], nodes: meter.nodes };
}

/** The nodes that the near search gets in each of its turns, and the far one in each of its own. */
const TURN_NODES = 4096;
const FAR_TURN_NODES = 3 * TURN_NODES;
/** Where play can be endless, a forced result may still be near. This much is spent looking for it. */
const NODES_AFTER_ENDLESS = 50_000;

/**
 * Two searches take turns. One deepens step by step, and finds a near result in a huge game; the other goes straight to
 * the end of the game, which is much cheaper for a draw. The first to finish is right.
 */
function* prove<Move>(
  game: Game<Move>,
  options: SolveOptions,
): Generator<{ nodes: number }, Solution<Move>, void> {
  const meter = new Meter(options);
  if (game.outcome) return { value: valueFor(game, game.turn, game.outcome), plies: 0, move: null, nodes: 0 };

  // A table each, so that neither mistakes the other's entries for its own.
  const near = new AlphaBeta(game, new Table(options.tableSize), meter, false);
  const far = new AlphaBeta(game, new Table(options.tableSize), meter, false);
  const solution = ({ score, line }: AlphaBeta<Move>): Solution<Move> => ({
    value: (Math.sign(score) || 0) as Solution<Move>["value"],
    plies: score ? WIN - Math.abs(score) : 0,
    move: line[0],
    nodes: meter.nodes,
  });
  /** Returns whether the engine is done after at most `nodes` more nodes. */
  function* advance(engine: AlphaBeta<Move>, nodes: number): Generator<{ nodes: number }, boolean, void> {
    const limit = meter.nodes + nodes;
    while (!engine.run(limit)) {
      if (meter.nodes >= limit) return false;
      meter.throwIfSpent();
      yield { nodes: meter.nodes };
      meter.startSlice();
    }
    return true;
  }

  let depth = 1;
  let endless: { error: GameError; until: number } | null = null;
  // The far search first asks only who wins.
  let wantsDistance = false;
  meter.startSlice();
  near.begin(depth, -Infinity, Infinity);
  far.begin(MAX_PLIES, -1, 1);
  for (;;) {
    if (yield* advance(near, TURN_NODES)) {
      if (near.horizons === 0 || WIN - Math.abs(near.score) <= depth) return solution(near);
      depth++;
      near.begin(depth, -Infinity, Infinity);
      // A small game is solved before the far search gets its first turn.
      if (meter.nodes < TURN_NODES) continue;
    }
    if (endless) {
      if (meter.nodes > endless.until) throw endless.error;
      continue;
    }
    try {
      if (!(yield* advance(far, FAR_TURN_NODES))) continue;
      if (far.score === 0 || wantsDistance) return solution(far);
      wantsDistance = true;
      if (far.score > 0) far.begin(MAX_PLIES, far.score - 1, Infinity);
      else far.begin(MAX_PLIES, -Infinity, far.score + 1);
    } catch (error) {
      if (!(error instanceof GameError && error.code === "endless")) throw error;
      endless = { error, until: meter.nodes + NODES_AFTER_ENDLESS };
    }
  }
}
