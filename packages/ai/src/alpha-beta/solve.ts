import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, BUDGET_OPTIONS, finish, finishAsync, Meter } from "@games/grid/internal/budget";
import { expect } from "../expectimax/expected-value";
import { Expectiminimax } from "../expectimax/expectiminimax";
import { abilitiesOf, hasChance } from "../game/abilities";
import type { AsyncOptions, Budget } from "../game/budget";
import { requireGame, valueFor } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { goalOf, payoffFor, type GoalOptions } from "../game/goal";
import { Path } from "../game/path";
import { requireNoSecrets } from "../game/secrets";
import { tableSizeOf } from "../game/table-size";
import { Retrograde } from "../graph/retrograde";
import { AlphaBeta, WIN } from "./alpha-beta";
import { Table } from "./table";

export interface SolveOptions extends Budget {
  /** The most positions to remember, if the game has a `key`; 2^20 by default. */
  readonly tableSize?: number;
}

export const SOLVE_OPTIONS = [...BUDGET_OPTIONS, "goal", "tableSize"] as const;

const NO_MOVES = { move: null, line: [], isLineFinal: true, nodes: 0 } as const;

export interface Solution<Move> {
  /** For the side to move, under best play: a win, a draw or a loss. */
  readonly value: 1 | 0 | -1;
  /** The length of best play to a win or loss. It is 0 for a draw and in a finished game. */
  readonly plies: number;
  /** The quickest win, a move that draws, or the slowest loss. Null in a finished game. */
  readonly move: Move | null;
  /** Best play to the end of the game. In a draw that never ends, it stops where a position recurs. */
  readonly line: readonly Move[];
  readonly nodes: number;
}

export interface ScoreSolution<Move> {
  /** The score of the side to move, when each player does its best for its own. */
  readonly value: number;
  /** Null in a finished game. */
  readonly move: Move | null;
  /** Best play to the end of the game. Where positions can recur, it is only the first move. */
  readonly line: readonly Move[];
  readonly nodes: number;
}

/**
 * The exact value, and best play. With the game's `key`, positions may recur, and play that never ends is worth 0.
 * @throws `budget` if one is given and ends first; `endless` if play can go on forever, and the game has no key or more
 * positions than `tableSize`; and `unsupported` for a game with chance or secrets.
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
  return finish(solveWhole(game, requireOptions(options, SOLVE_OPTIONS)));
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
  return finishAsync(solveWhole(game, options), options);
}

/** `isLineFinal` is false where a transposition table may have cut the line short. */
type Proof<Move, Found = ScoreSolution<Move>> = Found & { readonly isLineFinal: boolean };

/** Solves the position at the end of a line that is cut short again, until the line is whole. */
function* solveWhole<Move>(
  game: Game<Move>,
  options: SolveOptions & GoalOptions,
): Generator<{ nodes: number }, ScoreSolution<Move>, void> {
  const meter = new Meter(options);
  const { isLineFinal, ...solution } = yield* solveForGoal(game, options);
  meter.nodes = solution.nodes;
  const path = new Path(game);
  try {
    for (let part = { isLineFinal, line: solution.line }; ;) {
      for (const move of part.line) path.play(move);
      if (part.isLineFinal || game.outcome || path.length >= MAX_PLIES) break;
      const work = solveForGoal(game, { ...options, ...meter.remainder() });
      let slice = work.next();
      for (; !slice.done; slice = work.next()) yield* path.pause(meter);
      meter.nodes += slice.value.nodes;
      part = slice.value;
    }
    return { ...solution, line: path.moves, nodes: meter.nodes };
  } finally {
    path.leave();
  }
}

export function* solveForGoal<Move>(
  game: Game<Move>,
  options: SolveOptions & GoalOptions,
): Generator<{ nodes: number }, Proof<Move>, void> {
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
): Generator<{ nodes: number }, Proof<Move>, void> {
  const meter = new Meter(options);
  if (game.outcome) return { value: payoffFor(game, game.turn, game.outcome, "score"), ...NO_MOVES };
  const engine = new Expectiminimax(game, meter, { goal: "score", tableSize: options.tableSize });
  engine.begin(MAX_PLIES);
  meter.startSlice();
  try {
    while (!engine.run()) {
      meter.throwIfSpent();
      yield { nodes: meter.nodes };
      meter.startSlice();
    }
  } catch (error) {
    if (!isEndless(error) || !abilitiesOf(game).key) throw error;
    const { value, move, nodes } = yield* expect(game, {
      goal: "score",
      clock: options.clock,
      ...meter.remainder(),
    });
    return { value, move, line: [move as Move], isLineFinal: true, nodes: meter.nodes + nodes };
  }
  return {
    value: engine.value,
    move: engine.line[0],
    line: engine.line,
    isLineFinal: true,
    nodes: meter.nodes,
  };
}

function isEndless(error: unknown): error is GameError {
  return error instanceof GameError && error.code === "endless";
}

/** For a game that alpha-beta cannot finish, because its positions recur. */
function* proveBackward<Move>(
  game: Game<Move>,
  meter: Meter,
  tableSize: number | undefined,
): Generator<{ nodes: number }, Proof<Move, Solution<Move>>, void> {
  const { winner, line } = yield* new Retrograde(game, meter, tableSizeOf(tableSize)).run();
  const value = valueFor(game, game.turn, { winner });
  return {
    value,
    plies: value ? line.length : 0,
    move: line[0],
    line,
    isLineFinal: true,
    nodes: meter.nodes,
  };
}

/** The nodes that the near search gets in each of its turns, and the far one in each of its own. */
const TURN_NODES = 4096;
const FAR_TURN_NODES = 3 * TURN_NODES;
/** Where play can be endless, a forced result may still be near. This much is spent looking for it, before all positions are listed. */
const NODES_AFTER_ENDLESS = 50_000;

/**
 * Two searches take turns. One deepens step by step, and finds a near result in a huge game; the other goes straight to
 * the end of the game, which is much cheaper for a draw. The first to finish is right.
 */
function* prove<Move>(
  game: Game<Move>,
  options: SolveOptions,
): Generator<{ nodes: number }, Proof<Move, Solution<Move>>, void> {
  const meter = new Meter(options);
  if (game.outcome) return { value: valueFor(game, game.turn, game.outcome), plies: 0, ...NO_MOVES };

  // A table each, so that neither mistakes the other's entries for its own.
  const near = new AlphaBeta(game, new Table(options.tableSize), meter, false);
  const far = new AlphaBeta(game, new Table(options.tableSize), meter, false);
  const solution = ({ score, line }: AlphaBeta<Move>): Proof<Move, Solution<Move>> => ({
    value: (Math.sign(score) || 0) as Solution<Move>["value"],
    plies: score ? WIN - Math.abs(score) : 0,
    move: line[0],
    line,
    isLineFinal: false,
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
      if (meter.nodes <= endless.until) continue;
      if (!abilitiesOf(game).key) throw endless.error;
      return yield* proveBackward(game, meter, options.tableSize);
    }
    try {
      if (!(yield* advance(far, FAR_TURN_NODES))) continue;
      if (far.score === 0 || wantsDistance) return solution(far);
      wantsDistance = true;
      if (far.score > 0) far.begin(MAX_PLIES, far.score - 1, Infinity);
      else far.begin(MAX_PLIES, -Infinity, far.score + 1);
    } catch (error) {
      if (!isEndless(error)) throw error;
      endless = { error, until: meter.nodes + NODES_AFTER_ENDLESS };
    }
  }
}
